"""The game's content: its numbers and its monuments, and the cards that follow from them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Content, Pictured
from monumental_gui.engine.words import Message, message_in

Symbol = Literal["ship", "scroll", "helmet"]
SYMBOLS: tuple[Symbol, ...] = ("ship", "scroll", "helmet")
SEATS = range(2, 5)

SYMBOL_NAMES: dict[Symbol, Message] = {
    "ship": message_in("symbol", "ship"),
    "scroll": message_in("symbol", "scroll"),
    "helmet": message_in("symbol", "helmet"),
}

CardId = str
MonumentId = str

Few = Annotated[int, Meta(ge=0, le=20)]
Some = Annotated[int, Meta(ge=1, le=20)]
Points = Annotated[int, Meta(ge=0, le=999)]
Track = Annotated[tuple[Points, ...], Meta(min_length=1, max_length=20)]


class Numbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The section `[rules]`, where each is explained."""

    cards_per_monument: Some
    starting_hand: Few
    face_up: Some
    historians: Annotated[tuple[Few, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]
    actions: Some
    extra_actions: Few
    discards: Some
    points_per_symbol: Points
    first_builder: Some
    second_builder: Some
    disrepair: Some
    # 1 in games of the first release.
    fewest_pages: Few = 1
    points_per_page: Points
    history_awards: tuple[Points, ...]
    historian_penalty: Points
    sole_builder: Track
    larger_share: Track
    smaller_share: Track
    # Games of the first release have no duel, and so never read it.
    duel_hand_limit: Some = 7


class Monument(Pictured, frozen=True, kw_only=True):
    unique_field = "place"

    name: Annotated[str, Meta(min_length=1)]
    place: Annotated[int, Meta(ge=0)]


class Card(Struct, frozen=True):
    """Its id is its monument's and its number: "petra-7"."""

    id: CardId
    monument: MonumentId
    number: int
    symbol: Symbol


def numbers_of(content: Content) -> Numbers:
    return content.numbers("rules", Numbers)


def monuments_of(content: Content) -> dict[MonumentId, Monument]:
    """In the order of their places."""
    monuments = content.records("monuments", Monument).values()
    return {monument.id: monument for monument in sorted(monuments, key=lambda monument: monument.place)}


def cards_of(content: Content) -> dict[CardId, Card]:
    """By monument, then by number."""

    def make_cards() -> dict[CardId, Card]:
        cards = (
            Card(f"{id}-{number}", id, number, SYMBOLS[(monument.place + number) % len(SYMBOLS)])
            for id, monument in monuments_of(content).items()
            for number in range(1, numbers_of(content).cards_per_monument + 1)
        )
        return {card.id: card for card in cards}

    return content.derived("cards", make_cards)

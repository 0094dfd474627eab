"""The game's content: its numbers and its monuments, and the cards that follow from them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Content, Pictured
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, message, message_in, plural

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


def _space(n: int) -> Message:
    return message("Fame {n}", n=n)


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

    labels = Labels(
        message("Rules of the game"),
        icon="mdi6.book-open-variant",
        cards_per_monument=Label(message("Cards per monument")),
        starting_hand=Label(message("Starting hand"), message("The cards that each player is dealt.")),
        face_up=Label(message("Face-up cards"), message("The row from which players may draw.")),
        historians=Label(
            message("Historians"),
            message("How many each player has."),
            entry=lambda n: plural("{n} player", "{n} players", SEATS[n - 1]),
        ),
        actions=Label(message("Actions"), message("Those that each turn gives.")),
        extra_actions=Label(message("Extra actions"), message("Those that may be bought in a turn.")),
        discards=Label(
            message("Discards"), message("Cards of one symbol for a Score action or an extra action.")
        ),
        points_per_symbol=Label(message("Points per symbol"), message("For a Score action.")),
        first_builder=Label(message("First builder"), message("The fewest cards to lay down.")),
        second_builder=Label(message("Second builder"), message("The fewest cards to lay down.")),
        disrepair=Label(
            message("Disrepair"), message("Historians pass by a monument with no more cards than this.")
        ),
        fewest_pages=Label(message("Fewest pages"), message("A historian turn must take so many cards.")),
        points_per_page=Label(message("Points per page")),
        history_awards=Label(
            message("Awards"),
            message("For the longest history, the next, and so on."),
            entry=lambda n: message("Place {n}", n=n),
        ),
        historian_penalty=Label(message("Penalty"), message("For each historian that is not used.")),
        sole_builder=Label(
            message("Sole builder"),
            message("A monument's points. The three tracks need the same length."),
            entry=_space,
        ),
        larger_share=Label(message("Larger share"), entry=_space),
        smaller_share=Label(message("Smaller share"), entry=_space),
        duel_hand_limit=Label(
            message("Hand limit"), message("In the duel, a hand of so many cards may not draw.")
        ),
    )


class Monument(Pictured, frozen=True, kw_only=True):
    unique_field = "place"

    name: Annotated[str, Meta(min_length=1)]
    place: Annotated[int, Meta(ge=0)]

    labels = Labels(
        message_in("more than one monument", "Monuments"),
        add=message("Add a monument"),
        icon="mdi6.pillar",
        summary=("place",),
        place=Label(message("Order"), message("Fixes the symbols on its cards. No two are equal.")),
    )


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

"""The Build and Extend actions."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from monumental_gui.engine import Option
from monumental_gui.engine.words import Message, message, plural
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId
from monumental_gui.games.antiquity.model.events import MonumentExtended, MonumentFounded
from monumental_gui.games.antiquity.model.options import ExtendMonument, FoundMonument, LayCard, StopLaying
from monumental_gui.games.antiquity.model.state import Antiquity

MOST_BUILDERS = 2

# Whether a monument has room for another builder.
Vacancy = Literal["unbuilt", "open", "too_few_cards", "full"]


def builders(game: Antiquity, monument: MonumentId) -> list[int]:
    return [seat for seat, player in enumerate(game.state.players) if monument in player.monuments]


def laying_action(game: Antiquity, seat: int, monument: MonumentId) -> Literal["build", "extend"]:
    return "extend" if monument in game.state.players[seat].monuments else "build"


def cards_to_join(game: Antiquity, monument: MonumentId) -> int | None:
    """The fewest cards that a new builder lays down, or None if there is no room for one."""
    count = len(builders(game, monument))
    if count >= MOST_BUILDERS:
        return None
    return game.rules.numbers.second_builder if count else game.rules.numbers.first_builder


def batch_sizes(game: Antiquity, seat: int, monument: MonumentId) -> range:
    """The numbers of cards that the seat may lay on the monument with one action."""
    fewest = 1 if laying_action(game, seat, monument) == "extend" else cards_to_join(game, monument)
    return range(0) if fewest is None else range(fewest, game.rules.numbers.cards_per_monument + 1)


def why_not_lay(game: Antiquity, seat: int, monument: MonumentId, count: int) -> Message | None:
    if count in batch_sizes(game, seat, monument):
        return None
    title = game.rules.monuments[monument].title
    if (fewest := cards_to_join(game, monument)) is None:
        return message("There are already two builders of {monument}.", monument=title)
    if builders(game, monument):
        return plural(
            "The second builder of {monument} needs at least {n} card.",
            "The second builder of {monument} needs at least {n} cards.",
            fewest,
            monument=title,
        )
    return plural(
        "The first builder of {monument} needs at least {n} card.",
        "The first builder of {monument} needs at least {n} cards.",
        fewest,
        monument=title,
    )


def vacancy(game: Antiquity, monument: MonumentId) -> Vacancy:
    """Public knowledge only."""
    state = game.state
    if (fewest := cards_to_join(game, monument)) is None:
        return "full"
    if not (seats := builders(game, monument)):
        return "unbuilt"
    owner = state.players[seats[0]]
    pages = (card for history in state.histories for card in history.pages)
    out_of_reach = (*owner.monuments[monument], *owner.shown, *state.discards, *pages)
    gone = [card for card in out_of_reach if game.rules.cards[card].monument == monument]
    return "open" if game.rules.numbers.cards_per_monument - len(gone) >= fewest else "too_few_cards"


def held_of(game: Antiquity, seat: int, monument: MonumentId) -> tuple[CardId, ...]:
    """The hand's cards of one monument, highest first."""
    cards = game.rules.cards
    return tuple(card for card in game.state.players[seat].hand[::-1] if cards[card].monument == monument)


def laying_option(game: Antiquity, seat: int, monument: MonumentId) -> Option:
    if laying_action(game, seat, monument) == "extend":
        return ExtendMonument(monument)
    return FoundMonument(monument)


def laying_options(game: Antiquity, seat: int) -> list[Option]:
    held = Counter(game.rules.cards[card].monument for card in game.state.players[seat].hand)
    return [
        laying_option(game, seat, monument)
        for monument, count in held.items()
        if count in batch_sizes(game, seat, monument)
    ]


def lay(game: Antiquity, seat: int, monument: MonumentId, cards: tuple[CardId, ...]) -> None:
    """Builds or extends. `cards` come highest first."""
    player = game.state.players[seat]
    action = laying_action(game, seat, monument)
    stack = game.rules.stacked(player.monuments.get(monument, ()), cards)
    player.monuments[monument] = stack
    player.give_up(cards)
    game.state.spend_action()
    if action == "extend":
        game.report(MonumentExtended(seat, monument, cards, len(stack)))
    else:
        game.report(MonumentFounded(seat, monument, cards, second_builder=len(builders(game, monument)) > 1))


class LayMonumentCards(PickFromHand, frozen=True):
    monument: MonumentId

    def options(self, game: Antiquity) -> list[Option]:
        if not (sizes := batch_sizes(game, self.seat, self.monument)):
            return []
        held = held_of(game, self.seat, self.monument)
        options: list[Option] = [LayCard(card) for card in self.next_picks(held, sizes.start)]
        return [*options, StopLaying()] if len(self.picked) in sizes else options

    def answer(self, game: Antiquity, option: LayCard | StopLaying) -> None:
        if isinstance(option, LayCard):
            game.push(replace(self, picked=(*self.picked, option.card)))
        else:
            lay(game, self.seat, self.monument, self.picked)

    def prompt(self, game: Antiquity) -> Message:
        title = game.rules.monuments[self.monument].title
        return message("choose the cards to lay on {monument}", monument=title)

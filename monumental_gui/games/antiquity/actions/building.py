"""The Build and Extend actions."""

from collections import Counter

from msgspec.structs import replace

from monumental_gui.engine import Option
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId
from monumental_gui.games.antiquity.model.events import MonumentExtended, MonumentFounded
from monumental_gui.games.antiquity.model.options import ExtendMonument, FoundMonument, LayCard, StopLaying
from monumental_gui.games.antiquity.model.state import Antiquity


def builders(game: Antiquity, monument: MonumentId) -> list[int]:
    return [seat for seat, player in enumerate(game.state.players) if monument in player.monuments]


def cards_to_join(game: Antiquity, monument: MonumentId) -> int | None:
    """The fewest cards that a new builder lays down, or None once it has two builders."""
    numbers = game.rules.numbers
    return (numbers.first_builder, numbers.second_builder, None)[len(builders(game, monument))]


def fewest_to_lay(game: Antiquity, seat: int, monument: MonumentId) -> int | None:
    return 1 if monument in game.state.players[seat].monuments else cards_to_join(game, monument)


def second_builder_may_join(game: Antiquity, monument: MonumentId) -> bool:
    """It has one builder, and enough of its cards are still to be had. Public knowledge only."""
    state, rules = game.state, game.rules
    if len(seats := builders(game, monument)) != 1:
        return False
    owner = state.players[seats[0]]
    pages = (card for history in state.histories for card in history.pages)
    gone = (*owner.monuments[monument], *owner.shown, *state.discards, *pages)
    left = rules.numbers.cards_per_monument - sum(rules.cards[card].monument == monument for card in gone)
    return left >= rules.numbers.second_builder


def held_of(game: Antiquity, seat: int, monument: MonumentId) -> tuple[CardId, ...]:
    """The hand's cards of one monument, highest first."""
    cards = game.rules.cards
    return tuple(card for card in game.state.players[seat].hand[::-1] if cards[card].monument == monument)


def building_sites(game: Antiquity, seat: int) -> list[Option]:
    player = game.state.players[seat]
    options: list[Option] = []
    for monument, held in Counter(game.rules.cards[card].monument for card in player.hand).items():
        if monument in player.monuments:
            options.append(ExtendMonument(monument))
        elif (fewest := cards_to_join(game, monument)) and held >= fewest:
            options.append(FoundMonument(monument))
    return options


def lay(game: Antiquity, seat: int, monument: MonumentId, cards: tuple[CardId, ...]) -> None:
    """Builds or extends. `cards` come highest first."""
    player = game.state.players[seat]
    extends = monument in player.monuments
    stack = player.monuments.get(monument, ()) + cards
    player.monuments[monument] = game.rules.highest_first(stack) if game.rules.sorts_monuments else stack
    player.give_up(cards)
    game.state.spend_action()
    if extends:
        game.report(MonumentExtended(seat, monument, cards, len(stack)))
    else:
        game.report(MonumentFounded(seat, monument, cards, second_builder=len(builders(game, monument)) > 1))


class LayMonumentCards(PickFromHand, frozen=True):
    monument: MonumentId

    def options(self, game: Antiquity) -> list[Option]:
        if (fewest := fewest_to_lay(game, self.seat, self.monument)) is None:
            return []
        held = held_of(game, self.seat, self.monument)
        options: list[Option] = [LayCard(card) for card in self.next_picks(held, fewest)]
        return [*options, StopLaying()] if len(self.picked) >= fewest else options

    def answer(self, game: Antiquity, option: LayCard | StopLaying) -> None:
        if isinstance(option, LayCard):
            game.push(replace(self, picked=(*self.picked, option.card)))
        else:
            lay(game, self.seat, self.monument, self.picked)

    def prompt(self, game: Antiquity) -> str:
        return f"choose the cards to lay on {game.rules.monuments[self.monument].name}"

"""What a pair that shares a symbol pays for: the Score action, or a fourth action."""

from typing import Literal

from msgspec.structs import replace

from monumental_gui.engine.words import Message, message, plural
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.model.cards import SYMBOL_NAMES, SYMBOLS, CardId, Symbol
from monumental_gui.games.antiquity.model.events import ExtraActionBought, SymbolScored
from monumental_gui.games.antiquity.model.options import DiscardFromHand
from monumental_gui.games.antiquity.model.state import Antiquity


def held_with(game: Antiquity, seat: int, symbol: Symbol) -> tuple[CardId, ...]:
    cards = game.rules.cards
    return tuple(card for card in game.state.players[seat].hand if cards[card].symbol == symbol)


def paired_symbols(game: Antiquity, seat: int) -> list[Symbol]:
    return [symbol for symbol in SYMBOLS if game.rules.pair_from(held_with(game, seat, symbol))]


def why_not_discard(game: Antiquity, cards: tuple[CardId, ...]) -> Message | None:
    symbols = {game.rules.cards[card].symbol for card in cards}
    if len(symbols) == 1 and game.rules.pair_from(cards) == cards:
        return None
    return plural(
        "Select exactly {n} card with the same symbol.",
        "Select exactly {n} cards with the same symbol.",
        game.rules.numbers.discards,
    )


def has_paid(game: Antiquity, seat: int, symbol: Symbol) -> bool:
    """Whether the symbol is used up. Only in a duel, where each pays a seat once."""
    return symbol in (game.state.players[seat].paid or ())


def scoring_cards(game: Antiquity, seat: int, symbol: Symbol) -> list[CardId]:
    """The cards that count for a Score action in that symbol."""
    if has_paid(game, seat, symbol):
        return []
    cards = game.rules.cards
    stacks = game.state.players[seat].monuments.values()
    return [card for stack in stacks for card in stack if cards[card].symbol == symbol]


def symbol_points(game: Antiquity, seat: int, symbol: Symbol) -> int:
    """What a Score action in that symbol brings the seat."""
    return game.rules.points_for_symbols(len(scoring_cards(game, seat, symbol)))


class DiscardSymbolPair(PickFromHand, frozen=True):
    symbol: Symbol
    purpose: Literal["score", "extra_action"]

    def options(self, game: Antiquity) -> list[DiscardFromHand]:
        held = held_with(game, self.seat, self.symbol)
        return [DiscardFromHand(card) for card in self.next_picks(held, game.rules.numbers.discards)]

    def answer(self, game: Antiquity, option: DiscardFromHand) -> None:
        state = game.state
        player = game.state.players[self.seat]
        pair = (*self.picked, option.card)
        if not game.rules.pair_from(pair):
            game.push(replace(self, picked=pair))
            return
        player.give_up(pair)
        state.discards += pair
        if self.purpose == "score":
            points = symbol_points(game, self.seat, self.symbol)
            player.scored += points
            if points and game.rules.is_duel:
                player.paid = (*(player.paid or ()), self.symbol)
            state.spend_action()
            game.report(SymbolScored(self.seat, self.symbol, pair, points))
        else:
            state.turn = "monument"
            state.actions_bought += 1
            state.actions_left += 1
            game.report(ExtraActionBought(self.seat, self.symbol, pair))

    def prompt(self, game: Antiquity) -> Message:
        return message("choose a {symbol} card to discard", symbol=SYMBOL_NAMES[self.symbol])

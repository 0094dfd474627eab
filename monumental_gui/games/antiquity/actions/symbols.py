"""What a pair that shares a symbol pays for: the Score action, or a fourth action."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.model.cards import SYMBOLS, CardId, Symbol
from monumental_gui.games.antiquity.model.events import ExtraActionBought, SymbolScored
from monumental_gui.games.antiquity.model.options import DiscardFromHand
from monumental_gui.games.antiquity.model.state import Antiquity


def held_with(game: Antiquity, seat: int, symbol: Symbol) -> tuple[CardId, ...]:
    cards = game.rules.cards
    return tuple(card for card in game.state.players[seat].hand if cards[card].symbol == symbol)


def paired_symbols(game: Antiquity, seat: int) -> list[Symbol]:
    held = Counter(game.rules.cards[card].symbol for card in game.state.players[seat].hand)
    return [symbol for symbol in SYMBOLS if held[symbol] >= game.rules.numbers.discards]


def symbol_points(game: Antiquity, seat: int, symbol: Symbol) -> int:
    """What a Score action in that symbol brings the seat."""
    cards, stacks = game.rules.cards, game.state.players[seat].monuments.values()
    showing = sum(cards[card].symbol == symbol for stack in stacks for card in stack)
    return showing * game.rules.numbers.points_per_symbol


def may_buy_action(game: Antiquity) -> bool:
    state = game.state
    return state.turn != "historian" and state.actions_bought < game.rules.numbers.extra_actions


class DiscardSymbolPair(PickFromHand, frozen=True):
    symbol: Symbol
    purpose: Literal["score", "extra_action"]

    def options(self, game: Antiquity) -> list[DiscardFromHand]:
        held = held_with(game, self.seat, self.symbol)
        return [DiscardFromHand(card) for card in self.next_picks(held, game.rules.numbers.discards)]

    def answer(self, game: Antiquity, option: DiscardFromHand) -> None:
        state, player = game.state, game.state.players[self.seat]
        pair = (*self.picked, option.card)
        if len(pair) < game.rules.numbers.discards:
            game.push(replace(self, picked=pair))
            return
        player.give_up(pair)
        state.discards += pair
        if self.purpose == "score":
            points = symbol_points(game, self.seat, self.symbol)
            player.scored += points
            state.spend_action()
            game.report(SymbolScored(self.seat, self.symbol, pair, points))
        else:
            state.turn = "monument"
            state.actions_bought += 1
            state.actions_left += 1
            game.report(ExtraActionBought(self.seat, self.symbol, pair))

    def prompt(self, game: Antiquity) -> str:
        return f"choose a {self.symbol} card to discard"

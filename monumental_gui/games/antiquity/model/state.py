"""Where every card is, and how far the turn has come."""

from collections.abc import Collection
from typing import Literal, Self

from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from monumental_gui.engine import BaseState, Game
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId, Symbol
from monumental_gui.games.antiquity.model.ruleset import Ruleset


class Player(Struct):
    # Secret, and always in the order of `Ruleset.in_order`.
    hand: tuple[CardId, ...]
    historians: int
    # The cards of the hand that everybody saw it take from the face-up row.
    shown: tuple[CardId, ...] = ()
    # Each from the bottom card to the top one.
    monuments: dict[MonumentId, tuple[CardId, ...]] = {}
    # Points from Score actions.
    scored: int = 0
    # In a duel, the symbols that have paid. Unset is not stored, so other games keep their digests.
    paid: tuple[Symbol, ...] | UnsetType = UNSET

    def clone(self) -> Self:
        return replace(self, monuments=self.monuments.copy())

    def give_up(self, cards: Collection[CardId]) -> None:
        self.hand = tuple(card for card in self.hand if card not in cards)
        self.shown = tuple(card for card in self.shown if card not in cards)


class History(Struct, frozen=True):
    seat: int
    pages: tuple[CardId, ...]


class State(BaseState, kw_only=True):
    players: list[Player]
    # Secret. The top card is the last.
    deck: tuple[CardId, ...]
    face_up: tuple[CardId, ...]
    discards: tuple[CardId, ...] = ()
    # In the order written.
    histories: tuple[History, ...] = ()
    # Only monuments that were in a history.
    fame: dict[MonumentId, int] = field(default_factory=dict)
    # "open" until the player has done something.
    turn: Literal["open", "monument", "historian"] = "open"
    actions_left: int = 0
    actions_bought: int = 0

    def clone(self) -> Self:
        return replace(
            self,
            dice=self.dice.clone(),
            stack=self.stack.copy(),
            players=[player.clone() for player in self.players],
            fame=self.fame.copy(),
        )

    def spend_action(self) -> None:
        self.turn = "monument"
        self.actions_left -= 1


# A game as the rules see it.
Antiquity = Game[Ruleset, State]

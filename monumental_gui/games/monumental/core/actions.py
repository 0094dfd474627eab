"""The options of step 2 of a turn. Each subject defines its own, and a function that offers them.

Offers are made at every decision, so they skip what cannot apply. But they take each price and each
condition from the very function that the action's `price` and `why_impossible` take it from.
"""

from collections.abc import Iterable

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.resources import (
    Bundle,
    can_pay,
    purse,
    why_unaffordable,
)
from monumental_gui.games.monumental.model.state import Player

_PRODUCTION = purse("production")
_SCIENCE = purse("science")
_MILITARY = purse("military")


class Action(Option, frozen=True):
    def take(self, game: Monumental, seat: int) -> None:
        """Pays, and carries the action out. It was on offer."""
        raise NotImplementedError

    def price(self, game: Monumental, seat: int) -> Bundle:
        """What it costs; the least it can cost, where later choices decide."""
        return {}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        """Why it is not on offer, apart from its price."""
        return ""

    def instruction(self, game: Monumental, seat: int) -> Text:
        """A module's action in Hint and in the tray, with a capital and no full stop: "Hire a Smith"."""
        return message("Take this action")

    def reminder(self, game: Monumental, seat: int) -> Text:
        """A sentence for a player who would end the turn without a module's action, though it is free."""
        return ""


class Budget(Struct, gc=False):
    """What a seat has to act with. Every offer asks, so it is worked out once for all of them."""

    player: Player
    powers: Powers
    # The highest price that it can pay in each.
    production: int
    science: int
    military: int


def budget_of(game: Monumental, seat: int) -> Budget:
    player = game.state.players[seat]
    stock = player.stock
    return Budget(
        player, game.powers(seat), sum(_PRODUCTION(stock)), sum(_SCIENCE(stock)), sum(_MILITARY(stock))
    )


def available(game: Monumental, seat: int, actions: Iterable[Action]) -> list[Action]:
    """Those that the seat can pay for and carry out: all that most offers need."""
    stock = game.state.players[seat].stock
    return [
        action
        for action in actions
        if can_pay(stock, action.price(game, seat)) and not action.why_impossible(game, seat)
    ]


def why_forbidden(game: Monumental, seat: int, action: Action) -> Text:
    for source, ability in game.powers(seat).prohibitions:
        if reason := ability.why_forbidden(game, seat, action):
            return message("{source}: {reason}", source=source.title, reason=reason)
    return ""


def why_unavailable(game: Monumental, seat: int, action: Action) -> Text:
    """Why the seat could not take the action if it were its time to act."""
    return (
        action.why_impossible(game, seat)
        or why_forbidden(game, seat, action)
        or why_unaffordable(game.state.players[seat].stock, action.price(game, seat))
    )

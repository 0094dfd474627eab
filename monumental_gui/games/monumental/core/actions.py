"""The options of step 2 of a turn. Each subject defines its own, and a function that offers them."""

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.resources import Bundle, basic_funds, why_unaffordable
from monumental_gui.games.monumental.model.state import Player


class Action(Option, frozen=True):
    def take(self, game: Monumental, seat: int) -> None:
        """Pays, and carries the action out. It was on offer."""
        raise NotImplementedError

    def price(self, game: Monumental, seat: int) -> Bundle:
        """What it costs; the least it can cost, where later choices decide."""
        return {}

    def why_impossible(self, game: Monumental, seat: int) -> str:
        """Why it is not on offer, apart from its price. For tooltips only: play never asks."""
        return ""


class Budget(Struct):
    """What a seat has to act with. Every offer asks, so it is worked out once for all of them."""

    player: Player
    powers: Powers
    # The highest price that it can pay in each.
    production: int
    science: int
    military: int


def budget_of(game: Monumental, seat: int) -> Budget:
    player = game.state.players[seat]
    production, science, military = basic_funds(player.stock)
    return Budget(player, game.powers(seat), production, science, military)


def why_forbidden(game: Monumental, seat: int, action: Action) -> str:
    for source, ability in game.powers(seat).prohibitions:
        if reason := ability.why_forbidden(game, seat, action):
            return f"{source.name}: {reason}"
    return ""


def why_unavailable(game: Monumental, seat: int, action: Action) -> str:
    """Why the seat could not take the action if it were its time to act."""
    return (
        action.why_impossible(game, seat)
        or why_forbidden(game, seat, action)
        or why_unaffordable(game.state.players[seat].stock, action.price(game, seat))
    )

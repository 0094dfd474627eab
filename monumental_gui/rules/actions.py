"""The options of step 2 of a turn. Each subject defines its own, and a function that offers them."""

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.rules.game import Monumental
from monumental_gui.rules.powers import Powers
from monumental_gui.rules.resources import Bundle, basic_funds, shortfall
from monumental_gui.rules.state import Player


class Action(Option, frozen=True):
    def take(self, game: Monumental, seat: int) -> None:
        """Pays, and carries the action out. It was on offer."""
        raise NotImplementedError

    def price(self, game: Monumental, seat: int) -> Bundle:
        """What it costs; the least it can cost, where later choices decide."""
        return {}

    def obstacle(self, game: Monumental, seat: int) -> str:
        """Why it is not on offer, apart from its price. For tooltips only: play never asks."""
        return ""


class Means(Struct):
    """What a seat has to act with. Every offer asks, so it is worked out once for all of them."""

    player: Player
    powers: Powers
    # The highest price that it can pay in each.
    production: int
    science: int
    military: int


def means_of(game: Monumental, seat: int) -> Means:
    player = game.state.players[seat]
    production, science, military = basic_funds(player.stock)
    return Means(player, game.powers(seat), production, science, military)


def objection(game: Monumental, seat: int, action: Action) -> str:
    for source, ability in game.powers(seat).prohibitions:
        if reason := ability.objection(game, seat, action):
            return f"{source.name}: {reason}"
    return ""


def hindrance(game: Monumental, seat: int, action: Action) -> str:
    """Why the seat could not take the action if it were its time to act."""
    return (
        action.obstacle(game, seat)
        or objection(game, seat, action)
        or shortfall(game.state.players[seat].stock, action.price(game, seat))
    )

"""Each seat's chance of winning, from what everybody can see."""

from collections.abc import Mapping
from math import exp, sqrt
from statistics import fmean

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import turns_left

# What a seat scores in a turn.
_POINTS_PER_TURN = 4.0
# How far a lead may yet swing, in points, for the square root of the turns left.
_SWING = 3.0


def chances(game: Monumental, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
    """`gains` are points added to seats' prospects. The game is at a decision, or a turn is just starting."""
    state = game.state
    gains = gains or {}
    turns = [
        turns_left(game, seat) + (seat == state.active and not state.turn.slots) for seat in game.rules.seats
    ]
    prospects = [
        score.total + _POINTS_PER_TURN * turns[seat] + gains.get(seat, 0.0)
        for seat, score in enumerate(game.scores())
    ]
    spread = _SWING * sqrt(fmean(turns) + 0.25)
    odds = [exp((points - max(prospects)) / spread) for points in prospects]
    return tuple(one / sum(odds) for one in odds)

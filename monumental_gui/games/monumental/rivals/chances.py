"""Each seat's chance of winning, from what everybody can see."""

from collections.abc import Mapping, Sequence
from math import exp
from statistics import fmean

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.expert.experience import blended, built_in
from monumental_gui.games.monumental.rivals.expert.prospects import leads, positions, turns_to_play


def chances(game: Monumental, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
    """`gains` are points added to seats' prospects. The game is at a decision, or a turn is just starting."""
    learnt = built_in()
    values = {seat: learnt.chances.value(position) for seat, position in positions(game).items()}
    prospects = leads(values, [score.total for score in game.scores()])
    for seat, points in (gains or {}).items():
        prospects[seat] += points
    return _shares(prospects, blended(learnt.doubt, fmean(turns_to_play(game))))


def _shares(prospects: Sequence[float], doubt: float) -> tuple[float, ...]:
    odds = [exp((points - max(prospects)) / doubt) for points in prospects]
    return tuple(one / sum(odds) for one in odds)

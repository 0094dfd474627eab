"""From expected leads to chances of winning, and how true those turn out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from monumental_gui.games.monumental.rivals.expert.experience import STAGES, Experience, between_stages
from monumental_gui.games.monumental.rivals.expert.prospects import leads
from monumental_gui.games.monumental.rivals.expert.training.fitting import Numbers
from monumental_gui.games.monumental.rivals.expert.training.playing import Reading

_MOST_SEATS = 5
_DOUBTS = np.geomspace(0.5, 30, 50)
_SWEEPS = 3


class Forecasts(NamedTuple):
    """A row for each turn's start, and a column for each seat. A seat that is absent never wins."""

    leads: Numbers
    wins: Numbers
    # A column for each stage: its share in that turn.
    stages: Numbers

    @classmethod
    def of(cls, readings: Sequence[Reading], experience: Experience) -> "Forecasts":
        return cls(*map(np.array, zip(*_rows(readings, experience), strict=True)))

    def surprise(self, doubt: Numbers) -> float:
        """The mean logarithmic loss."""
        odds = (self.leads - self.leads.max(axis=1, keepdims=True)) / (self.stages @ doubt)[:, None]
        logarithms = odds - np.log(np.exp(odds).sum(axis=1, keepdims=True))
        return float(-(self.wins * logarithms).sum(axis=1).mean())

    def best_doubt(self) -> tuple[float, ...]:
        """Each stage's is searched in turn, with the others held."""
        doubt = np.full(len(STAGES), 5.0)
        for stage in [*range(len(STAGES))] * _SWEEPS:
            trials = np.tile(doubt, (len(_DOUBTS), 1))
            trials[:, stage] = _DOUBTS
            doubt = min(trials, key=self.surprise)
        return tuple(doubt.round(2).tolist())


def _rows(readings: Sequence[Reading], experience: Experience) -> Iterator[tuple[list[float], ...]]:
    for reading in readings:
        wins = [(seat in reading.winners) / len(reading.winners) for seat in range(_MOST_SEATS)]
        for start in reading.starts:
            values = {seat: experience.value(position) for seat, position in start.positions.items()}
            stages = [0.0] * len(STAGES)
            below, share = between_stages(start.turns)
            stages[below : below + 2] = 1 - share, share
            absent = [-1e6] * (_MOST_SEATS - len(start.totals))
            yield leads(values, start.totals) + absent, wins, stages

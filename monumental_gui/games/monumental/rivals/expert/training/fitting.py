"""Finds the weights by temporal differences: a position is worth what the seat's next ones are.

Each round fits the weights to targets that blend the later positions' values, by the weights of the round
before, with the game's result (least-squares policy evaluation).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monumental_gui.games.monumental.rivals.expert.experience import (
    STAGES,
    Experience,
    Position,
    between_stages,
    has_stages,
)
from monumental_gui.games.monumental.rivals.expert.training.instinct import instinct

Numbers = NDArray[np.float64]

_ROUNDS = 16
# A search finds the positions that no game has shown, and there a weight with the wrong sign does harm. So
# after these rounds, one that falls below a share of the instinct's is held at that share.
_FREE_ROUNDS = 8
_LEAST_SHARE = 0.25
_FIRMLY = 1e9
# All in points: what a target differs from the truth by, how far a known weight may be wrong over its
# feature's usual variation, and by how much that may change from one stage to the next.
_NOISE = 6.0
_USUAL_ERROR = 0.3
_USUAL_CHANGE = 0.15
# By how much the weight of a word may be wrong.
_WORD_ERROR = 0.2
# What says where the game stands, or who plays it. The instinct knows nothing of these.
_SETTINGS = ("position", "turns behind", "end in sight", "more opponents", "cityless", "skill")
_SETTING_ERROR = 4.0
# A feature that is met less often gets no weight, unless the instinct has one for it.
_LEAST_CASES = 60
# Or the weight of a feature that hardly varies would be free.
_LEAST_VARIATION = 0.1
_ROWS_AT_ONCE = 8000


class Career(NamedTuple):
    """One seat's positions in one game, in order, and the lead that it ended with."""

    positions: list[Position]
    lead: float
    # How much it counts in the fit.
    weight: float = 1.0


class Table:
    """The positions as numbers: a row for each, and a column for each feature."""

    def __init__(self, careers: Sequence[Career]) -> None:
        positions = [position for career in careers for position in career.positions]
        names = sorted({name for position in positions for name in position.features})
        column = {name: index for index, name in enumerate(names)}
        amounts = np.zeros((len(positions), len(names)), np.float32)
        self.stages = np.zeros((len(positions), len(STAGES)), np.float32)
        for row, (stage, features) in enumerate(positions):
            amounts[row, list(map(column.__getitem__, features))] = list(features.values())
            below, share = between_stages(stage)
            self.stages[row, below : below + 2] = 1 - share, share
        cases = dict(zip(names, np.count_nonzero(amounts, axis=0), strict=True))
        common = [name for name in names if cases[name] >= _LEAST_CASES or any(instinct(name))]
        self.staged_names = [name for name in common if has_stages(name)]
        self.plain_names = [name for name in common if not has_stages(name)]
        self.staged = amounts[:, [column[name] for name in self.staged_names]]
        self.plain = amounts[:, [column[name] for name in self.plain_names]]

    def _unfolded(self, rows: slice) -> Numbers:
        """With a column for each weight: a feature's are side by side, by stage."""
        by_stage = self.staged[rows, :, None] * self.stages[rows, None, :]
        return np.hstack([by_stage.reshape(len(by_stage), -1), self.plain[rows]], dtype=np.float64)

    def squares(self, counts: Numbers) -> Numbers:
        total = np.zeros((1, 1))
        for start in range(0, len(counts), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            part = self._unfolded(rows) * np.sqrt(counts[rows, None])
            total = total + part.T @ part
        return total

    def sums(self, targets: Numbers) -> Numbers:
        by_stage = self.staged.T @ (self.stages * targets[:, None])
        return np.concatenate([by_stage.ravel(), self.plain.T @ targets])

    def values(self, weights: Numbers) -> Numbers:
        staged, plain = self._split(weights)
        values: Numbers = (self.staged @ staged * self.stages).sum(axis=1) + self.plain @ plain
        return values

    def weights(self, known: Experience) -> Numbers:
        """The instinct's, for features that are not known."""
        staged = [
            weight for name in self.staged_names for weight in known.weights.get(name) or instinct(name)
        ]
        return np.concatenate([staged, [known.weights.get(name, (0,))[0] for name in self.plain_names]])

    def restraint(self) -> Numbers:
        """Keeps the corrections small, and alike from stage to stage, where the games say little."""
        steps = np.diff(np.eye(len(STAGES)), axis=0)
        one_feature = np.eye(len(STAGES)) / _USUAL_ERROR**2 / len(STAGES) + steps.T @ steps / _USUAL_CHANGE**2
        variation = np.maximum(self.staged.var(axis=0, dtype=np.float64), _LEAST_VARIATION)
        variation[list(map(_is_setting, self.staged_names))] = (_USUAL_ERROR / _SETTING_ERROR) ** 2
        staged = np.kron(np.diag(variation), one_feature)
        plain = [(_SETTING_ERROR if _is_setting(name) else _WORD_ERROR) ** -2 for name in self.plain_names]
        restraint: Numbers = np.diag(np.concatenate([np.zeros(len(staged)), plain]))
        restraint[: len(staged), : len(staged)] = staged
        return _NOISE**2 * restraint

    def experience(self, weights: Numbers) -> Experience:
        staged, plain = (part.round(3).tolist() for part in self._split(weights))
        named = dict(zip(self.staged_names, map(tuple, staged), strict=True))
        return Experience(named | {name: (one,) for name, one in zip(self.plain_names, plain, strict=True)})

    def _split(self, weights: Numbers) -> tuple[Numbers, Numbers]:
        count = len(self.staged_names) * len(STAGES)
        return weights[:count].reshape(-1, len(STAGES)), weights[count:]


def _is_setting(feature: str) -> bool:
    return any(word in feature for word in _SETTINGS)


def fit(careers: Sequence[Career], known: Experience, patience: float) -> Experience:
    """Corrects what is known.

    `patience` is how much of a target comes from beyond the next position: at 1, it is the result.
    """
    careers = [career for career in careers if career.positions]
    table = Table(careers)
    lengths = [len(career.positions) for career in careers]
    counts = np.repeat([career.weight for career in careers], lengths)
    results = np.repeat([career.lead for career in careers], lengths)
    following = np.concatenate([np.arange(length)[::-1] for length in lengths])
    start = table.weights(known)
    least = _LEAST_SHARE * table.weights(Experience())
    equations = table.squares(counts) + table.restraint()
    targets = results.astype(np.float64)
    held = np.zeros(len(start))
    for round_ in range(_ROUNDS):
        residuals = table.sums(counts * (targets - table.values(start)))
        pull = held * (least - start)
        weights = start + np.linalg.solve(equations + np.diag(held), residuals + pull)
        if round_ >= _FREE_ROUNDS:
            held[weights * least < least**2] = _FIRMLY
        values = table.values(weights)
        for left in range(1, max(lengths)):
            rows = np.flatnonzero(following == left)
            targets[rows] = (1 - patience) * values[rows + 1] + patience * targets[rows + 1]
    return table.experience(weights)

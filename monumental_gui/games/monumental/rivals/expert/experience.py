"""What has been learnt: a weight for each feature, which changes as the game draws to its end."""

from bisect import bisect
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
from msgspec import Struct

# By name. Each is a number that can be read off a position, such as "science income".
Features = dict[str, float]

# The numbers of turns left at which the weights are stated. Between two of them, they are blended.
STAGES = (0.5, 1.0, 1.5, 2.25, 3.5, 7.0)
# The beginnings of some features' names: those that correct what `Worth` makes of one word of the cards,
# and those that tell which kind of player sits in a seat.
WORD = "word "
SKILL = "skill "
FILE = "experience.toml"


class Position(NamedTuple):
    """As one seat sees it."""

    # The turns left, for the choice of weights.
    stage: float
    features: Features


class Experience(Struct, frozen=True):
    """Weights that add up to the lead in points which a seat can expect at the end."""

    # By feature: one weight for each of the `STAGES`, or a single one for all of them.
    weights: dict[str, tuple[float, ...]] = {}

    def at(self, turns: float) -> "StageWeights":
        return StageWeights(self.weights, turns)

    def value(self, position: Position) -> float:
        return self.at(position.stage).weigh(position.features)


class Learnt(Struct, frozen=True):
    """The contents of the file."""

    # For a seat that is about to end its turn.
    expert: Experience
    # For any seat, as a turn begins.
    chances: Experience
    # By stage: the points of lead that make a seat e times as likely to win as another.
    doubt: tuple[float, ...]


class StageWeights(dict[str, float]):
    """By feature, with so many turns left. One that has never been met counts for nothing."""

    def __init__(self, weights: Mapping[str, tuple[float, ...]], turns: float) -> None:
        self._weights = weights
        self._turns = turns

    def __missing__(self, feature: str) -> float:
        weight = self[feature] = blended(self._weights.get(feature, (0.0,)), self._turns)
        return weight

    def weigh(self, features: Features) -> float:
        total = 0.0
        for feature, amount in features.items():
            total += self[feature] * amount
        return total


def has_stages(feature: str) -> bool:
    """Words and skills are too rare for that, so their features already allow for the turns left."""
    return not feature.removeprefix("their ").startswith((WORD, SKILL))


def between_stages(turns: float) -> tuple[int, float]:
    """The stage below, and how far it is from there to the next, from 0 to 1."""
    stage = min(max(bisect(STAGES, turns) - 1, 0), len(STAGES) - 2)
    share = (turns - STAGES[stage]) / (STAGES[stage + 1] - STAGES[stage])
    return stage, min(max(share, 0.0), 1.0)


def blended(by_stage: tuple[float, ...], turns: float) -> float:
    if len(by_stage) == 1:
        return by_stage[0]
    stage, share = between_stages(turns)
    return (1 - share) * by_stage[stage] + share * by_stage[stage + 1]


@cache
def built_in() -> Learnt:
    return msgspec.toml.decode((files("monumental_assets") / "rivals" / FILE).read_bytes(), type=Learnt)

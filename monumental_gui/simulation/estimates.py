"""What a sample says, and how far that may be off."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

Z_95 = 1.96
# Fewer values tell too little of their spread.
_FEWEST_FOR_SPREAD = 5


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share_of(hits: float, tries: int, z: float = Z_95) -> Estimate:
    """With Wilson's interval, which stays within 0 and 1 however few the tries."""
    share = hits / tries
    weight = z**2 / tries
    spread = sqrt(weight * share * (1 - share) + weight**2 / 4)
    low, high = ((share + weight / 2 + side * spread) / (1 + weight) for side in (-1, 1))
    return Estimate(share, max(low, 0), min(high, 1))


def mean_of(values: Sequence[float], z: float = Z_95) -> Estimate | None:
    """With Student's interval, by the first terms of its series. None for too few values."""
    if len(values) < _FEWEST_FOR_SPREAD:
        return None
    freedom = len(values) - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    mean = fmean(values)
    error = t * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - error, mean + error)

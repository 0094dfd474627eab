"""Seeded randomness that is the same on every Python, and cheap to copy and to save."""

from collections.abc import Iterable, Sequence
from typing import TypeVar
from zlib import crc32

from msgspec import Struct

T = TypeVar("T")

_MASK = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def _mix(value: int) -> int:
    """SplitMix64's finalizer."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


class Dice(Struct):
    """A seed, and a counter for each named stream, so that one shuffle never shifts another."""

    seed: int
    counters: dict[str, int] = {}

    def clone(self) -> "Dice":
        return Dice(self.seed, self.counters.copy())

    def _next(self, stream: str) -> int:
        count = self.counters[stream] = self.counters.get(stream, 0) + 1
        return _mix((_mix(self.seed & _MASK) + (crc32(stream.encode()) << 32) + count * _GOLDEN) & _MASK)

    def below(self, limit: int, stream: str) -> int:
        return self._next(stream) % limit

    def pick(self, items: Sequence[T], stream: str) -> T:
        return items[self.below(len(items), stream)]

    def shuffled(self, items: Iterable[T], stream: str) -> tuple[T, ...]:
        order = list(items)
        value = self._next(stream)
        for last in range(len(order) - 1, 0, -1):
            value = _mix((value + _GOLDEN) & _MASK)
            other = value % (last + 1)
            order[last], order[other] = order[other], order[last]
        return tuple(order)

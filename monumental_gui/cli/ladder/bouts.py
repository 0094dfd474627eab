"""Which games the ladder plays, and what it keeps of each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.content import SeatKind
from monumental_gui.engine import Setup
from monumental_gui.simulation.outcome import Outcome


class Fixture(NamedTuple):
    """A seed, with the automa's level and civilization. The map and the rival's civilization are drawn."""

    seed: int
    level: int
    civ: str

    def setup(self, run: Setup) -> Setup:
        rival, automa = run.seats
        return replace(run, seed=self.seed, seats=(rival, replace(automa, level=self.level, civ=self.civ)))


class Bout(Struct, frozen=True):
    fixture: Fixture
    # The rival's lead at the end, and its share of the win.
    margin: int
    win: float
    rounds: int


def fixtures(seeds: range, kind: SeatKind, civs: Sequence[str]) -> Iterator[Fixture]:
    """Every seed meets every level, so that the luck of the deal cancels out.

    Across the printed levels it also meets one civilization after another. Ours keep that of the last
    printed level, whose deck they have, and so differ from it by nothing but what they add.
    """
    last_printed = kind.our_levels[0] - 1
    for seed in seeds:
        for level in kind.levels:
            yield Fixture(seed, level, civs[(seed + min(level, last_printed)) % len(civs)])


def bout_of(fixture: Fixture, outcome: Outcome) -> Bout:
    rival, automa = outcome.seats
    return Bout(fixture, rival.total - automa.total, rival.win, outcome.rounds)

"""How much `simulate --jobs 2` gains, by the clock on the wall and with its processes' start included."""

from collections.abc import Iterator
from time import perf_counter

from monumental_gui import starting
from monumental_gui.cli.batch import Batch
from monumental_gui.cli.bench.games import ALL_MODULES
from monumental_gui.cli.bench.report import Figure
from monumental_gui.cli.trial import Trial

# About as many as two processes play in a second.
GAMES_A_SECOND = 120


def measure(seconds: float) -> Iterator[Figure]:
    games = max(round(seconds * GAMES_A_SECOND), 2)
    trial = Trial(starting.content_of("monumental"), check=False, save=None, events=False)
    setup = starting.parse_setup(["random"] * 4, 1, modules=ALL_MODULES)
    batch = Batch(trial, setup, games, swap=False)
    one = _rate(batch, 1)
    two = _rate(batch, 2)
    yield Figure("one_job", "Simulated games, --jobs 1", one, "a second")
    yield Figure("two_jobs", "Simulated games, --jobs 2", two, "a second")
    yield Figure("scaling", "Two jobs to one", two / one, "×", at_least=1.7, note="It takes two idle cores.")


def _rate(batch: Batch, jobs: int) -> float:
    began = perf_counter()
    return sum(1 for _ in batch.outcomes(jobs)) / (perf_counter() - began)

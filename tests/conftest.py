import gc
import os

import pytest

from monumental_gui import starting
from monumental_gui.content import trials
from monumental_gui.content.packs import accepting
from monumental_gui.content.trials import trial_setups
from monumental_gui.games.monumental.core.ruleset import board_of
from tests.games.monumental.table import Table

# Or each of the processes that tests start would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# At Python's own thresholds, a tenth of the suite's time goes on collecting garbage.
gc.set_threshold(200_000, 10, 10)


def pytest_collection_finish():
    """Thousands of collected tests would slow every pass of the garbage collector."""
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def swept_heap():
    """What a file has imported and cached is not searched for garbage again."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def built_in_boards():
    """While they are held, every pack, save and arranged table shares them."""
    content = starting.content_of("monumental")
    return [board_of(content, id) for id in content.data["maps"]]


@pytest.fixture(scope="session", autouse=True)
def two_trial_games():
    """A pack is tried only in the smallest bare game and in the largest with every module."""

    def extremes(*parts):
        smallest, *_, largest = trial_setups(*parts)
        return smallest, largest

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trials, "trial_setups", extremes)
        yield


@pytest.fixture
def every_trial_game(monkeypatch):
    """A pack is tried as it is for a player."""
    monkeypatch.setattr(trials, "trial_setups", trial_setups)
    accepting._tried.cache_clear()


@pytest.fixture
def table():
    return Table()

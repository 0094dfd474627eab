import gc

import pytest

from tests.games.monumental.table import Table


def pytest_collection_finish():
    """Thousands of collected tests would slow every pass of the garbage collector."""
    gc.freeze()


@pytest.fixture
def table():
    return Table()

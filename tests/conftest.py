import pytest

from tests.games.monumental.table import Table


@pytest.fixture
def table():
    return Table()

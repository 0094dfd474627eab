import pytest

from tests.games.antiquity.table import Table


@pytest.fixture
def table():
    return Table()

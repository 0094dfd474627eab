import pytest

from tests.modules.monsters.table import MonstersTable


@pytest.fixture
def table():
    table = MonstersTable()
    yield table
    table.game.check()

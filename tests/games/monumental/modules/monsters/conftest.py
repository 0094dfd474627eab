import pytest

from tests.games.monumental.modules.monsters.table import MonstersTable


@pytest.fixture
def table():
    table = MonstersTable()
    yield table
    table.game.check()

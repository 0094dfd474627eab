import pytest

from tests.games.monumental.modules.heroes.table import HeroesTable


@pytest.fixture
def table():
    table = HeroesTable()
    yield table
    table.game.check()

import pytest

from tests.modules.heroes.table import HeroesTable


@pytest.fixture
def table():
    table = HeroesTable()
    yield table
    table.game.check()

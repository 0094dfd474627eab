import pytest

from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable()

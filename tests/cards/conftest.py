import pytest

from tests.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable()

import pytest

from tests.games.monumental.kit import table_with


@pytest.fixture
def table():
    return table_with()

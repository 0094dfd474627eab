import pytest

from tests.games.monumental.modules.automa.table import AutomaTable


@pytest.fixture
def table():
    return AutomaTable()

import pytest

from tests.modules.automa.table import AutomaTable


@pytest.fixture
def table():
    return AutomaTable()

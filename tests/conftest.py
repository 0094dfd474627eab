import pytest

from tests.table import Table


@pytest.fixture
def table():
    return Table()

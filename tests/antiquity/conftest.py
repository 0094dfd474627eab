import pytest

from tests.antiquity.table import Table


@pytest.fixture
def table():
    return Table()

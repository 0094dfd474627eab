import pytest

from tests.rules.kit import table_with


@pytest.fixture
def table():
    return table_with()

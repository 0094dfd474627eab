from tests.conftest import table

__all__ = ["table"]

from tests.match.conftest import library

__all__ = ["library"]

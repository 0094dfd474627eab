"""Which release this is."""

from functools import cache
from importlib.metadata import PackageNotFoundError, version

DISTRIBUTION = "monumental-gui"


@cache
def own_version() -> str:
    """A question mark in a checkout that is not installed. Game codes depend on it, so it is no word."""
    try:
        return version(DISTRIBUTION)
    except PackageNotFoundError:
        return "?"

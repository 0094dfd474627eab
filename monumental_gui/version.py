"""Which release this is."""

from functools import cache
from importlib.metadata import PackageNotFoundError, version

DISTRIBUTION = "monumental-gui"

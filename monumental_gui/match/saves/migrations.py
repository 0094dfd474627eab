"""Brings the plain data of an older save up to today's format.

To change the format, or any stored field of a state, step, option or event: raise `VERSION`, add
the step from the version before, and write that version's fixtures as `docs/saves.md` describes.
"""

from collections.abc import Callable
from typing import Any

VERSION = 2


def _revision_into_setup(data: dict[str, Any]) -> dict[str, Any]:
    """The rules read it there."""
    data["setup"]["revision"] = data["match"].pop("revision")
    return data


# By the version that each reads. It returns the data of the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: _revision_into_setup}


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    for version in range(data["version"], VERSION):
        data = MIGRATIONS[version](data) | {"version": version + 1}
    return data

"""Brings the plain data of an older save up to today's format.

To change the format, or any stored field of a state, step, option or event: raise `VERSION`, add
the step from the version before, and write that version's fixtures as `docs/saves.md` describes.
"""

from collections.abc import Callable
from typing import Any

from monumental_gui.content.fingerprints import fingerprint_of

VERSION = 2

# The fingerprints of version 1.0's own content, for each game.
_WITHOUT_PACKS = ("f6790b3096829557", "b490ddd17e592e2d")
# Stands for its packs, whose names it did not keep.
UNNAMED_PACK = "?"

# Format 1 holds these sentences where the automa could not act.
_OBSTACLES = {
    "The display has no Building.": "no_building",
    "The display has no Knowledge.": "no_knowledge",
    "The display has no Wonder.": "no_wonder",
    "It has all its Policies.": "no_policy",
    "Its Capital has no Soldier and no Outpost left.": "no_army",
    "No Province to conquer lies next to its territory.": "no_target",
    "Its Explorers can reach no Market.": "no_market",
    "It may draw no more cards this turn.": "no_more_draws",
    "It has no such card.": "no_such_card",
}


def _revision_into_setup(data: dict[str, Any]) -> dict[str, Any]:
    """The rules read it there."""
    data["setup"]["revision"] = data["match"].pop("revision")
    return data


def _obstacles_as_ids(data: dict[str, Any]) -> dict[str, Any]:
    """In events and in steps, wherever they are."""
    pending: list[object] = [data]
    while pending:
        match pending.pop():
            case {"type": "automa_action" | "automa_report", "obstacle": str(said)} as holder:
                holder["obstacle"] = _OBSTACLES.get(said, said)  # type: ignore[index]
            case dict(fields):
                pending += fields.values()
            case list(items):
                pending += items
    return data


def shows_packs(content: dict[str, Any]) -> bool:
    """Of a save of format 1, which tells of them in no other way."""
    content = dict(content)
    if "maps" in content:
        content["maps"] = {id: map for id, map in content["maps"].items() if id != "generated"}
    return fingerprint_of(content) not in _WITHOUT_PACKS


def _packs_into_setup(data: dict[str, Any]) -> dict[str, Any]:
    if shows_packs(data.get("content", {})):
        data["setup"]["packs"] = [UNNAMED_PACK]
    return data


def _from_1(data: dict[str, Any]) -> dict[str, Any]:
    return _packs_into_setup(_obstacles_as_ids(_revision_into_setup(data)))


# By the version that each reads. It returns the data of the next.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: _from_1}


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    for version in range(data["version"], VERSION):
        data = MIGRATIONS[version](data) | {"version": version + 1}
    return data

"""Which icons a pack can name. Read from the font's list, because importing qtawesome would load Qt."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PREFIX = "mdi6."


@cache
def icon_names() -> frozenset[str]:
    package = find_spec("qtawesome")
    folders = package.submodule_search_locations if package else None
    return frozenset(
        _PREFIX + name
        for folder in folders or ()
        for listing in Path(folder).glob("fonts/materialdesignicons6-*.json")
        for name in json.loads(listing.read_bytes())
    )


def is_unknown_icon(glyph: str) -> bool:
    return glyph.startswith(_PREFIX) and glyph not in icon_names()

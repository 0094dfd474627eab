"""The content that the program comes with."""

from functools import cache
from typing import Any

from monumental_gui.content.library import Content
from monumental_gui.content.manifest import Part


@cache
def built_in(*parts: Part) -> Content:
    """Every TOML file of a game and its modules, merged."""
    # The title screen need not wait for it.
    import tomllib

    data: dict[str, dict[str, Any]] = {}
    for part in parts:
        for text in part.content_files().values():
            for section, entries in tomllib.loads(text).items():
                # Records for a module that is not there.
                if all(section not in other.sections for other in parts):
                    continue
                # What a module adds to another's section, such as a card, comes and goes with it.
                if section not in part.sections:
                    entries = {id: fields | {"module": part.id} for id, fields in entries.items()}
                data.setdefault(section, {}).update(entries)
    return Content(data)

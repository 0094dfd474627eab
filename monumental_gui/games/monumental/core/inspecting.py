"""What a record holds, at whatever depth: in a module's own fields, a terrain, or an effect's choices."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from monumental_gui.games.monumental.model.resources import RESOURCES, Resource


def words_in(record: Struct) -> list[Effect | Ability]:
    return [part for part in _parts(record) if isinstance(part, (Effect, Ability))]


def resources_in(record: Struct) -> set[Resource]:
    """Those of which it names an amount."""
    return {key for part in _parts(record) if isinstance(part, dict) for key in part if key in RESOURCES}


def _parts(whole: object) -> Iterator[object]:
    waiting = [whole]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Struct):
            yield part
            waiting += astuple(part)
        elif isinstance(part, dict):
            yield part
            waiting += part.values()
        elif isinstance(part, tuple):
            waiting += part

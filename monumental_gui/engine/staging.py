"""Stacks a dealt state as a lesson's or a challenge's file says, by paths into its plain data."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct

from monumental_gui.engine.errors import Quoted, StagingError, why_unknown
from monumental_gui.engine.words import message, plural

_Path = tuple[str, ...]


class Gathering(Struct, frozen=True, forbid_unknown_fields=True):
    """Every record of a section that has these fields goes to one pile, from wherever it was dealt."""

    section: str
    having: dict[str, Any]
    into: str


def plain(record: object) -> Any:
    """In the shapes that a file has: lists, never tuples."""
    return msgspec.json.decode(msgspec.json.encode(record))


def look_up(data: Any, path: Iterable[str]) -> Any:
    """Raises `StagingError` at the first key that leads nowhere."""
    path = tuple(path)
    for key in path:
        data = data[_key(data, key, path)]
    return data


def gather(state: Any, gatherings: Iterable[Gathering], content: Mapping[str, Any]) -> None:
    for gathering in gatherings:
        pile = _path(gathering.into)
        for id, fields in content[gathering.section].items():
            if gathering.having.items() <= fields.items():
                _take_out(state, id, pile)
                look_up(state, pile).append(id)


def put(state: Any, values: Mapping[str, Any]) -> None:
    for path, value in values.items():
        _put(state, _path(path), plain(value))


def bring(state: Any, things: Mapping[str, Any]) -> None:
    """What lay in a place goes where the thing was, so that nothing is lost or doubled."""
    settled: set[_Path] = set()
    for path, wanted in things.items():
        for place, thing in _leaves(plain(wanted), _path(path)):
            _bring(state, place, thing, settled)
            settled.add(place)


def _bring(state: Any, place: _Path, thing: Any, settled: Collection[_Path]) -> None:
    displaced = look_up(state, place)
    if displaced == thing:
        return
    if not displaced:
        _take_out(state, thing, place, settled)
    elif source := next(_places(state, thing, settled), None):
        _put(state, source, displaced)
    _put(state, place, thing)


def _take_out(state: Any, thing: Any, goal: _Path, settled: Collection[_Path] = ()) -> None:
    """Removes it from the nearest list, with the record that holds it there."""
    path = next(_places(state, thing, settled), ())
    while path and not isinstance(look_up(state, path[:-1]), list):
        path = path[:-1]
    if not path:
        raise StagingError(".".join(goal), message("No pile of this game has {name}.", name=Quoted(thing)))
    del look_up(state, path[:-1])[int(path[-1])]


def _put(state: Any, path: _Path, value: Any) -> None:
    """A table may gain a key."""
    holder = look_up(state, path[:-1])
    holder[path[-1] if isinstance(holder, dict) else _key(holder, path[-1], path)] = value


def _key(holder: Any, key: str, path: _Path) -> str | int:
    if isinstance(holder, dict):
        if key in holder:
            return key
        why = why_unknown(message("The position has no {name} there."), key, holder)
    elif isinstance(holder, list | tuple):
        if key in map(str, range(len(holder))):
            return int(key)
        why = plural(
            "The list there has {n} place, counted from 0, and none is {name}.",
            "The list there has {n} places, counted from 0, and none is {name}.",
            len(holder),
            name=Quoted(key),
        )
    else:
        why = message("A single value lies there, which has no {name}.", name=Quoted(key))
    raise StagingError(".".join(path), why)


def _places(state: Any, thing: Any, settled: Collection[_Path]) -> Iterator[_Path]:
    return (path for path, found in _leaves(state) if found == thing and path not in settled)


def _leaves(data: Any, path: _Path = ()) -> Iterator[tuple[_Path, Any]]:
    if isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(part, (*path, str(key)))
    else:
        yield path, data


def _path(dotted: str) -> _Path:
    return tuple(dotted.split("."))

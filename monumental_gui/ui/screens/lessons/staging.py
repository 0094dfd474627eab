"""Stacks a dealt game as a lesson's file says, so that no step depends on a shuffle."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from monumental_gui.engine import AnyGame
from monumental_gui.ui.screens.lessons.lesson import Gathering, Lesson, look_up, plain

_Path = tuple[str, ...]


def staged(dealt: AnyGame, lesson: Lesson, extras: Mapping[str, int]) -> AnyGame:
    """A new game. `extras` are added to the numbers at those paths."""
    state = plain(dealt.dump())
    for gathering in lesson.gather:
        _gather(state, gathering, dealt.rules.content)
    for path, value in lesson.put.items():
        _put(state, _path(path), plain(value))
    settled: set[_Path] = set()
    for path, things in lesson.bring.items():
        for place, thing in _leaves(things, _path(path)):
            _bring(state, place, thing, settled)
            settled.add(place)
    for path, extra in extras.items():
        _put(state, _path(path), look_up(state, _path(path)) + extra)
    # As a game already under way, its history starts from this position and not from the seed.
    state["decisions"] += 1
    return dealt.restored(state)


def _gather(state: Any, gathering: Gathering, content: Any) -> None:
    for id, fields in content[gathering.section].items():
        if gathering.having.items() <= fields.items():
            _take_out(state, _find(state, id))
            look_up(state, _path(gathering.into)).append(id)


def _bring(state: Any, place: _Path, thing: Any, settled: Collection[_Path]) -> None:
    """What lay there goes where the thing was, so that nothing is lost or doubled."""
    displaced = look_up(state, place)
    if displaced == thing:
        return
    if not displaced:
        _take_out(state, _find(state, thing, settled))
    elif source := next(_places(state, thing, settled), None):
        _put(state, source, displaced)
    _put(state, place, thing)


def _take_out(state: Any, path: _Path) -> None:
    """Removes it from the nearest list, with the record that holds it there."""
    while not isinstance(holder := look_up(state, path[:-1]), list):
        path = path[:-1]
    del holder[int(path[-1])]


def _put(state: Any, path: _Path, value: Any) -> None:
    holder = look_up(state, path[:-1])
    holder[path[-1] if isinstance(holder, dict) else int(path[-1])] = value


def _find(state: Any, thing: Any, settled: Collection[_Path] = ()) -> _Path:
    if (path := next(_places(state, thing, settled), None)) is None:
        raise LookupError(f"The lesson needs {thing!r}, which is not in the game.")
    return path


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

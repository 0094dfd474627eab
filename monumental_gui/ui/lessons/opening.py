"""Deals a lesson's game, and stacks it so that no step depends on a shuffle."""

from collections.abc import Iterator
from typing import Any

from monumental_gui import catalog
from monumental_gui.content import Content
from monumental_gui.match import Match
from monumental_gui.ui.lessons.lesson import Lesson, laid_over, look_up, plain

_Path = tuple[str | int, ...]


def begin(lesson: Lesson) -> Match:
    content = Content(laid_over(catalog.content_of(lesson.setup.game).data, lesson.content))
    dealt = catalog.start(lesson.setup, content)
    state = plain(dealt.dump())
    for path, value in lesson.put.items():
        _put(state, tuple(path.split(".")), value)
    for path, things in lesson.bring.items():
        for place, thing in _leaves(things, tuple(path.split("."))):
            _bring(state, place, thing)
    # As a game already under way, its history starts from this position and not from the seed.
    state["decisions"] += 1
    return Match(dealt.restored(state))


def _put(state: Any, path: _Path, value: Any) -> None:
    holder = look_up(state, path[:-1])
    holder[path[-1] if isinstance(holder, dict) else int(path[-1])] = value


def _bring(state: Any, place: _Path, thing: Any) -> None:
    """What lay there goes where the thing was, so that nothing is lost or doubled."""
    displaced = look_up(state, place)
    if source := next((path for path, found in _leaves(state) if found == thing), None):
        _put(state, source, displaced)
    _put(state, place, thing)


def _leaves(data: Any, path: _Path = ()) -> Iterator[tuple[_Path, Any]]:
    if isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(part, (*path, key))
    else:
        yield path, data

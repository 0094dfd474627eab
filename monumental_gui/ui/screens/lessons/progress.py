"""Where each lesson was left, and which are finished. It imports no rules, so the title screen may ask."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from monumental_gui.home import user_home
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.lessons.lesson import Lesson, Pattern, lesson_ids, read_lesson

VERSION = 1
_MOST_BYTES = 1_000_000


class LeftLesson(NamedTuple):
    id: str
    title: str
    # The step at which it goes on, from 1, and how many it has.
    step: int
    steps: int
    # When it was last played, in the local time zone.
    time: datetime
    choices: Sequence[Pattern]


class _Bookmark(Struct, frozen=True):
    # Its title as the lesson's file has it, never translated. That outlasts steps being added or removed.
    step: str
    time: Annotated[datetime, Meta(tz=True)]
    choices: Sequence[Pattern]


class _File(Struct, frozen=True):
    version: int
    # Read one by one, so that a damaged bookmark costs no other.
    lessons: dict[str, Any]
    finished: tuple[str, ...] = ()


def left_lessons() -> dict[str, LeftLesson]:
    """By id. What is damaged, or names a step that is no more, is left out: that lesson starts again."""
    known = lesson_ids()
    found = {}
    for id, stored in _stored().lessons.items():
        if id in known:
            lesson = read_lesson(id)
            with suppress(ValueError, OverflowError, OSError, msgspec.ValidationError):
                mark = msgspec.convert(stored, _Bookmark)
                titles = [step.title for step in lesson.steps]
                number = titles.index(mark.step) + 1
                time = mark.time.astimezone()
                found[id] = LeftLesson(id, tr(lesson.title), number, len(titles), time, mark.choices)
    return found


def last_left() -> LeftLesson | None:
    """The unfinished lesson that was played last. `Teacher.resume` takes it up."""
    return max(left_lessons().values(), key=lambda left: left.time, default=None)


def finished_lessons() -> tuple[str, ...]:
    return _stored().finished


def remember(lesson: Lesson, number: int, choices: Sequence[Pattern]) -> None:
    """Raises `SaveError`. At the first step there is nothing to remember."""
    file = _stored()
    if number > 1:
        file.lessons[lesson.id] = _Bookmark(lesson.steps[number - 1].title, datetime.now(UTC), choices)
        _store(file)
    elif lesson.id in file.lessons:
        del file.lessons[lesson.id]
        _store(file)


def finish(lesson: Lesson) -> None:
    """Raises `SaveError`."""
    file = _stored()
    file.lessons.pop(lesson.id, None)
    _store(_File(VERSION, file.lessons, tuple(sorted({*file.finished, lesson.id}))))


def _path() -> Path:
    return user_home() / "lessons.json"


def _stored() -> _File:
    path = _path()
    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
        if path.is_file() and path.stat().st_size <= _MOST_BYTES:
            file = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=_File)
            if file.version == VERSION:
                return file
    return _File(VERSION, {})


def _store(file: _File) -> None:
    # Importing `match` takes longer than the title screen should wait.
    from monumental_gui.match.files import unwritable, write_atomically

    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error
    write_atomically(path, msgspec.json.encode(file))

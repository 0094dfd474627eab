"""A lesson as its file describes it. The file has the id of the game or the module that it teaches."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from monumental_gui import catalog
from monumental_gui.engine import Option, Setup

# An option by its meaning: its `type`, and as many of its fields as matter.
Pattern = dict[str, Any]


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """It asks for a `move`, for an `undo` of the step before, or else just to be read."""

    title: str
    text: str
    # What to do, in a sentence.
    do: str = ""
    # Keys of the spots to ring, in which * stands for anything.
    point: tuple[str, ...] = ()
    # All the options that the move may be made of.
    move: tuple[Pattern, ...] = ()
    undo: bool = False
    # Passed over if the game does not ask for its move.
    optional: bool = False
    # Said instead while the computer's moves before this step are being shown.
    meanwhile: str = ""

    @property
    def asks(self) -> bool:
        return bool(self.move) or self.undo


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    blurb: str
    minutes: int
    portrait: str
    setup: Setup
    steps: tuple[Step, ...]
    # Records and numbers that take the place of the built-in ones, by section.
    content: dict[str, dict[str, Any]] = {}
    # The opening, by paths into the state: values to put there, and things to swap there.
    put: dict[str, Any] = {}
    bring: dict[str, Any] = {}
    # What a rival answers, in order, until the lesson is over.
    rival: tuple[Pattern, ...] = ()


def lessons() -> list[Lesson]:
    """In the catalog's order. A module's lesson is laid over the content and the opening of its game's."""
    found = []
    for game, modules in catalog.MODULES.items():
        if first := _read(game):
            found += [first, *(_over(first, lesson) for lesson in filter(None, map(_read, modules)))]
    return [lesson for lesson in found if _can_be_seated(lesson.setup)]


def fits(option: Option, patterns: Iterable[Pattern]) -> bool:
    fields = plain(option).items()
    return any(pattern.items() <= fields for pattern in patterns)


def plain(record: object) -> Any:
    """In the shapes that a lesson's file has: lists, never tuples."""
    return msgspec.json.decode(msgspec.json.encode(record))


def laid_over(
    content: dict[str, dict[str, Any]], pinned: dict[str, dict[str, Any]]
) -> dict[str, dict[str, Any]]:
    """Unlike a pack, it replaces each record whole, so that no later change to that record shows through."""
    return content | {section: content.get(section, {}) | entries for section, entries in pinned.items()}


def filled(text: str, content: Any) -> str:
    """Puts the game's own number or name in place of each `{section.field}` or `{section.id.field}`."""
    return re.sub(r"\{(.+?)\}", lambda found: str(look_up(content, found[1].split("."))), text)


def look_up(data: Any, path: Iterable[str | int]) -> Any:
    for key in path:
        data = data[key if isinstance(data, dict) else int(key)]
    return data


def _read(id: str) -> Lesson | None:
    file = files("monumental_assets") / "lessons" / f"{id}.toml"
    if not file.is_file():
        return None
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")) | {"id": id}, Lesson)


def _over(first: Lesson, lesson: Lesson) -> Lesson:
    return replace(
        lesson,
        content=laid_over(first.content, lesson.content),
        put=first.put | lesson.put,
        bring=first.bring | lesson.bring,
    )


def _can_be_seated(setup: Setup) -> bool:
    return all(seat.kind in catalog.seat_kinds(setup.game) for seat in setup.seats)

"""A lesson as its file describes it. Its id is its path: a game's or a module's id, or `<module>/<name>`."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from string import Formatter
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from monumental_gui import catalog
from monumental_gui.engine import AnyGame, Option, Setup
from monumental_gui.engine.staging import Gathering, look_up, plain
from monumental_gui.engine.words import Message, Text, content_text, listed, plural

# An option by its meaning: its `type`, and as many of its fields as matter.
Pattern = dict[str, Any]

_FOLDER = files("monumental_assets") / "lessons"


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    """It asks for a `move`, for an `undo` of the step before, or else just to be read."""

    title: str
    text: str
    # What to do, in a sentence.
    do: str = ""
    # Keys of the spots to ring, in which * stands for anything.
    point: tuple[str, ...] = ()
    # The option that begins the move, then all those that may continue it.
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
    steps: tuple[LessonStep, ...]
    # Maps of its own. All other content is the built-in one.
    maps: dict[str, dict[str, Any]] = {}
    # The opening, by paths into the state: things to gather, values to put, and things to swap there.
    gather: tuple[Gathering, ...] = ()
    put: dict[str, Any] = {}
    bring: dict[str, Any] = {}
    # Numbers of the opening that are raised if the steps could not be paid for otherwise.
    top_up: tuple[str, ...] = ()
    # What a rival answers, in order, until the lesson is over.
    rival: tuple[Pattern, ...] = ()

    def texts(self) -> list[str]:
        """All that is shown of it, as the file has it. Each is a message."""
        texts = [self.title, self.blurb]
        for step in self.steps:
            texts += (step.title, step.text, step.do, step.meanwhile)
        return [text for text in texts if text]


def lessons() -> list[Lesson]:
    """A module's lesson is laid over the maps and the opening of its game's."""
    by_id = {id: read_lesson(id) for id in lesson_ids()}
    return [
        lesson if id == lesson.setup.game else _over(by_id[lesson.setup.game], lesson)
        for id, lesson in by_id.items()
        if lesson.setup.game in by_id and _can_be_seated(lesson.setup)
    ]


def lesson_ids() -> list[str]:
    """In the catalog's order. Those of a module that has a folder of them come last, by name."""
    parts = [id for game, modules in catalog.MODULES.items() for id in (game, *modules)]
    ids = [id for id in parts if (_FOLDER / f"{id}.toml").is_file()]
    for id in parts:
        if (_FOLDER / id).is_dir():
            names = sorted(file.name for file in (_FOLDER / id).iterdir() if file.name.endswith(".toml"))
            ids += (f"{id}/{name.removesuffix('.toml')}" for name in names)
    return ids


def fits(option: Option, patterns: Iterable[Pattern]) -> bool:
    fields = plain(option)
    return any(_agrees(fields, pattern) for pattern in patterns)


def _agrees(value: Any, pattern: Any) -> bool:
    """A table may leave out fields, and a list its end."""
    if isinstance(pattern, dict) and isinstance(value, dict):
        return all(key in value and _agrees(value[key], part) for key, part in pattern.items())
    if isinstance(pattern, list) and isinstance(value, list):
        return len(pattern) <= len(value) and all(map(_agrees, value, pattern))
    return bool(value == pattern)


def filled(text: str, game: AnyGame) -> str:
    """Translated, with the game's own number or name for each `{section.field}` or `{section.id.field}`."""
    if not text:
        return ""
    paths = (path for _, path, _, _ in Formatter().parse(text) if path)
    return str(Message(text, tuple((path, _content_value(path, game)) for path in paths)))


def _content_value(path: str, game: AnyGame) -> Text:
    """A table of resources reads as "1 Science and 2 Military"."""
    match look_up(game.rules.content, path.split(".")):
        case dict(amounts):
            looks = catalog.GAMES[game.setup.game].load_window().resources()
            return listed(
                plural("{n} {resource}", "{n} {resource}", amount, resource=looks[id].name)
                for id, amount in amounts.items()
            )
        case str(name):
            return content_text(name)
        case number:
            return str(number)


def read_lesson(id: str) -> Lesson:
    file = _FOLDER / f"{id}.toml"
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")) | {"id": id}, Lesson)


def _over(first: Lesson, lesson: Lesson) -> Lesson:
    return replace(
        lesson,
        maps=first.maps | lesson.maps,
        gather=first.gather + lesson.gather,
        put=first.put | lesson.put,
        bring=first.bring | lesson.bring,
        top_up=first.top_up + lesson.top_up,
    )


def _can_be_seated(setup: Setup) -> bool:
    return all(seat.kind in catalog.seat_kinds(setup.game) for seat in setup.seats)

"""All that is wrong with a draft, each fault at its record and its field."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui.content import Problem
from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.file import PackHeading
from monumental_gui.content.packs.schema import SchemaChecker, Table
from monumental_gui.content.validation import content_errors
from monumental_gui.engine import GameError
from monumental_gui.engine.errors import Choices, Quoted, Term
from monumental_gui.engine.words import Message, Text, listed, message
from monumental_gui.workshop.draft import Draft, Trail
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.ours import Key, spelling
from monumental_gui.workshop.shapes import form_of

# Names of fields and numbers of entries, from 0: ("use", 1, "count").
Way = tuple[str | int, ...]

_STEP = re.compile(r"\[(\d+)\]|([^.\[]+)")


class Fault(NamedTuple):
    text: Text
    # None for what belongs to no section.
    key: Key | None = None
    way: Way = ()
    # A likely slip, which stops nothing.
    is_warning: bool = False
    # What no form can show, and so can only be taken out of the pack.
    stray: Trail = ()


def faults_of_records(draft: Draft) -> list[Fault]:
    """Those that need no look at other records. Only what has been edited is read again."""
    own = (_of_record(draft, key, problem) for key in draft.trails for problem in draft.read(key).problems)
    return [*_of_heading(draft), *_strays(draft), *own]


def faults_of_the_whole(draft: Draft) -> list[Fault]:
    """Those between records, and the warnings. No game is played for them."""
    parts = draft.ours.parts
    unread = [key.id for key in draft.trails if draft.read(key).problems and draft.read(key).sound is None]
    # That an unreadable record is not there would be no news.
    errors = [one for one in content_errors(draft.content, parts) if not any(map(one.names, unread))]
    warnings: list[Problem] = []
    for part in parts:
        # A part may rely on what the errors have found wanting.
        with suppress(*((GameError, LookupError) if errors or unread else ())):
            warnings += part.warnings(draft.content)
    faults = [
        *(_placed(draft, one) for one in errors),
        *(_placed(draft, one, is_warning=True) for one in warnings),
    ]
    return list({(str(fault.text), fault.key, fault.way): fault for fault in faults}.values())


def _placed(draft: Draft, problem: Problem, *, is_warning: bool = False) -> Fault:
    way = tuple(name or int(number) - 1 for number, name in _STEP.findall(problem.field))
    return Fault(_with_names(draft, problem.problem), Key(problem.section, problem.record), way, is_warning)


def _with_names(draft: Draft, text: Text) -> Text:
    """The Workshop shows no ids, so a record that is quoted goes by its name, and a term by its title."""
    if not isinstance(text, Message):
        return text

    def title(id: object) -> Text:
        keys = (Key(section, str(id)) for section in draft.ours.sections)
        return next((name_of(draft, key) for key in keys if key.id and key in draft), "")

    def named(value: object) -> object:
        match value:
            case Quoted() if name := title(value.value):
                return message("“{name}”", name=name)
            case Choices() if all(names := list(map(title, value.names))):
                return listed(names)
            case Term():
                return value.title
            case Message():
                return _with_names(draft, value)
        return value

    return replace(text, arguments=tuple((name, named(value)) for name, value in text.arguments))


def _of_record(draft: Draft, key: Key, problem: Problem) -> Fault:
    fault = _placed(draft, problem)
    is_known = not problem.field or str(fault.way and fault.way[0]) in form_of(draft.struct(key))
    if is_known:
        return fault
    entry = draft.entry(key) or {}
    return fault._replace(way=(), stray=(*draft.trails[key], spelling(entry, problem.field)))


def _of_heading(draft: Draft) -> Iterator[Fault]:
    name = spelling(draft.tables, "pack")
    if isinstance(heading := draft.tables.get(name), dict):
        checker = SchemaChecker({})
        checker.fields(heading, PackHeading)
        for field, problem in checker.problems:
            yield Fault(problem, stray=(name, spelling(heading, field)))


def _strays(draft: Draft) -> Iterator[Fault]:
    known = by_spelling(["pack", *draft.ours.sections])
    read = set(draft.trails.values())
    for name, table in draft.tables.items():
        section = known.pop(folded(name), None)
        if section is None or not isinstance(table, dict):
            yield _stray(name)
        elif section != "pack" and draft.ours.has_records(section):
            yield from (_stray(name, id) for id in _unread(name, table, read))


def _unread(name: str, table: Table, read: set[Trail]) -> list[str]:
    return [id for id in table if (name, id) not in read]


def _stray(*trail: str) -> Fault:
    why = message("The pack has a part {name} that is unknown, or given twice.", name=Quoted(".".join(trail)))
    return Fault(why, stray=trail)

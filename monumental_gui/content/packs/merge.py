"""Content while packs are being laid over it."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec import inspect as types

from monumental_gui.content.library import Content, Problem, Record
from monumental_gui.content.manifest import GameType, Part
from monumental_gui.content.names import ID, by_spelling, folded
from monumental_gui.content.packs.errors import MOST_ERRORS, Finding
from monumental_gui.content.packs.file import Pack, sections_of
from monumental_gui.content.packs.picture_names import PictureNames
from monumental_gui.content.packs.schema import (
    SchemaChecker,
    Table,
    counts_from_zero,
    fields_of,
    missing,
    shown,
)
from monumental_gui.content.pictures import hold
from monumental_gui.content.validation import BAD_ID, MOST_RECORDS, too_many
from monumental_gui.engine import from_data
from monumental_gui.engine.errors import suggestion, why_unknown
from monumental_gui.engine.words import Text, message, paragraph

_DOUBLE_BRACKETS = message("[[…]] makes a list; use single brackets.")
_NO_HEADING = message("Needs a heading in square brackets above it.")


class MergedContent:
    """What is wrong is reported and left out, so `data` is always well-formed."""

    def __init__(self, content: Content, parts: Sequence[Part]) -> None:
        self._base = content.data
        self._sections = sections_of(parts)
        ids = [switch.id for part in parts if isinstance(part, GameType) for switch in part.options]
        for section, struct in self._sections.items():
            if issubclass(struct, Record):
                ids += content.data.get(section, ())
        self._checker = SchemaChecker(by_spelling(ids))
        self._file = ""
        self._pictures = PictureNames({}, {})
        self.data = {section: dict(entries) for section, entries in content.data.items()}
        self.findings: list[Finding] = []
        # The last file to name each (section, record).
        self.files: dict[tuple[str, str], str] = {}
        # New records that were refused.
        self.left_out: set[str] = set()

    def lay(self, pack: Pack) -> None:
        self._file = pack.file
        self._pictures = PictureNames(pack.pictures, pack.unreadable)
        self.findings += pack.findings
        for name, table in pack.sections.items():
            if len(self.findings) >= MOST_ERRORS:
                return
            if not isinstance(table, dict):
                self._checker.refuse(name, _DOUBLE_BRACKETS if isinstance(table, list) else _NO_HEADING)
                self._report()
            elif section := self._checker.word(name, self._sections, message("Unknown section {name}."), ""):
                self._lay_section(section, self._checker.table(table, ""))
            else:
                self._report(name[:60])

    def _report(self, section: str = "", record: str = "") -> None:
        problems = (Problem(section, record, *problem) for problem in self._checker.problems)
        self.findings += (Finding(self._file, problem) for problem in problems)
        self._checker.problems.clear()

    def _lay_section(self, section: str, given: Table) -> None:
        struct = self._sections[section]
        entries = self.data.setdefault(section, {})
        if not issubclass(struct, Record):
            numbers = merged_fields(entries, self._checker.fields(given, struct), struct)
            if self._checker.built(numbers, struct) is not None:
                self.data[section] = numbers
            self.files[section, ""] = self._file
        elif len(given) > MOST_RECORDS:
            self._checker.refuse("", too_many(len(given)))
        else:
            self._report(section)
            spellings = by_spelling(entries)
            for key, fields in given.items():
                id = spellings.get(folded(key), folded(key))
                self.files[section, id] = self._file
                self._lay_record(section, id, fields)
                self._report(section, key[:60])
                if len(self.findings) >= MOST_ERRORS:
                    return
        self._report(section)

    def _lay_record(self, section: str, id: str, value: Any) -> None:
        checker = self._checker
        records = self.data[section]
        if not ID.fullmatch(id):
            return checker.refuse("", BAD_ID)
        if not isinstance(value, dict):
            why = message(
                "Needs fields under a heading [{section}.some-id], not {value}.",
                section=section,
                value=shown(value),
            )
            return checker.refuse("", why)
        given = checker.table(value, "")
        removes = self._flag(given, "remove")
        replaces = self._flag(given, "replace")
        if not removes:
            self._change(section, id, given, {} if replaces else records.get(id, {}))
        elif id in records or id in self._base.get(section, ()):
            records.pop(id, None)
        else:
            checker.refuse("remove", why_unknown(message("Unknown id {name}."), id, records))
        return None

    def _flag(self, given: Table, name: str) -> bool:
        value = given.pop(by_spelling(given).get(name, name), False)
        return bool(self._checker.value(value, types.BoolType(), name))

    def _change(self, section: str, id: str, given: Table, kept: Table) -> None:
        checker = self._checker
        records = self.data[section]
        struct = self._sections[section]
        changes = checker.fields(given, struct, also=("remove", "replace"))
        if name := changes.get("picture"):
            changes["picture"] = self._key_of(name)
        fields = merged_fields(kept, changes, struct)
        old = records.get(id)
        if lacking := missing(struct, [*kept, *given]):
            checker.refuse(
                "", message("Lacks {fields}.", fields=lacking) if old else _incomplete(id, records, lacking)
            )
        if missing(struct, fields) or checker.built(fields | {"id": id}, struct) is None:
            self.left_out.add(id)
        elif "origin" in changes or old is None:
            records[id] = fields
        elif _values(fields, struct) != _values(old, struct):
            records[id] = fields | {"origin": "original"}
        elif (picture := fields.get("picture", "")) != old.get("picture", ""):
            # A picture alone leaves the values what they were.
            records[id] = old | {"picture": picture}

    def _key_of(self, name: str) -> str:
        if picture := self._pictures.find(name):
            return hold(picture)
        self._checker.refuse("picture", self._pictures.why_missing(name))
        return ""


def merged_fields(old: Table, changes: Table, struct: type[Struct]) -> Table:
    """Each field is replaced, but in a table of counts only the named ones are, and 0 takes one out."""
    merged = old | changes
    for name, counts in changes.items():
        if counts_from_zero(fields_of(struct)[name].type):
            before = old.get(name, {})
            merged[name] = {key: n for key, n in (before | counts).items() if n or before.get(key) == 0}
    return merged


def _values(fields: Table, struct: type[Struct]) -> Struct:
    """For comparing: a default is the same whether or not it is spelt out."""
    values = {name: value for name, value in fields.items() if name != "picture"}
    return from_data(values | {"id": "", "origin": "original"}, struct)


def _incomplete(id: str, records: Table, lacking: str) -> Text:
    why = message("No record has this id, and as a new one it lacks {fields}.", fields=lacking)
    return paragraph([why, suggestion(id, records)])

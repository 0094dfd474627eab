"""What a draft is laid over: a game's built-in content, and how one record of a pack reads on top of it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec import inspect as types

from monumental_gui import catalog
from monumental_gui.content import Content, Part, Problem, Record, built_in
from monumental_gui.content.labels import Values
from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.file import Pack, PackHeading, sections_of
from monumental_gui.content.packs.merge import MergedContent, merged_fields
from monumental_gui.content.packs.schema import SchemaChecker, Table
from monumental_gui.engine.words import Text
from monumental_gui.workshop.shapes import with_defaults


class Key(NamedTuple):
    """A record. Without an id it is a table of numbers, or a section as a whole."""

    section: str
    id: str = ""


class Reading(NamedTuple):
    # Every field, as the built-in content would spell it. A faulty one is as the pack has it.
    values: Values
    # What a game would get of it: None if it is removed, or too faulty to be a record.
    sound: Table | None
    problems: tuple[Problem, ...] = ()


def spelling(table: Values, name: str) -> str:
    """The key by which a pack's table has that name, or would have it."""
    return name if name in table else by_spelling(table).get(folded(name), name)


def says(entry: Values, flag: str) -> bool:
    return entry.get(spelling(entry, flag)) is True


class Ours:
    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        self.game = parts[0].id
        self.content = built_in(*parts)
        self.sections = sections_of(parts)
        self.keys = dict.fromkeys(key for section in self.sections for key in self._keys_of(section))
        # The last reading of each, with the entry that it was made from.
        self._readings: dict[Key, tuple[Table | None, Reading]] = {}

    def has_records(self, section: str) -> bool:
        return issubclass(self.sections[section], Record)

    def fields(self, key: Key) -> Table:
        """Empty for what we do not have."""
        section: Table = self.content.data.get(key.section, {})
        return section.get(key.id, {}) if key.id else section

    def values(self, key: Key) -> Values:
        return with_defaults(self.sections[key.section], self.fields(key))

    def read(self, key: Key, entry: Table | None, pictures: Mapping[str, bytes]) -> Reading:
        """`entry` is what a pack says of it. A draft never changes one, so the same entry reads the same."""
        last = self._readings.get(key)
        if last is None or last[0] is not entry:
            reading = self._untouched(key) if entry is None else self._lay(key, entry, pictures)
            last = self._readings[key] = entry, reading
        return last[1]

    def _keys_of(self, section: str) -> list[Key]:
        ids = self.content.data.get(section, ()) if self.has_records(section) else [""]
        return [Key(section, id) for id in ids]

    def _untouched(self, key: Key) -> Reading:
        return Reading(self.values(key), self.fields(key) if key in self.keys else None)

    def _lay(self, key: Key, entry: Table, pictures: Mapping[str, bytes]) -> Reading:
        """By the reader of packs itself, so that the Workshop and a game never disagree."""
        section, id = key
        struct = self.sections[section]
        ours = self.fields(key)
        under = {id: ours} if id and ours else ours
        merged = MergedContent(Content({section: under}), self.parts)
        merged.lay(Pack("", PackHeading(), {section: {id: entry} if id else entry}, [], [], pictures))
        sound = merged.data[section].get(id) if id else merged.data[section]
        if not merged.findings:
            # A game knows a picture by its key, and the pack by its name.
            named = {"picture": entry.get(spelling(entry, "picture"), "")}
            return Reading(with_defaults(struct, (sound or ours) | named), sound)
        shown = _as_written(entry, {} if says(entry, "replace") else ours, struct)
        problems = tuple(finding.problem for finding in merged.findings)
        return Reading(with_defaults(struct, shown), sound, problems)


class _Forgiving(SchemaChecker):
    """Respells what it can, and keeps the rest as it is."""

    def refuse(self, field: str, problem: Text) -> None:
        """Nothing is left out for being wrong."""

    def value(self, value: Any, kind: types.Type, field: str) -> Any:
        if isinstance(kind, types.CollectionType) and isinstance(value, list):
            return [self.value(item, kind.item_type, field) for item in value]
        fitted = super().value(value, kind, field)
        return value if fitted is None else fitted


def _as_written(entry: Table, under: Table, struct: type[Struct]) -> Table:
    written = _Forgiving({}).fields(entry, struct)
    tables = {name: value for name, value in written.items() if isinstance(value, dict)}
    return merged_fields(under, tables, struct) | {
        name: value for name, value in written.items() if name not in tables
    }


def place_of(record: Record) -> tuple[str, Key]:
    """Its game, and its key there."""
    return next(
        (game, Key(section, record.id))
        for game in catalog.GAMES
        for section, struct in ours_of(game).sections.items()
        if type(record) is struct
    )


def ours_of(game: str) -> Ours:
    return _ours(*catalog.parts_of(game))


_ours = cache(Ours)

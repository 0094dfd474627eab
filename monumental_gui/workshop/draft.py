"""A pack while it is being edited."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count
from typing import Any, Literal, Self

from msgspec import Struct, ValidationError, structs

from monumental_gui.content import Content
from monumental_gui.content.labels import Values, labels_of
from monumental_gui.content.names import ID, by_spelling, folded
from monumental_gui.content.packs.file import FORMAT, PackHeading
from monumental_gui.content.packs.newcomers import ids_known_in
from monumental_gui.content.packs.picture_names import PictureNames
from monumental_gui.content.packs.schema import SchemaChecker, Table, counts_from_zero, fields_of
from monumental_gui.content.pictures import hold
from monumental_gui.engine import from_data
from monumental_gui.workshop.ours import Key, Ours, Reading, ours_of, says, spelling
from monumental_gui.workshop.shapes import form_of

# The keys that lead to something in a pack, as its file spells them.
Trail = tuple[str, ...]
Status = Literal["ours", "changed", "new", "removed"]

_LONGEST_STEM = 50
INVENTED = {"origin": "original"}


@dataclass(frozen=True)
class Draft:
    """It never changes: each edit gives a new one that shares the rest, so undo only keeps the old ones.

    It says only what differs from ours. `workshop/document.py` writes that into the text that it began as.
    """

    ours: Ours
    source: str
    # What its file would say, spelling and faults included.
    tables: Table
    pictures: Mapping[str, bytes]

    @classmethod
    def blank(cls, game: str) -> Self:
        source = f'[pack]\nformat = {FORMAT}\ngame = "{game}"\n'
        return cls(ours_of(game), source, {"pack": {"format": FORMAT, "game": game}}, {})

    # Reading

    @cached_property
    def heading(self) -> PackHeading:
        checker = SchemaChecker({})
        given = checker.table(self.tables.get(spelling(self.tables, "pack"), {}), "")
        return PackHeading(**checker.fields(given, PackHeading))

    @cached_property
    def trails(self) -> dict[Key, Trail]:
        """Where the pack speaks of each record that it touches."""
        sections = by_spelling(self.ours.sections)
        found: dict[Key, Trail] = {}
        for name, table in self.tables.items():
            section = sections.pop(folded(name), None)
            if section is None or not isinstance(table, dict):
                continue
            if not self.ours.has_records(section):
                found[Key(section)] = (name,)
                continue
            ids = by_spelling(self.ours.content.data.get(section, ()))
            for id, entry in table.items():
                if isinstance(entry, dict) and ID.fullmatch(plain := folded(id)):
                    found.setdefault(Key(section, ids.get(plain, plain)), (name, id))
        return found

    @cached_property
    def keys(self) -> list[Key]:
        """Ours, the removed ones too, and the pack's own."""
        return list({**self.ours.keys, **self.trails})

    @cached_property
    def content(self) -> Content:
        """What a game would get, less what is too faulty to read."""
        data = {section: dict(entries) for section, entries in self.ours.content.data.items()}
        for key in self.trails:
            sound = self.read(key).sound
            if sound is None:
                data.get(key.section, {}).pop(key.id, None)
            elif key.id:
                data.setdefault(key.section, {})[key.id] = sound
            else:
                data[key.section] = sound
        whole = Content(data)
        if self.heading.only_my_cards:
            return self.ours.parts[0].with_only_cards(whole, self.trails) or whole
        return whole

    @cached_property
    def pictures_in_use(self) -> dict[str, bytes]:
        if not self.pictures:
            return {}
        names = PictureNames(self.pictures, {})
        files = (names.file_for(str(self.values(key).get("picture", ""))) for key in self.trails)
        return {file: self.pictures[file] for file in files if file}

    def __contains__(self, key: Key) -> bool:
        return key in self.ours.keys or key in self.trails

    def struct(self, key: Key) -> type[Struct]:
        return self.ours.sections[key.section]

    def entry(self, key: Key) -> Table | None:
        """What the pack says of it."""
        if key not in self.trails:
            return None
        entry = self.tables
        for name in self.trails[key]:
            entry = entry[name]
        return entry

    def read(self, key: Key) -> Reading:
        return self.ours.read(key, self.entry(key), self.pictures)

    def values(self, key: Key) -> Values:
        return self.read(key).values

    def status(self, key: Key) -> Status:
        entry = self.entry(key)
        if key not in self.ours.keys:
            return "new"
        if entry and key.id and says(entry, "remove"):
            return "removed"
        return "changed" if entry and self.differences(key) else "ours"

    def differences(self, key: Key) -> list[str]:
        """The fields in which one of our records is no longer ours."""
        if key not in self.ours.keys or key not in self.trails:
            return []
        struct = self.struct(key)
        values = self.values(key)
        names = [
            name
            for name, ours in self.ours.values(key).items()
            if not _same(struct, name, values[name], ours)
        ]
        # Any other change makes it `original`.
        return [name for name in names if name != "origin"] or names

    # Editing

    def changed(self, key: Key, changes: Values) -> Self:
        """With other values in some fields of a record."""
        values = {**self.values(key), **changes}
        entry = dict(self.entry(key) or {})
        if key in self.ours.keys and not says(entry, "replace"):
            ours = self.ours.values(key)
            # TOML has no word for nothing, so only a record that starts afresh can lose such a field.
            if any(value is None and ours[name] is not None for name, value in changes.items()):
                return self._with_entry(key, {"replace": True, **self._in_full(key, values | INVENTED)})
            said = {name: self._difference(key, name, value) for name, value in changes.items()}
        else:
            said = {name: self._in_full(key, values).get(name) for name in changes}
        for name, value in said.items():
            if value is None:
                entry.pop(spelling(entry, name), None)
            else:
                entry[spelling(entry, name)] = value
        return self._with_entry(key, entry)

    def with_picture(self, key: Key, picture: bytes) -> Self:
        """No name is ever given to two pictures, so whatever names one keeps its meaning."""
        name = f"{key.id}-{hold(picture)[:8]}.jpg"
        return replace(self, pictures={**self.pictures, name: picture}).changed(key, {"picture": name})

    def added(self, section: str, values: Values) -> tuple[Self, Key]:
        """With a new record, whose id is made from its name."""
        key = self._free_key(section, str(values.get("name") or values.get("kind") or ""))
        return self._with_entry(key, self._in_full(key, values)), key

    def removed(self, key: Key) -> Self:
        """Without the record, nor any mention of it in a deck or a list, nor what goes by its id."""
        draft = self._with_entry(key, {"remove": True} if key in self.ours.keys else {})
        for other in draft.keys:
            if draft.status(other) == "removed":
                continue
            if other.id == key.id and labels_of(draft.struct(other)).shares_ids_with == key.section:
                draft = draft.removed(other)
            elif changes := self._without_mention(other, key):
                draft = draft.changed(other, changes)
        return draft

    def reset(self, key: Key) -> Self:
        """With one of our records as we have it."""
        return self._with_entry(key, {})

    def apart_from_ours(self, key: Key) -> Self:
        """Our record of that id is left out. If the pack has one, that owes nothing to ours."""
        entry = self.entry(key)
        if entry is None:
            return self._with_entry(key, {"remove": True})
        return (
            self
            if says(entry, "remove")
            else self._with_entry(key, entry | {spelling(entry, "replace"): True})
        )

    def without(self, trail: Trail) -> Self:
        return replace(self, tables=_with(self.tables, trail, None))

    def claimed(self, key: Key) -> Self:
        """The pack names the record even if it changes nothing, so that "Only my cards" keeps it."""
        return self if key in self.trails else self._with_entry(key, {"name": self.values(key)["name"]})

    def with_only_my_cards(self, is_on: bool) -> Self:
        return self._with_heading("only_my_cards", is_on or None)

    def _with_heading(self, field: str, value: object) -> Self:
        heading = spelling(self.tables, "pack")
        table = self.tables.get(heading, {})
        if not isinstance(table, dict):
            return self
        return replace(self, tables=_with(self.tables, (heading, spelling(table, field)), value))

    def _with_entry(self, key: Key, entry: Table) -> Self:
        trail = self.trails.get(key) or (spelling(self.tables, key.section), *filter(None, [key.id]))
        draft = replace(self, tables=_with(self.tables, trail, entry or None))
        if entry and key in self.trails:
            # No record has come or gone, and finding them all anew would slow every key.
            vars(draft)["trails"] = self.trails
        return draft if self._is_as_old_as_the_pack(key) else draft._with_heading("format", FORMAT)

    def _is_as_old_as_the_pack(self, key: Key) -> bool:
        """Any other record could be taken for a clash with one of ours, as docs/packs.md tells."""
        if not key.id or self.heading.format == FORMAT:
            return True
        return key.id in ids_known_in(self.heading.format).get(self.ours.game, {}).get(key.section, ())

    def _difference(self, key: Key, name: str, value: Any) -> Any:
        """What a pack has to say to give one of our fields that value. None for nothing."""
        struct = self.struct(key)
        ours = self.ours.values(key)[name]
        if counts_from_zero(fields_of(struct)[name].type):
            counts = {id: value.get(id, 0) for id in ours | value if value.get(id, 0) != ours.get(id, 0)}
            return counts or None
        if name == "origin" and self.differences(key) not in ([], ["origin"]):
            return value
        return None if _same(struct, name, value, ours) else value

    def _in_full(self, key: Key, values: Values) -> Table:
        """All but the defaults. A cost of 0 is spelt out, since one that is left out looks like a slip."""
        return {
            name: values[name]
            for name, field in form_of(self.struct(key)).items()
            if values[name] != field.default or (type(values[name]) is int and field.label.when(values))
        }

    def _free_key(self, section: str, name: str) -> Key:
        """Heroes and Monsters may share an id with nothing, so none is given twice."""
        shared = labels_of(self.ours.sections[section]).shares_ids_with
        taken = {key.id for key in self.keys if key.section != shared}
        letters = "".join(sign if ID.fullmatch(sign) else " " for sign in folded(name))
        stem = folded(letters[:_LONGEST_STEM]) or folded(section)
        ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return Key(section, next(id for id in ids if id not in taken))

    def _without_mention(self, holder: Key, gone: Key) -> Table:
        changes: Table = {}
        for name, field in form_of(self.struct(holder)).items():
            if field.label.refers_to == gone.section:
                match self.values(holder)[name]:
                    case dict(counts) if gone.id in counts:
                        changes[name] = {id: n for id, n in counts.items() if id != gone.id}
                    case list(ids) if gone.id in ids:
                        changes[name] = [id for id in ids if id != gone.id]
        return changes


def _with(table: Table, trail: Trail, value: Any) -> Table:
    """A copy with that value there. None takes it out, and so any table that this leaves empty."""
    name, *rest = trail
    if rest:
        inner = table.get(name)
        value = _with(inner if isinstance(inner, dict) else {}, tuple(rest), value) or None
    if value is None:
        return {key: kept for key, kept in table.items() if key != name}
    return table | {name: value}


@cache
def _types_of(struct: type[Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in structs.fields(struct)}


def _same(struct: type[Struct], name: str, one: Any, other: Any) -> bool:
    """A default inside an effect is the same whether or not it is spelt out."""
    if one == other or not isinstance(one, list | dict):
        return bool(one == other)
    kind = _types_of(struct)[name]
    try:
        return bool(from_data(one, kind) == from_data(other, kind))
    except ValidationError:
        return False

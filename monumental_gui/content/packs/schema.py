"""Fitting what a pack says to the types of the records: respelling what is clear, reporting the rest.

msgspec stops at the first fault and knows one spelling, so this walks its description of the types.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any, cast

from msgspec import Struct, ValidationError
from msgspec import inspect as types

from monumental_gui.content.library import Record
from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.errors import MOST_ERRORS
from monumental_gui.engine import Family, from_data, snake_case, unknown

MOST_ITEMS = 100
MOST_TEXT_LENGTH = 4000

Table = dict[str, Any]


@cache
def fields_of(struct: type[Struct]) -> dict[str, types.Field]:
    """What a pack can say of it. A record's id is its key."""
    described = cast("types.StructType", types.type_info(struct))
    hidden = "id" if issubclass(struct, Record) else None
    return {field.encode_name: field for field in described.fields if field.name != hidden}


def counts_from_zero(kind: types.Type) -> bool:
    """Whether it is a table of counts, as a deck is, and not one of amounts, as a yield is."""
    return isinstance(kind, types.DictType) and getattr(kind.value_type, "ge", None) == 0


def shown(value: object) -> str:
    """A value, short enough for a message."""
    match value:
        case dict():
            return "a table"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**12:
            return "so large a number"
        case str():
            return repr(_clipped(value))
    return str(value)


def _clipped(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:60]}…"


def _inside(field: str, key: str) -> str:
    return f"{field}.{_clipped(key)}" if field else _clipped(key)


class SchemaChecker:
    """Its methods return the value as the built-in content would spell it, and add to `problems`."""

    def __init__(self, ids: Mapping[str, str]) -> None:
        self._ids = ids
        # Each with the path of its field, such as "use[2].resources".
        self.problems: list[tuple[str, str]] = []

    def refuse(self, field: str, problem: str) -> None:
        self.problems.append((field, problem))

    def id(self, name: str) -> str:
        return self._ids.get(folded(name), folded(name))

    def word(self, name: str, known: Iterable[str], what: str, field: str) -> str | None:
        spellings = by_spelling(known)
        word = spellings.get(folded(name))
        if word is None and len(self.problems) < MOST_ERRORS:
            self.refuse(field, unknown(what, _clipped(name), spellings.values()))
        return word

    def table(self, value: Any, field: str) -> Table:
        """Its entries, if it is a table. Of two spellings of one key, the first is kept."""
        if not isinstance(value, dict):
            self.refuse(field, f"needs a table, not {shown(value)}")
            return {}
        first: dict[str, str] = {}
        for key in value:
            if (other := first.setdefault(folded(key), key)) != key:
                same = "differ only in letter case, accents or separators, so they are the same; keep one"
                self.refuse(field, f"the keys {shown(other)} and {shown(key)} {same}")
        return {key: value[key] for key in first.values()}

    def fields(self, given: Table, struct: type[Struct], field: str = "", also: Iterable[str] = ()) -> Table:
        """Those of the given fields that are sound. `also` are keys that the caller has taken out."""
        known, sound = fields_of(struct), {}
        for key, value in islice(given.items(), MOST_ERRORS):
            if name := self.word(key, (*known, *also), "field", _inside(field, key)):
                before = len(self.problems)
                fitted = self.value(value, known[name].type, _inside(field, name))
                if len(self.problems) == before:
                    sound[name] = fitted
        return sound

    def value(self, value: Any, kind: types.Type, field: str) -> Any:
        match kind:
            case types.Metadata(extra={"id": True}) if isinstance(value, str):
                return self.id(_clipped(value))
            case types.Metadata(extra={"words": words}):
                return self.word(value if isinstance(value, str) else shown(value), words(), "value", field)
            case types.Metadata(type=types.StrType() as text, extra_json_schema={"description": wanted}):
                return self._text(value, text, field, wanted)
            case types.Metadata():
                return self.value(value, kind.type, field)
            case types.StrType():
                return self._text(value, kind, field, f"text of the form {kind.pattern}")
            case types.IntType():
                return self._number(value, kind, field)
            case types.BoolType() if not isinstance(value, bool):
                return self.refuse(field, f"needs true or false, not {shown(value)}")
            case types.LiteralType():
                return self._literal(value, kind, field)
            case types.CollectionType():
                return self._list(value, kind, field)
            case types.DictType():
                return self._mapping(value, kind, field)
            case types.UnionType():
                return self._union(value, kind, field)
            case types.StructType():
                return self._struct(value, kind.cls, field)
            case types.CustomType(cls=family) if issubclass(family, Family):
                what = snake_case(family.__name__)
                return self._member(value, family.tag_field, family.members(), what, field)
        return value

    def _text(self, value: Any, kind: types.StrType, field: str, wanted: str) -> Any:
        least, most = kind.min_length or 0, kind.max_length or MOST_TEXT_LENGTH
        if not isinstance(value, str):
            return self.refuse(field, f"needs text in quotes, not {shown(value)}")
        if kind.pattern:
            for text in (value, folded(value)):
                if re.search(kind.pattern, text):
                    return text
            return self.refuse(field, f"needs {wanted}, not {shown(value)}")
        if len(value) > most:
            return self.refuse(field, f"has {len(value):,} characters, and the limit is {most:,}")
        if len(value.strip()) < least:
            return self.refuse(field, "cannot be empty")
        if control := re.search(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", value):
            return self.refuse(field, f"holds the control character {control[0]!r}")
        return value

    def _number(self, value: Any, kind: types.IntType, field: str) -> Any:
        if isinstance(value, str) and re.fullmatch(r" *[+-]?\d{1,9} *", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        least, most = -9999 if kind.ge is None else kind.ge, 9999 if kind.le is None else kind.le
        if type(value) is not int or not least <= value <= most:
            return self.refuse(field, f"needs a whole number from {least} to {most}, not {shown(value)}")
        if value % (kind.multiple_of or 1):
            return self.refuse(field, f"needs a multiple of {kind.multiple_of}, not {value}")
        return value

    def _literal(self, value: Any, kind: types.LiteralType, field: str) -> Any:
        allowed = {str(word): word for word in kind.values}
        word = self.word(value if isinstance(value, str) else shown(value), allowed, "value", field)
        return allowed.get(str(word))

    def _list(self, value: Any, kind: types.CollectionType, field: str) -> Any:
        least, most = kind.min_length or 0, kind.max_length or MOST_ITEMS
        if not isinstance(value, list):
            return self.refuse(field, f"needs a list in square brackets, not {shown(value)}")
        if not least <= len(value) <= most:
            wanted = least if least == most else f"{least} to {most}"
            return self.refuse(field, f"needs {wanted} entries, not {len(value)}")
        return [self.value(item, kind.item_type, f"{field}[{place}]") for place, item in enumerate(value, 1)]

    def _mapping(self, value: Any, kind: types.DictType, field: str) -> Any:
        if len(entries := self.table(value, field)) > MOST_ITEMS:
            return self.refuse(field, f"has {len(entries):,} entries, and the limit is {MOST_ITEMS}")
        # An amount of nothing is the same as no entry.
        skips_zero = getattr(kind.value_type, "ge", None) == 1
        fitted = {}
        for key, item in entries.items():
            name = self.value(key, kind.key_type, _inside(field, key))
            if not (skips_zero and type(item) is int and item == 0):
                fitted[name] = self.value(item, kind.value_type, _inside(field, key))
        return fitted

    def _union(self, value: Any, kind: types.UnionType, field: str) -> Any:
        options = [option for option in kind.types if not isinstance(option, types.NoneType)]
        structs = [option for option in options if isinstance(option, types.StructType)]
        if len(structs) > 1 and isinstance(value, dict):
            members = {str(struct.tag): struct.cls for struct in structs}
            return self._member(value, str(structs[0].tag_field), members, "kind", field)
        before = len(self.problems)
        for option in options:
            del self.problems[before:]
            fitted = self.value(value, option, field)
            if len(self.problems) == before:
                return fitted
        return None

    def _member(
        self, value: Any, tag_field: str, members: Mapping[str, type[Struct]], what: str, field: str
    ) -> Any:
        if not isinstance(value, dict):
            return self.refuse(field, f'needs a table such as {{ {tag_field} = "…" }}, not {shown(value)}')
        given = self.table(value, field)
        name = given.pop(by_spelling(given).get(tag_field, tag_field), None)
        if not isinstance(name, str):
            return self.refuse(field, f'needs {tag_field} = "…", which names the {what}')
        tag = self.word(name, members, what, _inside(field, tag_field))
        return tag and {tag_field: tag} | self._struct(given, members[tag], field)

    def _struct(self, value: Any, struct: type[Struct], field: str) -> Table:
        before = len(self.problems)
        given = self.table(value, field)
        fitted = self.fields(given, struct, field)
        if isinstance(value, dict) and (lacking := missing(struct, given)):
            self.refuse(field, f"lacks {lacking}")
        if len(self.problems) == before:
            self.built(fitted, struct, field)
        return fitted

    def built(self, fields: Table, struct: type[Struct], field: str = "") -> Struct | None:
        """The record itself, which may have checks of its own."""
        try:
            return from_data(fields, struct)
        except ValidationError as error:
            self.refuse(field, str(error))
            return None


def missing(struct: type[Struct], given: Iterable[str]) -> str:
    """The required fields that are not among those given, in words."""
    named = by_spelling(given)
    required = (name for name, field in fields_of(struct).items() if field.required)
    return ", ".join(f"`{name}`" for name in required if folded(name) not in named)

"""Fitting what a pack says to the types of the records: respelling what is clear, reporting the rest.

msgspec stops at the first error and knows one spelling, so this walks its description of the types.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from itertools import islice
from typing import Any, cast

from msgspec import Struct, ValidationError
from msgspec import inspect as types

from monumental_gui.content.library import Record
from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.errors import MOST_ERRORS
from monumental_gui.engine import Family, from_data
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import Message, Text, message, plural

MOST_ITEMS = 100
MOST_TEXT_LENGTH = 4000

Table = dict[str, Any]

_UNKNOWN_KIND = message("Unknown kind {name}.")
# By the name of a family.
_UNKNOWN_MEMBER = {"Effect": message("Unknown effect {name}."), "Ability": message("Unknown ability {name}.")}


@cache
def fields_of(struct: type[Struct]) -> dict[str, types.Field]:
    """What a pack can say of it. A record's id is its key."""
    described = cast("types.StructType", types.type_info(struct))
    hidden = "id" if issubclass(struct, Record) else None
    return {field.encode_name: field for field in described.fields if field.name != hidden}


def counts_from_zero(kind: types.Type) -> bool:
    """Whether it is a table of counts, as a deck is, and not one of amounts, as a yield is."""
    return isinstance(kind, types.DictType) and getattr(kind.value_type, "ge", None) == 0


def shown(value: object) -> Text:
    """A value, short enough for a message."""
    match value:
        case dict():
            return message("a table")
        case list():
            return message("a list")
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**12:
            return message("so large a number")
        case str():
            return repr(_clipped(value))
    return str(value)


def _clipped(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:60]}…"


def _inside(field: str, key: str) -> str:
    return f"{field}.{_clipped(key)}" if field else _clipped(key)


def _why_wrong_length(length: int, least: int, most: int) -> Message:
    if least == most:
        return plural(
            "Needs {n} entry, not {length}.", "Needs {n} entries, not {length}.", most, length=length
        )
    return plural(
        "Needs {least} to {n} entry, not {length}.",
        "Needs {least} to {n} entries, not {length}.",
        most,
        least=least,
        length=length,
    )


class SchemaChecker:
    """Its methods return the value as the built-in content would spell it, and add to `problems`."""

    def __init__(self, ids: Mapping[str, str]) -> None:
        self._ids = ids
        # Each with the path of its field, such as "use[2].resources".
        self.problems: list[tuple[str, Text]] = []

    def refuse(self, field: str, problem: Text) -> None:
        self.problems.append((field, problem))

    def id(self, name: str) -> str:
        return self._ids.get(folded(name), folded(name))

    def word(self, name: str, known: Collection[str], unknown: Message, field: str) -> str | None:
        if name in known:
            return name
        spellings = by_spelling(known)
        word = spellings.get(folded(name))
        if word is None and len(self.problems) < MOST_ERRORS:
            self.refuse(field, why_unknown(unknown, _clipped(name), spellings.values()))
        return word

    def table(self, value: Any, field: str) -> Table:
        """Its entries, if it is a table. Of two spellings of one key, the first is kept."""
        if not isinstance(value, dict):
            self.refuse(field, message("Needs a table, not {value}.", value=shown(value)))
            return {}
        first: dict[str, str] = {}
        for key in value:
            if (other := first.setdefault(folded(key), key)) != key:
                why = message(
                    "The keys {first} and {second} differ only in letter case, accents or separators, "
                    "so they are the same; keep one.",
                    first=shown(other),
                    second=shown(key),
                )
                self.refuse(field, why)
        return {key: value[key] for key in first.values()}

    def fields(self, given: Table, struct: type[Struct], field: str = "", also: Iterable[str] = ()) -> Table:
        """Those of the given fields that are sound. `also` are keys that the caller has taken out."""
        known = fields_of(struct)
        sound = {}
        for key, value in islice(given.items(), MOST_ERRORS):
            if name := self.word(key, (*known, *also), message("Unknown field {name}."), _inside(field, key)):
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
                return self._one_of(value, words(), field)
            case types.Metadata(type=types.StrType() as text, extra={"why_wrong": why_wrong}):
                return self._text(value, text, field, why_wrong)
            case types.Metadata():
                return self.value(value, kind.type, field)
            case types.StrType():
                return self._text(value, kind, field)
            case types.IntType():
                return self._number(value, kind, field)
            case types.BoolType() if not isinstance(value, bool):
                return self.refuse(field, message("Needs true or false, not {value}.", value=shown(value)))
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
                unknown = _UNKNOWN_MEMBER.get(family.__name__, _UNKNOWN_KIND)
                return self._member(value, family.tag_field, family.members(), unknown, field)
        return value

    def _text(
        self, value: Any, kind: types.StrType, field: str, why_wrong: Callable[[Text], Text] | None = None
    ) -> Any:
        """`why_wrong` puts the pattern into words, for a value that does not fit it."""
        least = kind.min_length or 0
        most = kind.max_length or MOST_TEXT_LENGTH
        if not isinstance(value, str):
            return self.refuse(field, message("Needs text in quotes, not {value}.", value=shown(value)))
        if kind.pattern:
            for text in (value, folded(value)):
                if re.search(kind.pattern, text):
                    return text
            if why_wrong:
                return self.refuse(field, why_wrong(shown(value)))
            why = message(
                "Needs text of the form {form}, not {value}.", form=kind.pattern, value=shown(value)
            )
            return self.refuse(field, why)
        if len(value) > most:
            why = plural(
                "Has {n:,} character, and the limit is {most:,}.",
                "Has {n:,} characters, and the limit is {most:,}.",
                len(value),
                most=most,
            )
            return self.refuse(field, why)
        if len(value.strip()) < least:
            return self.refuse(field, message("Cannot be empty."))
        if control := re.search(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", value):
            return self.refuse(field, message("Holds the control character {sign}.", sign=shown(control[0])))
        return value

    def _number(self, value: Any, kind: types.IntType, field: str) -> Any:
        if isinstance(value, str) and re.fullmatch(r" *[+-]?\d{1,9} *", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        least = -9999 if kind.ge is None else kind.ge
        most = 9999 if kind.le is None else kind.le
        if type(value) is not int or not least <= value <= most:
            why = message(
                "Needs a whole number from {least} to {most}, not {value}.",
                least=least,
                most=most,
                value=shown(value),
            )
            return self.refuse(field, why)
        if value % (kind.multiple_of or 1):
            why = message("Needs a multiple of {step}, not {value}.", step=kind.multiple_of, value=value)
            return self.refuse(field, why)
        return value

    def _literal(self, value: Any, kind: types.LiteralType, field: str) -> Any:
        allowed = {str(word): word for word in kind.values}
        return allowed.get(str(self._one_of(value, allowed, field)))

    def _one_of(self, value: Any, words: Collection[str], field: str) -> str | None:
        name = value if isinstance(value, str) else str(shown(value))
        return self.word(name, words, message("Unknown value {name}."), field)

    def _list(self, value: Any, kind: types.CollectionType, field: str) -> Any:
        least = kind.min_length or 0
        most = kind.max_length or MOST_ITEMS
        if not isinstance(value, list):
            return self.refuse(
                field, message("Needs a list in square brackets, not {value}.", value=shown(value))
            )
        if not least <= len(value) <= most:
            return self.refuse(field, _why_wrong_length(len(value), least, most))
        return [self.value(item, kind.item_type, f"{field}[{place}]") for place, item in enumerate(value, 1)]

    def _mapping(self, value: Any, kind: types.DictType, field: str) -> Any:
        if len(entries := self.table(value, field)) > MOST_ITEMS:
            why = plural(
                "Has {n:,} entry, and the limit is {most}.",
                "Has {n:,} entries, and the limit is {most}.",
                len(entries),
                most=MOST_ITEMS,
            )
            return self.refuse(field, why)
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
            return self._member(value, str(structs[0].tag_field), members, _UNKNOWN_KIND, field)
        before = len(self.problems)
        for option in options:
            del self.problems[before:]
            fitted = self.value(value, option, field)
            if len(self.problems) == before:
                return fitted
        return None

    def _member(
        self, value: Any, tag_field: str, members: Mapping[str, type[Struct]], unknown: Message, field: str
    ) -> Any:
        example = f'{tag_field} = "…"'
        if not isinstance(value, dict):
            why = message(
                "Needs a table such as {{ {example} }}, not {value}.", example=example, value=shown(value)
            )
            return self.refuse(field, why)
        given = self.table(value, field)
        name = given.pop(by_spelling(given).get(tag_field, tag_field), None)
        if not isinstance(name, str):
            return self.refuse(field, message("Needs {example}, which says what it is.", example=example))
        tag = self.word(name, members, unknown, _inside(field, tag_field))
        return tag and {tag_field: tag} | self._struct(given, members[tag], field)

    def _struct(self, value: Any, struct: type[Struct], field: str) -> Table:
        before = len(self.problems)
        given = self.table(value, field)
        fitted = self.fields(given, struct, field)
        if isinstance(value, dict) and (lacking := missing(struct, given)):
            self.refuse(field, message("Lacks {fields}.", fields=lacking))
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

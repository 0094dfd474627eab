"""The forms of records and words, derived from their types and their labels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct, ValidationError
from msgspec import inspect as types

from monumental_gui.content.labels import Label, Labels, Values, labels_of
from monumental_gui.content.packs.schema import MOST_ITEMS, MOST_TEXT_LENGTH, fields_of
from monumental_gui.engine import Family, from_data, snake_case, to_data
from monumental_gui.engine.words import Message, Text, capitalized

_MOST_NUMBER = 9999


@dataclass(frozen=True)
class Number:
    allowed: range


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class Typed:
    longest: int


@dataclass(frozen=True)
class Glyph:
    pass


@dataclass(frozen=True)
class Photo:
    pass


@dataclass(frozen=True)
class Choice:
    # Asked each time, since a module may have added to a registry.
    names: Callable[[], Mapping[Any, Text]]


@dataclass(frozen=True)
class Reference:
    """The id of a record, in the section that the field's label names."""


@dataclass(frozen=True)
class Counts:
    """So many of each, as in a yield or a deck."""

    of: "Shape"
    amount: Number
    least: int


@dataclass(frozen=True)
class Series:
    of: "Shape"
    least: int
    most: int


@dataclass(frozen=True)
class Group:
    struct: type[Struct]


@dataclass(frozen=True)
class Word:
    """Any member of a family, such as an effect."""

    family: type[Family]

    @property
    def labels(self) -> Labels:
        kind: type = self.family
        return labels_of(kind)


Shape = Number | Flag | Typed | Glyph | Photo | Choice | Reference | Counts | Series | Group | Word


@dataclass(frozen=True, eq=False)
class Field:
    name: str
    label: Label
    shape: Shape
    is_required: bool
    may_be_none: bool
    default: Any


@cache
def form_of(struct: type[Struct]) -> dict[str, Field]:
    """The name comes first, and what all records share comes last."""
    labels = labels_of(struct).fields
    described = fields_of(struct)
    order = dict.fromkeys(name for name in ("name", *labels, *described) if name in described)
    return {name: _field(name, described[name], labels.get(name) or Label(readable(name))) for name in order}


def with_defaults(struct: type[Struct], values: Values) -> dict[str, Any]:
    return {name: values.get(name, field.default) for name, field in form_of(struct).items()}


def is_shown(field: Field, values: Values) -> bool:
    """A field that means nothing is hidden, unless a pack has written something into it."""
    return bool(field.label.when(values)) or values[field.name] != field.default


def readable(code: object) -> str:
    """For what has no label: "camel_raid" gives "Camel raid"."""
    return str(code).replace("_", " ").replace("-", " ").capitalize()


def title_of(struct: type) -> Text:
    return labels_of(struct).title or readable(snake_case(struct.__name__))


def standing_alone(text: Text) -> Text:
    return capitalized(text) if isinstance(text, Message) else text


def sentence_of(word: Word, value: object) -> Text:
    """What a card would say of it. Nothing while it has a fault."""
    try:
        member: Any = from_data(value, word.family)
    except ValidationError:
        return ""
    return standing_alone(member.text())


def title_of_entry(word: Word, value: object) -> Text:
    """For one that has no sentence."""
    tag = str(value.get(word.family.tag_field, "")) if isinstance(value, dict) else ""
    member = word.family.members().get(tag)
    return title_of(member) if member else readable(tag or "?")


def _field(name: str, field: types.Field, label: Label) -> Field:
    kind = field.type
    may_be_none = isinstance(kind, types.UnionType) and kind.includes_none
    if isinstance(kind, types.UnionType):
        kind = next(option for option in kind.types if not isinstance(option, types.NoneType))
    shape = _shape(kind, label, is_required=field.required)
    return Field(name, label, shape, field.required, may_be_none, _default(field))


def _default(field: types.Field) -> Any:
    if field.required:
        return None
    default = to_data(field.default_factory() if field.default is NODEFAULT else field.default)
    return list(default) if isinstance(default, tuple) else default


def _shape(kind: types.Type, label: Label, *, is_required: bool = True) -> Shape:
    match kind:
        case types.Metadata(extra={"words": ids, "title": title}):
            return Choice(lambda: {id: title(id) for id in ids()})
        case types.Metadata(extra={"glyph": True}):
            return Glyph()
        case types.Metadata(extra={"picture": True}):
            return Photo()
        case types.Metadata():
            return _shape(kind.type, label, is_required=is_required)
        case types.LiteralType():
            named = {value: name for value, name in label.names.items() if value in kind.values}
            unnamed = {value: readable(value) for value in kind.values if value not in named}
            return Choice(lambda: named | unnamed)
        case types.StrType() if label.refers_to:
            return Reference()
        case types.StrType() | types.IntType() if label.names:
            return Choice(lambda: label.names)
        case types.StrType():
            return Typed(kind.max_length or MOST_TEXT_LENGTH)
        case types.IntType():
            return Number(label.allowed or _range(kind))
        case types.BoolType():
            return Flag()
        case types.DictType(value_type=types.IntType() as amount):
            allowed = _range(amount)
            return Counts(
                _shape(kind.key_type, label), Number(allowed), int(is_required and 0 not in allowed)
            )
        case types.CollectionType():
            return Series(_shape(kind.item_type, label), kind.min_length or 0, kind.max_length or MOST_ITEMS)
        case types.StructType():
            return Group(kind.cls)
        case types.CustomType(cls=family) if issubclass(family, Family):
            return Word(family)
    raise TypeError(f"The Workshop has no form for {kind}.")


def _range(kind: types.IntType) -> range:
    most = _MOST_NUMBER if kind.le is None else kind.le
    return range(-_MOST_NUMBER if kind.ge is None else kind.ge, most + 1, kind.multiple_of or 1)

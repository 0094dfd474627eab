"""Records to plain data and back, including families that games and modules extend."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar

import msgspec

from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message

T = TypeVar("T")


def snake_case(class_name: str) -> str:
    """A record's tag. Tags are stored in saves and packs, so renaming a class needs a migration."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


class Family:
    """The root of an open set of tagged records: steps, module states, effects.

    msgspec decodes only closed unions. A field typed as a direct subclass of this one is
    decoded by tag instead, so a module adds a member by defining it.
    """

    __slots__ = ()
    tag_field: ClassVar[str] = "type"
    # Not inherited: each base says it for itself.
    is_base: ClassVar[bool] = False

    @classmethod
    def members(cls) -> dict[str, type[msgspec.Struct]]:
        """Every record of the family by tag, but for those that say that they only serve as bases."""
        records = (child for child in descendants(cls) if issubclass(child, msgspec.Struct))
        return {
            str(child.__struct_config__.tag): child for child in records if not vars(child).get("is_base")
        }


def descendants(base: type[T]) -> Iterator[type[T]]:
    for child in base.__subclasses__():
        yield child
        yield from descendants(child)


_members: dict[type[Family], dict[str, type[msgspec.Struct]]] = {}


def _decode_member(family: type, data: Any) -> Any:
    if not issubclass(family, Family):
        raise NotImplementedError(family)
    if not isinstance(data, dict) or not isinstance(tag := data.get(family.tag_field), str):
        raise ValueError(f"Expected a table with a `{family.tag_field}` field")
    if tag not in _members.get(family, ()):
        _members[family] = family.members()
    if tag not in _members[family]:
        raise ValueError(why_unknown(message("Unknown word {name}."), tag, _members[family]))
    return from_data(data, _members[family][tag])


def to_data(record: object) -> Any:
    """The record as lists, dictionaries, strings and numbers."""
    return msgspec.to_builtins(record, str_keys=True)


def from_data(data: Any, record_type: type[T]) -> T:
    """The reverse of `to_data`. Raises `msgspec.ValidationError`."""
    return msgspec.convert(data, record_type, dec_hook=_decode_member, str_keys=True)

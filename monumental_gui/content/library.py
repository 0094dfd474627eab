"""Content is sections of records by id, such as `[cards.workshop]`, or of plain numbers."""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar, cast

from msgspec import Struct

from monumental_gui.engine import from_data
from monumental_gui.engine.words import Text, content_text

T = TypeVar("T")


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An entry of a section. Its `id` is its key there."""

    # In this field, no two records of the section may be equal.
    unique_field: ClassVar[str] = ""

    id: str
    # A published name with our numbers is original.
    origin: Literal["published", "original"] = "original"

    @property
    def title(self) -> Text:
        """Its name, to show."""
        return content_text(getattr(self, "name", self.id))


class Problem(NamedTuple):
    """Why content could not be played. `record` and `field` may be empty."""

    section: str
    record: str
    field: str
    problem: Text


RecordT = TypeVar("RecordT", bound=Record)


class Content:
    """Plain data, which saves carry, and the typed records made from it on first use."""

    def __init__(self, data: dict[str, dict[str, Any]]) -> None:
        self.data = data
        self._derived: dict[object, object] = {}

    def derived(self, key: object, make: Callable[[], T]) -> T:
        """Something costly that follows from the content alone, made once for all its games."""
        if key not in self._derived:
            self._derived[key] = make()
        return cast("T", self._derived[key])

    def records(self, section: str, record_type: type[RecordT]) -> dict[str, RecordT]:
        """A section's records, ordered by id so that the order of a file never changes a game."""
        return self.derived(
            section,
            lambda: {
                id: from_data({**fields, "id": id}, record_type)
                for id, fields in sorted(self.data.get(section, {}).items())
            },
        )

    def clashes(self, section: str, id: str) -> Iterator[Problem]:
        """For a record whose id must be its own: a fault for each other section that has it."""
        for other, entries in self.data.items():
            if other != section and id in entries:
                yield Problem(section, id, "", f"This id is taken in [{other}].")

    def numbers(self, section: str, numbers_type: type[T]) -> T:
        """A section that is one table, such as `[rules]`."""
        return self.derived(section, lambda: from_data(self.data.get(section, {}), numbers_type))


def built_in_files(folder: str) -> dict[str, str]:
    """The text of each TOML file in that folder of `assets/content`, by name."""
    entries = sorted((files("monumental_assets") / "content" / folder).iterdir(), key=str)
    return {file.name: file.read_text(encoding="utf-8") for file in entries if file.name.endswith(".toml")}


@cache
def built_in(*folders: str) -> Content:
    """Every TOML file of those folders of `assets/content`, merged."""
    data: dict[str, dict[str, Any]] = {}
    for folder in folders:
        for text in built_in_files(folder).values():
            for section, entries in tomllib.loads(text).items():
                data.setdefault(section, {}).update(entries)
    return Content(data)

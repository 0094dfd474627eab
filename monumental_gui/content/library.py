"""Content is sections of records by id, such as `[cards.workshop]`, or of plain numbers."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar, cast

from msgspec import Struct

from monumental_gui.content.labels import MODULES, Label, Labels
from monumental_gui.content.names import Id
from monumental_gui.engine import from_data
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import Message, Text, content_text, message

T = TypeVar("T")


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An entry of a section. Its `id` is its key there."""

    # In this field, no two records of the section may be equal.
    unique_field: ClassVar[str] = ""
    # Records that are equal in these fields are drawn from one pool.
    pool_fields: ClassVar[tuple[str, ...]] = ()

    id: str
    # A published name with our numbers is original.
    origin: Literal["published", "original"] = "original"
    # It is in a game only while this module is on.
    module: Id = ""

    labels = Labels(
        name=Label(message("Name")),
        blurb=Label(message("Description"), message("Shown on the set-up screen.")),
        glyph=Label(message("Symbol"), message("Shown if the card has no picture.")),
        module=Label(
            message("Module"),
            message("It is in a game only while this module is on."),
            refers_to=MODULES,
            blank=message("In every game"),
        ),
        origin=Label(
            message("Values"),
            names={"original": message("Invented"), "published": message("As printed in the box")},
        ),
    )

    @property
    def title(self) -> Text:
        """Its name, to show."""
        return content_text(getattr(self, "name", self.id))


class Problem(NamedTuple):
    """Why content could not be played. `record` and `field` may be empty."""

    section: str
    record: str
    field: str
    # Whole sentences. Another record is named in them by a `Quoted` id.
    problem: Text

    def names(self, id: str) -> bool:
        return isinstance(self.problem, Message) and _has_argument(self.problem, Quoted(id))


def _has_argument(text: Message, wanted: object) -> bool:
    return any(
        _has_argument(value, wanted) if isinstance(value, Message) else value == wanted
        for _, value in text.arguments
    )


RecordT = TypeVar("RecordT", bound=Record)


class Content:
    """Plain data, which saves carry, and the typed records made from it on first use."""

    def __init__(self, data: dict[str, dict[str, Any]], packs: tuple[str, ...] = ()) -> None:
        self.data = data
        # The file names of those that were applied.
        self.packs = packs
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

    def modules(self) -> set[str]:
        """Those that records belong to."""
        return self.derived(("modules",), lambda: {_module_of(one) for one in self._entries()} - {""})

    def _entries(self) -> Iterator[object]:
        return (entry for section in self.data.values() for entry in section.values())

    def in_play(self, modules: Iterable[str]) -> "Content":
        """Without the records of any other module."""
        if not (off := frozenset(self.modules().difference(modules))):
            return self

        def kept(section: dict[str, Any]) -> dict[str, Any]:
            return {id: entry for id, entry in section.items() if _module_of(entry) not in off}

        return self.derived(
            off, lambda: self._part({name: kept(section) for name, section in self.data.items()})
        )

    def _part(self, data: dict[str, dict[str, Any]]) -> "Content":
        """It shares the records that have been read already."""
        part = Content(data)
        for section, entries in data.items():
            if isinstance(records := self._derived.get(section), dict):
                part._derived[section] = {id: record for id, record in records.items() if id in entries}
        return part

    def clashes(self, section: str, id: str) -> Iterator[Problem]:
        """For a record whose id must be its own: a problem for each other section that has it."""
        for other, entries in self.data.items():
            if other != section and id in entries:
                yield Problem(section, id, "", message("This id is taken in [{section}].", section=other))

    def numbers(self, section: str, numbers_type: type[T]) -> T:
        """A section that is one table, such as `[rules]`."""
        return self.derived(section, lambda: from_data(self.data.get(section, {}), numbers_type))


def _module_of(entry: object) -> str:
    module = entry.get("module") if isinstance(entry, dict) else None
    return module if isinstance(module, str) else ""

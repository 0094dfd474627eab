"""Open sets of words, which a game fills and its modules add to."""

from collections.abc import Callable
from typing import TypeVar

from msgspec import Meta

from monumental_gui.engine.words import Text

T = TypeVar("T")


class Registry(dict[str, T]):
    """By id, in the order in which they were added. Ids are stored in saves and packs."""

    def add(self, id: str, entry: T) -> None:
        if id in self:
            raise ValueError(f"The id {id!r} is taken.")
        self[id] = entry

    def ids(self) -> list[str]:
        return list(self)

    def only(self, title: Callable[[T], Text]) -> Meta:
        """For a field of the content: `Annotated[str, REGISTRY.only(…)]` lets a pack name only its ids.

        `title` gives what the Workshop's menus call an entry.
        """
        return Meta(extra={"words": self.ids, "title": lambda id: title(self[id])})

"""How a game or a module gets a pack's records into the Workshop's games, and tells how they did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from monumental_gui.content.library import Content, Record
from monumental_gui.engine import Event, Setup
from monumental_gui.engine.words import message

# The section and the id of each record that a pack changes or adds.
Wanted = Sequence[tuple[str, str]]


class Sighting(NamedTuple):
    """A record was there to be taken, or a seat took it."""

    section: str
    id: str
    taker: int | None = None
    # The seat had it from the start.
    is_given: bool = False


@dataclass(frozen=True)
class Showcase:
    """This one suits a part that has nothing to take."""

    # For a game: how many play.
    seats: int = 2

    always_taken = message("Always taken")
    never_taken = message("Never taken")
    seldom_taken = message("Seldom taken")

    def arranged(self, setup: Setup, content: Content, wanted: Wanted) -> Setup:
        """With whatever those records need. Games may take turns at it, by their seeds."""
        return setup

    def bring_up(self, game: Any, wanted: Wanted) -> bool:
        """Swaps them into a game that is dealt and has not begun. False if another deal would show more."""
        return True

    def wait_for(self, game: Any, wanted: Wanted) -> float:
        """How many cards this deal must draw to show them all. Infinite if one is left in the box."""
        return 0

    def sightings(self, game: Any, events: Sequence[Event], wanted: Wanted) -> Iterable[Sighting]:
        """In a game that is over."""
        return ()

    def has_typed_text(self, record: Record) -> bool:
        """For a game, of its modules' records too: whether a person has to resolve some of it by hand."""
        return False


def ids_in(section: str, wanted: Wanted) -> list[str]:
    return [id for its_section, id in wanted if its_section == section]

"""How a game wants its scores shown, in the top bar and at the end."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from monumental_gui.engine import AnyGame, Event
from monumental_gui.engine.words import Text

GameT = TypeVar("GameT", bound=AnyGame)

_PLAIN_GLYPH = "mdi6.star-four-points"


class Column(NamedTuple):
    """A category whose count stands in a seat's tab, under a name of one word."""

    category: str
    name: Text
    glyph: str


class Fact(NamedTuple):
    """Something worth remembering of a finished game, as a sentence."""

    glyph: str
    text: Text


class Scoreboard(Generic[GameT]):
    """The numbers themselves come from the game's `running_scores`."""

    # The columns that every seat has.
    columns: Sequence[Column] = ()
    # Whether the most in a column earns a bonus.
    has_races = False
    # The help's topic on scoring.
    topic = ""

    def own_columns(self, game: GameT, seat: int) -> Sequence[Column]:
        """What only this kind of seat scores in."""
        return ()

    def glyph(self, category: str) -> str:
        return next((column.glyph for column in self.columns if column.category == category), _PLAIN_GLYPH)

    def portrait(self, game: GameT, seat: int) -> str:
        """A picture with a face in its middle. Without one, the seat's emblem is shown."""
        return ""

    def facts(self, game: GameT, events: Sequence[Event], names: Sequence[str]) -> Sequence[Fact]:
        """The most telling first."""
        return ()

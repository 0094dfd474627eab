"""What a game gives the window, and what the window gives it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractItemModel, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.content import Content, MapChoice
from monumental_gui.engine import AnyGame, Event, Option, Setup
from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import ButtonRow, Icon, Item, LogRow, LogView, Offer, RowModel, inset
from monumental_gui.ui.kit.paint.art import Draw
from monumental_gui.ui.table.clock import Clock
from monumental_gui.ui.table.goals.panel import GoalPanel
from monumental_gui.ui.table.recap_view import RecapView
from monumental_gui.ui.table.scoreboard import Scoreboard

GameT = TypeVar("GameT", bound=AnyGame)

# The least room that a table gets: the stage less the two bars.
LEAST_ROOM = QRectF(0, 44, 1366, 632)


class SeatLook(NamedTuple):
    """`name` tells the seat from every other, whatever was typed; `role` is "Greece" or "Hard rival"."""

    name: str
    role: str
    glyph: str
    colour: str


class LogLine(NamedTuple):
    """An event in words, for the log. `mentions` are keys of spots."""

    text: Text
    seat: int | None = None
    mentions: tuple[Hashable, ...] = ()
    glyph: str = ""
    # A heading over the lines that follow.
    divider: bool = False


class Weight(IntEnum):
    """How much a piece of news matters to the viewer."""

    SLIGHT = 1
    PLAIN = 2
    NOTABLE = 3
    GREAT = 4
    # It has cost the viewer something.
    HARMFUL = 5


class News(NamedTuple):
    """A whole sentence of the recap."""

    weight: Weight
    line: LogLine


@dataclass(frozen=True)
class Moment(Generic[GameT]):
    """All that a table may know of the game at one moment."""

    # A copy in which whatever `viewer` has not seen is dealt anew. Its decision is None in a playback.
    game: GameT
    # Whose things are in front: the person deciding, or the last who did. -1 for an onlooker.
    viewer: int
    # The seat that the player has asked to look at by clicking it in the top bar; else the one
    # that is `watched`, or `viewer`.
    inspected: int
    # Whether `viewer` may choose now. If not, `waiting` says why.
    live: bool
    waiting: str
    seats: Sequence[SeatLook]
    # Every event up to this moment, and the last of them that are new since the moment shown before.
    events: Sequence[Event]
    fresh: Sequence[Event]
    # Whether choosing these options in order would be the end of undo.
    ends_undo: Callable[[Sequence[Option]], bool]
    # Why a move that the rules allow is not to be offered, as in a lesson. Empty if it is.
    why_barred: Callable[[Sequence[Option]], str]

    def offer(self, choices: tuple[Option, ...], verb: Text) -> Offer:
        """Of a move that the rules allow."""
        if reason := self.why_barred(choices):
            return Offer(reason=reason)
        return Offer(choices, verb=verb, ends_undo=self.ends_undo(choices))


class GameTable(Item, Generic[GameT]):
    """The part of the stage between the bars. A new one is made for each match.

    An offer's choices are options, which the window chooses one after another; or else one function,
    for something that changes only the view, which the window calls before it presents the table again.
    """

    # What `Score.tie_break` counts, for the score sheet: "Gold and Culture".
    tie_break: Text = ""
    scoreboard: Scoreboard[Any] = Scoreboard()

    def __init__(self, game: GameT, log: QAbstractItemModel) -> None:
        """`game` is for its rules. Subclasses add and place `log_view`, `recap` and any `goals`."""
        super().__init__()
        self.log_view = LogView(log)
        self.recap = RecapView()
        challenge = game.setup.challenge
        self.goals = GoalPanel(game, challenge, self.key_of_subject) if challenge else None

    def present(self, moment: Moment[GameT]) -> None:
        """Fills the models, and starts the animations of the fresh events."""
        raise NotImplementedError

    def enact(self, event: Event) -> None:
        """Shows a fresh event happening, in a beat of its own. The moment after it has been presented."""

    def clock(self, game: GameT) -> Clock:
        """For the top bar."""
        raise NotImplementedError

    def tools(self) -> Sequence[ButtonRow]:
        """The game's own buttons for the top bar."""
        return ()

    def watched(self, game: GameT) -> int | None:
        """The seat to look at while the viewer waits, if not their own."""
        return None

    def prompt(self, moment: Moment[GameT]) -> Text:
        """What the deciding seat is to do. A clause: the window adds its name and the full stop."""
        decision = moment.game.decision
        return str(decision.question.prompt(moment.game)) if decision else ""

    def buttons(self, moment: Moment[GameT]) -> Sequence[ButtonRow]:
        """The game's own buttons for the bottom bar."""
        return ()

    def end_turn(self, moment: Moment[GameT]) -> Offer | None:
        """What the End turn button does; None if this game has no such button."""
        return None

    def left_undone(self, game: GameT) -> Text:
        """Something useful that could still be done before the turn ends, as a sentence; else empty."""
        return ""

    def warning_room(self) -> QRectF:
        """The warning lies in a lower corner of this part of the table."""
        return inset(self.rect, 8, 6)

    def banner_rooms(self) -> Sequence[QRectF]:
        """Where banners may stand. They take the first of the rooms with the fewest things to choose."""
        return [QRectF(0, 0, self.rect.width(), 190)]

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        """None for an event not worth a line. The window writes the dividers for turns."""
        raise NotImplementedError

    def news(self, events: Sequence[Event], moment: Moment[GameT]) -> Iterable[News]:
        """Sums up what has happened since the viewer's last turn. The window puts the weightiest first."""
        return ()

    def mark_news(self, marks: Mapping[Hashable, str]) -> None:
        """Leaves a quiet mark, in a seat's colour, on the spots that the recap mentions."""

    def pauses_at(self, event: Event, game: GameT) -> bool:
        """Whether a playback of the computer's moves should dwell on the game as it is after this event."""
        raise NotImplementedError

    def mid_move(self, game: GameT) -> bool:
        """Whether the decision is a later part of a move, which Esc and Undo take back whole."""
        raise NotImplementedError

    def private(self, game: GameT) -> bool:
        """Whether the deciding seat is shown something that the others must not see."""
        return False

    def back_out(self) -> bool:
        """Esc: drops a selection that has not become a choice yet. True if there was one."""
        return False

    def keys_for(self, game: GameT, choices: Sequence[Option]) -> Sequence[Hashable]:
        """The spots that make this move, for a hint."""
        raise NotImplementedError

    def key_of_subject(self, id: str) -> Hashable:
        """The spot of something that a challenge's goal names, if it can have one."""
        return None

    def score_steps(self, game: GameT, seats: Sequence[SeatLook]) -> Sequence[LogLine]:
        """How the final score came about, listed beside the score sheet."""
        return ()


class CivCard(NamedTuple):
    # What a screen reader says of it.
    words: Text
    draw: Draw


class Civ(NamedTuple):
    id: str
    name: str
    glyph: str
    picture: str
    blurb: str


class ResourceLook(NamedTuple):
    name: str
    icon: Icon


class GameWindow:
    """A game's entry in the catalog."""

    # Behind its set-up and on its curtain.
    backdrop = "title"

    def solo(self) -> tuple[str, ...]:
        """Kinds of seat for a game alone, the player first."""
        raise NotImplementedError

    def table(self, game: Any, log: RowModel[LogRow]) -> GameTable[Any]:
        raise NotImplementedError

    def emblem(self, game: Any, seat: int) -> tuple[str, Text]:
        """The seat's glyph, and what it is called if nobody names it: "Greece", "Athens"."""
        raise NotImplementedError

    def seat_name(self, seat: int) -> Text:
        """What an unnamed seat is called in a game without civilizations."""
        return ""

    def civilizations(self, content: Content) -> Sequence[Civ]:
        """Empty if the game has none."""
        return ()

    def cards_of(self, civ: str, content: Content) -> Sequence[CivCard]:
        """The cards that are that civilization's own, for the set-up screen."""
        return ()

    def maps(self, content: Content, seats: int) -> Sequence[MapChoice]:
        """Empty if the game has none."""
        return ()

    def resources(self) -> Mapping[str, ResourceLook]:
        """What events report as `gains`, in the order of a chart's stack. Empty if the game has none."""
        return {}

    def map_painter(self, bench: Any) -> Any:
        """The Workshop's `MapPainter` on that `Workbench`, for a game that has maps."""
        raise NotImplementedError

    def draw_preview(self, painter: QPainter, rect: QRectF, setup: Setup, content: Content) -> None:
        """The set-up screen's picture of a valid set-up: its map, if it has one."""
        raise NotImplementedError

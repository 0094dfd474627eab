"""What a game supplies for its matches to be reviewed: `JUDGE`, in its `rivals/judge.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from monumental_gui.engine import AnyGame, Event, Option
from monumental_gui.engine.words import Text

# One seat's options, chosen in a row: a whole move, or as much of one as reveals nothing before its last.
Choices = tuple[Option, ...]

GameT = TypeVar("GameT", bound=AnyGame)


class Verdict(Struct, frozen=True, kw_only=True):
    """A move against the best one, in points of the seat's final lead."""

    # What the best line that begins with it gives away, against the best line of all.
    loss: float = 0.0
    # That best line, of which only the first move is sure to be possible, and sentences on what it gains.
    better: tuple[Choices, ...] = ()
    reason: Text = ""
    # Ids of what it gains. Of mistakes that share one, few are named: the costliest.
    missed: frozenset[str] = frozenset()
    # For a move that loses nothing: how far it beats the plausible alternatives, and sentences on why.
    margin: float = 0.0
    merit: Text = ""


class Judge(ABC, Generic[GameT]):
    """It is handed imagined copies only, which it may use up, and gives the same answer every time."""

    # The loss in points that its search may be wrong by, and the one that is a blunder in any position.
    noise: float
    blunder: float
    # Whether it prices a step towards a challenge's goals in points.
    pursues_goals = False

    @abstractmethod
    def chances(self, game: GameT, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
        """Each seat's chance of winning, with `gains` added to the points that those seats may expect.

        The game is never over. It is at a decision, or at `TurnStarted`, when nobody is being asked yet.
        """

    @abstractmethod
    def story(self, before: GameT, after: GameT, events: Sequence[Event]) -> Text:
        """What the active seat of `before` did in its turn, in sentences without a subject."""

    @abstractmethod
    def is_mid_move(self, game: GameT) -> bool:
        """Whether the decision goes on with a move that has been begun, as a conquest's army does."""

    @abstractmethod
    def is_private(self, game: GameT) -> bool:
        """Whether a verdict on the decision could tell other seats what only the deciding one has seen."""

    def takes_typed_text(self, game: GameT, move: Choices) -> bool:
        """Whether the move takes a card whose worth lies in text that only a person can read."""
        return False

    @abstractmethod
    def words(self, game: GameT, move: Choices) -> Text:
        """An instruction, with a capital and no full stop: "Conquer Meadow B1"."""

    def picture(self, game: GameT, move: Choices) -> str:
        """What the move is about, by its name in `assets/art`, such as "wonders/pyramids". Or nothing."""
        return ""

    @abstractmethod
    def weigh(self, game: GameT, move: Choices, sequel: Sequence[Choices], *, deeply: bool) -> Verdict:
        """Every move is weighed quickly, and a few again `deeply`, whose verdict alone needs sentences.

        `sequel` is what the seat went on to do before it learnt anything new: a line worth trying too.
        A quick `margin` may be rough, as it only selects the moves to look at again.
        """

    @abstractmethod
    def follow_up(self, game: GameT) -> Choices:
        """A good next move, to play a better line to its end. Empty once only ending the turn is left."""


AnyJudge = Judge[Any]

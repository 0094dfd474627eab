"""What a review finds. A `decision` counts those made before, so `match.at(decision)` is the position."""

from typing import Literal

from msgspec import Struct

from monumental_gui.engine.words import Message, Text, message_in
from monumental_gui.rivals.judging import Choices

# By seat. They add up to 1.
Chances = tuple[float, ...]
Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

MOST_TURNING_POINTS = 3
# For each seat.
MOST_MISTAKES = 5

GRADES: dict[Grade, Message] = {
    "forced": message_in("grade of a move", "Forced"),
    "best": message_in("grade of a move", "Best"),
    "good": message_in("grade of a move", "Good"),
    "inaccuracy": message_in("grade of a move", "Inaccuracy"),
    "mistake": message_in("grade of a move", "Mistake"),
    "blunder": message_in("grade of a move", "Blunder"),
}


class Turn(Struct, frozen=True):
    """As it begins. Turns in which nobody is asked share their `decision` with the next."""

    decision: int
    round: int
    seat: int
    chances: Chances


class TurningPoint(Struct, frozen=True):
    """A turn in which the chances swung: from `chart.points[turn]` to the next point."""

    turn: int
    # Whose chance rose most, and by how much.
    gainer: int
    swing: float
    # What the turn's own seat did, without a subject: "Conquered Meadow B1 and completed the Pyramids."
    story: Text


class Chart(Struct, frozen=True):
    turns: tuple[Turn, ...]
    # The result, with a shared win split. Of a game under way, the chances as it stands.
    last: Chances
    is_over: bool
    # In the order of the game.
    turning_points: tuple[TurningPoint, ...]

    @property
    def points(self) -> tuple[Chances, ...]:
        """One more than there are turns."""
        return (*(turn.chances for turn in self.turns), self.last)


class WordedMove(Struct, frozen=True):
    choices: Choices
    words: Text


class GradedMove(Struct, frozen=True):
    decision: int
    # An index of the chart's turns. The move may be one that the seat made in another's turn.
    turn: int
    seat: int
    choices: Choices
    words: Text
    grade: Grade
    # What it gave away: in points of the final lead, and in the seat's chance of winning.
    loss: float
    drop: float
    # The seat's chance as the turn began.
    chance: float

    @property
    def is_fault(self) -> bool:
        return self.grade in ("inaccuracy", "mistake", "blunder")


class Mistake(Struct, frozen=True):
    move: GradedMove
    # The better move in words, and what its line gains.
    instead: Text
    reason: Text
    # That line, which can be played on `match.at(move.decision)`, up to where the turn would be ended.
    # In a game under way it stops before it would reveal anything, and so may be empty.
    better: tuple[WordedMove, ...]
    # Of the better move, by its name in `assets/art`, if it has one; and of the move that was made.
    picture: str = ""
    played_picture: str = ""


class BestMove(Struct, frozen=True):
    move: GradedMove
    # The points by which it beat the plausible alternatives.
    margin: float
    reason: Text
    picture: str = ""


class Review(Struct, frozen=True):
    chart: Chart
    # Whose moves are judged: the people's, or if there are none, every seat's that decides.
    seats: tuple[int, ...]
    # Why some or all of their moves are not judged, or nothing.
    withheld: Text = ""
    # What it goes by in a challenge that is not about winning. Otherwise nothing.
    basis: Text = ""
    # From 0 to 1. The moves come in as it rises; the mistakes and the best moves come with 1.
    progress: float = 0.0
    moves: tuple[GradedMove, ...] = ()
    # By seat, and then the costliest first.
    mistakes: tuple[Mistake, ...] = ()
    # At most one for each seat.
    best_moves: tuple[BestMove, ...] = ()

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    def mistakes_of(self, seat: int) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if mistake.move.seat == seat]

"""A seat's score, line by line."""

from msgspec import Struct

from monumental_gui.engine.words import Text


class ScoreLine(Struct, frozen=True):
    """One category: how many things count, their points, and any bonus for having the most."""

    category: str
    title: Text
    count: int
    points: int
    bonus: int = 0


class Score(Struct, frozen=True):
    lines: tuple[ScoreLine, ...]
    tie_break: int = 0

    @property
    def total(self) -> int:
        return sum(line.points + line.bonus for line in self.lines)

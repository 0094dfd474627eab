"""What a challenge's goals can ask for. Each measure knows how it is read off a game, and how it is said."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any

from monumental_gui.engine.challenge import Goal
from monumental_gui.engine.words import Message, Text, listed, message, plural


@dataclass(frozen=True)
class Count:
    """A goal names a number: `wonders = 3`."""

    words: Callable[[int], Message]
    # Of a game and a seat, from what everybody can see.
    number: Callable[[Any, int], int]
    # It never falls, so a goal that is reached stays so, and a ceiling that is broken too.
    grows: bool = False
    # The goal is to stay at or below the number.
    is_ceiling: bool = False
    # The goal names no number, but `true`, which stands for 1.
    is_yes_or_no: bool = False
    # Said instead of "2 of 3".
    figure: Callable[[Any, int], Text] | None = None

    @property
    def never_recovers(self) -> bool:
        return self.is_ceiling and self.grows

    def value(self, game: Any, seat: int, goal: Goal) -> int:
        return self.number(game, seat)

    def text(self, game: Any, goal: Goal) -> Message:
        return self.words(goal.number)


@dataclass(frozen=True)
class Checklist:
    """A goal names things: `hold = ["b2", "c3"]`."""

    # Takes their names as a list.
    words: Callable[[Text], Message]
    # Of all that a goal may name in this game, by id.
    titles: Callable[[Any], Mapping[str, Text]]
    achieved: Callable[[Any, int], Container[str]]
    # What is achieved stays so.
    grows: bool = False
    # What is missed stays so, and the goal is to keep all that the player begins with.
    shrinks: bool = False

    is_ceiling = False
    figure = None

    @property
    def never_recovers(self) -> bool:
        return self.shrinks

    def value(self, game: Any, seat: int, goal: Goal) -> int:
        achieved = self.achieved(game, seat)
        return sum(subject in achieved for subject in goal.subjects)

    def text(self, game: Any, goal: Goal) -> Message:
        titles = self.titles(game)
        return self.words(listed(titles[subject] for subject in goal.subjects))


Measure = Count | Checklist


def _lead(game: Any, seat: int) -> int:
    totals: list[int] = [score.total for score in game.scores()]
    return totals.pop(seat) - max(totals)


def _standing(game: Any, seat: int) -> Message:
    lead = _lead(game, seat)
    if not lead:
        return message("level")
    return message("{n} ahead", n=lead) if lead > 0 else message("{n} behind", n=-lead)


ROUNDS = "rounds"

# Those of every game.
COMMON: dict[str, Measure] = {
    "points": Count(
        lambda n: plural("Score {n} point", "Score {n} points", n),
        lambda game, seat: game.scores()[seat].total,
    ),
    "win": Count(
        lambda n: message("Win the game"),
        lambda game, seat: int(seat in game.winners()),
        is_yes_or_no=True,
        figure=_standing,
    ),
    "lead": Count(lambda n: plural("Win by {n} point", "Win by {n} points", n), _lead, figure=_standing),
    ROUNDS: Count(
        lambda n: message("Be done by round {n}", n=n),
        lambda game, seat: game.state.round,
        grows=True,
        is_ceiling=True,
        figure=lambda game, seat: message("round {n}", n=game.state.round),
    ),
}

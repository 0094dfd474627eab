"""How far a lesson has come. It follows the match, so that undo takes the lesson back with the game."""

from collections.abc import Callable, Sequence

from monumental_gui.engine import AnyGame, Option
from monumental_gui.match import Match
from monumental_gui.ui.lessons.lesson import Lesson, Step, fits


class Course:
    def __init__(self, lesson: Lesson, match: Match, mid_move: Callable[[AnyGame], bool]) -> None:
        self.lesson = lesson
        self._match, self._mid_move = match, mid_move
        # For each step up to the present one, the number of decisions at which it began.
        self._starts = [match.decisions]
        self._rival = iter(lesson.rival)

    @property
    def number(self) -> int:
        """Of the present step, from 1."""
        return len(self._starts)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    @property
    def at_end(self) -> bool:
        return self.number == len(self.lesson.steps)

    def allows(self, choices: Sequence[Option]) -> bool:
        return all(fits(option, self.step.move) for option in choices)

    def go_on(self) -> None:
        self._starts.append(self._match.decisions)

    def follow(self) -> None:
        decisions, starts = self._match.decisions, self._starts
        if self.step.undo and decisions == starts[-2]:
            starts[-1] = decisions
            self.go_on()
        while starts[-1] > decisions:
            starts.pop()
        while self.step.move and self._is_done():
            self.go_on()

    def rival_move(self) -> Sequence[Option]:
        """A choice that the game makes unasked is passed over."""
        for pattern in self._rival:
            if offered := [option for option in self._options() if fits(option, [pattern])]:
                return offered[:1]
        return ()

    def _is_done(self) -> bool:
        offered = any(fits(option, self.step.move) for option in self._options())
        if self._match.decisions == self._starts[-1]:
            return self.step.optional and not offered
        return not (offered and self._mid_move(self._match.game))

    def _options(self) -> Sequence[Option]:
        decision = self._match.game.decision
        return decision.options if decision else ()

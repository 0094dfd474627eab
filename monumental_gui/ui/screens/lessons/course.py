"""How far a lesson has come. It follows the match, so that undo takes the lesson back with the game."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from monumental_gui import catalog
from monumental_gui.engine import Option
from monumental_gui.engine.staging import plain
from monumental_gui.match import Match
from monumental_gui.ui.screens.lessons.lesson import Lesson, LessonStep, Pattern, fits


class _Taken(NamedTuple):
    """A step that lies behind: the match's decisions at its end, and what the pupil chose in it."""

    end: int
    choices: Sequence[Pattern]


class Course:
    def __init__(self, lesson: Lesson, match: Match) -> None:
        self.lesson = lesson
        self.match = match
        self._taken: list[_Taken] = []
        self._rival = iter(lesson.rival)

    @property
    def number(self) -> int:
        """Of the present step, from 1."""
        return len(self._taken) + 1

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number - 1]

    @property
    def at_end(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def choices(self) -> list[Pattern]:
        """The pupil's, in the steps before this one. One that a step asked to take back is among them."""
        return [choice for taken in self._taken for choice in taken.choices]

    def allows(self, choices: Sequence[Option]) -> bool:
        return all(fits(option, self.step.move) for option in choices)

    def go_on(self) -> None:
        self._taken.append(_Taken(self.match.decisions, self._choices_since(self._start(self.number))))

    def follow(self) -> None:
        decisions = self.match.decisions
        if self.step.undo and decisions == self._start(self.number - 1):
            self._taken[-1] = self._taken[-1]._replace(end=decisions)
            self.go_on()
        while self._start(self.number) > decisions:
            self._taken.pop()
        while self.step.move and self._is_done():
            self.go_on()

    def rival_move(self) -> Sequence[Option]:
        """A choice that the game makes unasked is passed over."""
        for pattern in self._rival:
            if offered := self._offered([pattern]):
                return offered[:1]
        return ()

    # Going back

    def step_before(self, *, skip_optional: bool) -> int:
        """The number of the last step at which the course stopped."""
        number = self.number - 1
        while self.lesson.steps[number - 1].optional and (
            skip_optional or not self._taken[number - 1].choices
        ):
            number -= 1
        return number

    def turn_back(self) -> bool:
        """Returns to the step before, if that was only read and the table is still the same."""
        if self.lesson.steps[self.number - 2].asks or self.match.decisions != self._start(self.number):
            return False
        self._taken.pop()
        return True

    def play_to(self, number: int, choices: Iterable[Pattern] = ()) -> None:
        """Does as the steps ask, with these choices for as long as they fit.

        It stops short at a step whose move the game does not offer.
        """
        wanted = deque(choices)
        while self.number < number:
            if self.step.move:
                if not (offered := self._offered(self.step.move)):
                    return
                self.match.choose(_preferred(offered, wanted))
                while self._is_rivals_move() and (answer := self.rival_move()):
                    self.match.choose(*answer)
            elif self.step.undo:
                self.match.undo()
            else:
                self.go_on()
            self.follow()

    def _start(self, number: int) -> int:
        """The match's decisions as that step began."""
        return self._taken[number - 2].end if number > 1 else self.match.first_decision

    def _is_done(self) -> bool:
        if self.match.decisions == self._start(self.number):
            return self.step.optional and not self._offered(self.step.move)
        return not self._offered(self.step.move[1:])

    def _offered(self, patterns: Sequence[Pattern]) -> list[Option]:
        decision = self.match.game.decision
        return [option for option in decision.options if fits(option, patterns)] if decision else []

    def _is_pupil(self, seat: int) -> bool:
        return self.match.controllers[seat] == catalog.HUMAN.id

    def _is_rivals_move(self) -> bool:
        decision = self.match.game.decision
        return decision is not None and not self._is_pupil(decision.seat)

    def _choices_since(self, decisions: int) -> list[Pattern]:
        links = self.match.saved().latest.chain()[decisions - self.match.first_decision + 1 :]
        made = filter(None, (link.move.choice for link in links))
        return [plain(choice.option) for choice in made if self._is_pupil(choice.seat)]


def _preferred(offered: Sequence[Option], wanted: deque[Pattern]) -> Option:
    """The next of the wanted choices, which is then used up, or else the first on offer."""
    choice = wanted.popleft() if wanted else None
    return next((option for option in offered if plain(option) == choice), offered[0])

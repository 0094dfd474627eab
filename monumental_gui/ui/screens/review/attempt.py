"""The player's own try at a position: each whole move is weighed, and compared with the game's."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from monumental_gui.engine import TurnStarted
from monumental_gui.engine.words import Text, paragraph
from monumental_gui.review import GradedMove, Mistake, has_tried
from monumental_gui.review.worker import Parcel, grade_parcel
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.review.comparing import Comparison, Outcome, compared, failed, repeated
from monumental_gui.ui.screens.review.looks import cost
from monumental_gui.ui.screens.review.note import Note
from monumental_gui.ui.table.errand import Errand
from monumental_gui.ui.table.sandbox import Sandbox


class Attempt(QObject):
    """The player may go on with the turn while moves are weighed, until one of them proves a bad one."""

    weighed = Signal()  # There is a new `note`, which no move has brought.
    solved = Signal()

    def __init__(self, sandbox: Sandbox, mistake: Mistake, caveat: Text) -> None:
        """`caveat` is said along with the task."""
        super().__init__(sandbox)
        self._sandbox = sandbox
        self._mistake = mistake
        self._start = mistake.move.decision
        played = tr("Played in the game: {move}.").format(move=mistake.move.words)
        self._task = Note(
            tr("Find a better move"), paragraph([played, cost(mistake.move), caveat]), "mdi6.magnify"
        )
        # The decisions at which the moves begin that are still to be weighed.
        self._waiting: deque[int] = deque()
        self.errand = Errand(self)
        self.errand.yielded.connect(self._take_grade)
        self.errand.failed.connect(self._fail)
        self.reset()

    @property
    def has_begun(self) -> bool:
        """Whether a whole move has been made."""
        return self._sandbox.floor > self._start

    def reset(self) -> None:
        """Before the sandbox is rewound."""
        self.errand.cancel()
        self._waiting.clear()
        self.note = self._task
        self.outcome = Outcome.OPEN
        self._costliest: GradedMove | None = None
        self._sandbox.floor = self._start
        self._sandbox.why_still = ""

    def follow(self) -> None:
        """The player has made a move, or a part of one."""
        sandbox = self._sandbox
        since = sandbox.floor
        if not has_tried(sandbox.match, since):
            return
        sandbox.floor = sandbox.match.decisions
        if self._is_turn_over():
            sandbox.why_still = tr("The turn is over.")
        tried = sandbox.chosen_since(self._start)
        better = tuple(option for move in self._mistake.better for option in move.choices)
        if tried == self._mistake.move.choices:
            self._conclude(repeated(self._mistake))
            return
        if tried != better[: len(tried)]:
            self._waiting.append(since)
        self._weigh_on()

    def _weigh_on(self) -> None:
        comparison = compared(self._mistake, self._costliest, is_averted=self._is_averted())
        if comparison.outcome is Outcome.FAILED or not self._waiting:
            self._conclude(comparison)
            return
        self.note = Note(tr("One moment"), tr("Your move is being weighed."), "mdi6.scale-balance")
        self.outcome = Outcome.OPEN
        if not self.errand.busy:
            self.errand.start(grade_parcel, Parcel.of(self._sandbox.match), self._waiting[0])

    def _take_grade(self, move: GradedMove) -> None:
        self.errand.cancel()
        self._waiting.popleft()
        if move.loss > (self._costliest.loss if self._costliest else 0):
            self._costliest = move
        self._weigh_on()
        self.weighed.emit()

    def _fail(self, trouble: str) -> None:
        text = paragraph([tr("Your move could not be weighed."), trouble])
        self._conclude(failed(tr("No verdict"), text, "mdi6.alert"))
        self.weighed.emit()

    def _conclude(self, comparison: Comparison) -> None:
        self.note, self.outcome = comparison
        if self.outcome is Outcome.FAILED:
            self._sandbox.why_still = tr("Try again, or have the better line shown.")
        elif self.outcome is Outcome.SOLVED:
            self.solved.emit()

    def _is_turn_over(self) -> bool:
        match = self._sandbox.match
        return any(isinstance(entry.event, TurnStarted) for entry in match.log(since=self._start + 1))

    def _is_averted(self) -> bool:
        decision = self._sandbox.match.game.decision
        move = self._mistake.move
        if decision is None or decision.seat != move.seat or self._is_turn_over():
            return True
        return move.choices[0] not in decision.options

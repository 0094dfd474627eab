"""The player's own try at a position: each whole move is weighed, and compared with the game's."""

from PySide6.QtCore import QObject, Signal

from monumental_gui.engine import TurnStarted
from monumental_gui.engine.words import Text, paragraph
from monumental_gui.review import GradedMove, Mistake, has_tried
from monumental_gui.review.worker import Parcel, grade_parcel
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.review.comparing import Comparison, at_sight, compared
from monumental_gui.ui.screens.review.looks import cost
from monumental_gui.ui.screens.review.note import Note
from monumental_gui.ui.table.errand import Errand
from monumental_gui.ui.table.sandbox import Sandbox


class Attempt(QObject):
    """After a good move the player may go on with the turn. After any other the table stands still."""

    weighed = Signal()  # There is a new `note`, which no move has brought.
    solved = Signal()

    def __init__(self, sandbox: Sandbox, mistake: Mistake, caveat: Text) -> None:
        """`caveat` is said along with the task."""
        super().__init__(sandbox)
        self._sandbox = sandbox
        self._mistake = mistake
        self._task = _task(mistake, caveat)
        self.errand = Errand(self)
        self.errand.yielded.connect(self._take_grade)
        self.errand.failed.connect(self._fail)
        self.reset()

    @property
    def has_begun(self) -> bool:
        """Whether a whole move has been made."""
        return self._sandbox.floor > self._mistake.move.decision

    def reset(self) -> None:
        """Before the sandbox is rewound."""
        self.errand.cancel()
        self.note = self._task
        self.is_solved = False
        self._loss = 0.0
        self._sandbox.floor = self._mistake.move.decision
        self._sandbox.why_still = ""

    def follow(self) -> None:
        """The player has made a move, or a part of one."""
        sandbox = self._sandbox
        match = sandbox.match
        since = sandbox.floor
        if not has_tried(match, since):
            return
        tried = tuple(made[1] for made in map(match.chosen, range(since, match.decisions)) if made)
        known = None if self.has_begun else at_sight(self._mistake, tried)
        sandbox.floor = match.decisions
        if known:
            self._conclude(known)
        else:
            self.note = Note(tr("One moment"), tr("Your move is being weighed."), "mdi6.scale-balance")
            self.is_solved = False
            sandbox.why_still = tr("Your move is being weighed.")
            self.errand.start(grade_parcel, Parcel.of(match), since)

    def _take_grade(self, move: GradedMove) -> None:
        self.errand.cancel()
        self._loss += move.loss
        self._conclude(compared(self._mistake, move, self._loss))
        self.weighed.emit()

    def _fail(self, trouble: str) -> None:
        text = paragraph([tr("Your move could not be weighed."), trouble])
        self._conclude(Comparison(Note(tr("No verdict"), text, "mdi6.alert", theme.WARNING)))
        self.weighed.emit()

    def _conclude(self, comparison: Comparison) -> None:
        self.note, self.is_solved = comparison
        sandbox = self._sandbox
        since_then = sandbox.match.log(since=self._mistake.move.decision + 1)
        if not self.is_solved:
            sandbox.why_still = tr("Try again, or have the better line shown.")
        elif any(isinstance(entry.event, TurnStarted) for entry in since_then):
            sandbox.why_still = tr("The turn is over.")
        else:
            sandbox.why_still = ""
        if self.is_solved:
            self.solved.emit()


def _task(mistake: Mistake, caveat: Text) -> Note:
    played = tr("In the game: {move}.").format(move=mistake.move.words)
    return Note(tr("Find a better move"), paragraph([played, cost(mistake.move), caveat]), "mdi6.magnify")

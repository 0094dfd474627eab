"""The ways between a table, its review, the replay and the trials."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine import TurnStarted
from monumental_gui.review import GradedMove, Mistake
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.screen import ReviewScreen
from monumental_gui.ui.screens.review.trial import Trial
from monumental_gui.ui.table.screen import TableScreen


class Reviewer(QObject):
    """A review stays open, and its work goes on, while the player is in the replay or a trial of it."""

    screen_wanted = Signal()
    trial_wanted = Signal(object)  # Its table.
    table_wanted = Signal()  # The one that is being reviewed.

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.analysis: Analysis | None = None
        self.trial: Trial | None = None
        # The table whose review is open.
        self._table: TableScreen | None = None
        self.screen = screen = ReviewScreen()
        screen.left.connect(self._leave)
        screen.turn_picked.connect(self._replay_turn)
        screen.move_picked.connect(self._replay_move)
        screen.try_wanted.connect(self._open_trial)
        screen.line_wanted.connect(self._show_line)

    def open(self, table: TableScreen) -> None:
        """Or returns to it, if it is open."""
        if self._table is None:
            self._begin(table)
        self._return()

    def follow(self, shown: QWidget) -> None:
        """Another screen has come into view."""
        if self.trial and shown is not self.trial.table:
            self.trial.close()
            self.trial = None
        if shown not in (self.screen, self._table) and self.trial is None:
            self._close()

    def forget(self) -> None:
        """The match is being closed."""
        self._table = None
        self.screen.close_review()
        if self.trial:
            self.trial.close()
        if self.analysis:
            self.analysis.cancel()
            self.analysis.deleteLater()
        self.analysis = self.trial = None

    def _begin(self, table: TableScreen) -> None:
        if not (self.analysis and self.analysis.is_of(table.match)):
            self.forget()
            self.analysis = Analysis(table.match, self)
            self.analysis.changed.connect(self.screen.refresh)
        self._table = table
        if table.replay:
            self.screen.back.setText(tr("Back to the replay"))
        else:
            self.screen.back.setText(
                tr("Back to the score") if table.shows_scores else tr("Back to the game")
            )
        table.begin_review()
        self.analysis.work()
        self.screen.open(self.analysis, table.moment.seats)

    def _return(self) -> None:
        self.screen.refresh()
        self.screen_wanted.emit()

    def _leave(self) -> None:
        self._close()
        self.table_wanted.emit()

    def _close(self) -> None:
        if self._table and self.analysis:
            self.screen.close_review()
            self.analysis.cancel()
            self._table.end_review()
            self._table = None

    def _replay_turn(self, index: int) -> None:
        if table := self._table:
            starts = [
                at for at, entry in enumerate(table.session.log) if isinstance(entry.event, TurnStarted)
            ]
            if index < len(starts):
                table.replay_entry(starts[index])
            else:
                table.open_replay(table.match.decisions)
            self.table_wanted.emit()

    def _replay_move(self, move: GradedMove) -> None:
        if self._table:
            self._table.open_replay(move.decision)
            self.table_wanted.emit()

    def _show_line(self, mistake: Mistake) -> None:
        self._open_trial(mistake).show_line()

    def _open_trial(self, mistake: Mistake) -> Trial:
        assert self.analysis and self._table
        if self.trial:
            self.trial.close()
        self.trial = trial = Trial(self.analysis, mistake, self._table.preferences)
        trial.left.connect(self._return)
        trial.next_wanted.connect(self._open_trial)
        self.trial_wanted.emit(trial.table)
        return trial

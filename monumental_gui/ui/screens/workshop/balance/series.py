"""A series of quick games, which can be stopped and continued."""

from PySide6.QtCore import QObject, Signal

from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.ui.table.errand import Errand
from monumental_gui.workshop.balance.games import Report, series_of_games
from monumental_gui.workshop.balance.results import Results

# It stops by itself after so many, so that a forgotten one does not keep the computer busy.
GAMES_IN_A_GO = 100


class Series(QObject):
    """Games with another draft would not add up, so an edit stops it."""

    changed = Signal()

    def __init__(self, parent: QObject, bench: Workbench) -> None:
        super().__init__(parent)
        self._bench = bench
        self.results: Results | None = None
        # The number of games at which it stops.
        self.goal = GAMES_IN_A_GO
        # Why it could not go on.
        self.trouble = ""
        self._errand = Errand(self)
        self._errand.yielded.connect(self._count)
        self._errand.failed.connect(self._fail)
        bench.changed.connect(self._follow_draft)

    @property
    def is_running(self) -> bool:
        return self._errand.busy

    @property
    def is_out_of_date(self) -> bool:
        return self.results is not None and self.results.draft.tables != self._bench.draft.tables

    def start(self) -> None:
        """Or goes on, if the draft is the same. It must have no errors."""
        if self.results is None or self.is_out_of_date or self.trouble:
            self.results = Results(self._bench.draft)
        played = self.results.games
        self.goal = played - played % GAMES_IN_A_GO + GAMES_IN_A_GO
        self.trouble = ""
        self._errand.start(series_of_games, self.results.plan, range(played, self.goal))
        self.changed.emit()

    def stop(self) -> None:
        if self.is_running:
            self._errand.cancel()
            self.changed.emit()

    def _count(self, report: Report) -> None:
        assert self.results
        self.results.add(report)
        if self.results.games == self.goal:
            self._errand.cancel()
        self.changed.emit()

    def _fail(self, why: str) -> None:
        self.trouble = why
        self.changed.emit()

    def _follow_draft(self) -> None:
        if self.is_running and self.is_out_of_date:
            self.stop()
        if self.results and self.results.plan.game != self._bench.draft.ours.game:
            self.results = None
            self.trouble = ""
            self.changed.emit()

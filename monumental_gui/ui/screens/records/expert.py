"""Has the expert play a daily game in another process, once, for the records to keep its score."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.match import SaveError
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress.expert import deal_of, expert_score, play_as_expert
from monumental_gui.ui.table.errand import Errand


class ExpertAtPlay(QObject):
    """One deal at a time: the one that was asked for last."""

    ended = Signal()

    def __init__(self, parent: QObject, progress: Progress) -> None:
        super().__init__(parent)
        self._progress = progress
        self._deal = ""
        # Why it could not be done, by deal. It is tried again in the next run.
        self.troubles: dict[str, str] = {}
        self._errand = Errand(self)
        self._errand.yielded.connect(self._keep)
        self._errand.failed.connect(self._give_up)

    def play(self, game: AnyGame) -> None:
        """From its beginning, unless the score is known or on its way."""
        assert game.setup.challenge
        deal = deal_of(game)
        if deal in self.troubles or (deal == self._deal and self._errand.busy):
            return
        # Records that cannot be read could not show the score either.
        with suppress(SaveError):
            if expert_score(self._progress, game.setup.challenge.id, deal) is None:
                self._deal = deal
                self._errand.start(play_as_expert, game.setup, dict(game.rules.content))

    def stop(self) -> None:
        self._errand.cancel()

    def _keep(self, score: ExpertScore) -> None:
        self._progress.note_expert_score(score)
        self.ended.emit()

    def _give_up(self, why: str) -> None:
        self.troubles[self._deal] = why
        self.ended.emit()

"""A match's review, as far as it has been worked out."""

from PySide6.QtCore import QObject, Signal

from monumental_gui.match import Match
from monumental_gui.review import Review, outline
from monumental_gui.review.worker import Parcel, review_parcel
from monumental_gui.ui.table.errand import Errand


class Analysis(QObject):
    """Of the match as it stands now. The chart is there at once, and the rest comes from `work`."""

    changed = Signal()

    def __init__(self, match: Match, parent: QObject) -> None:
        super().__init__(parent)
        self.match = match
        self.review = outline(match)
        # Why the work has failed, if it has.
        self.trouble = ""
        # The decisions whose better line the player knows, and those for which they found it themselves.
        self.revealed: set[int] = set()
        self.solved: set[int] = set()
        self.errand = Errand(self)
        self.errand.yielded.connect(self._take)
        self.errand.failed.connect(self._fail)
        self._subject = _subject(match)

    def is_of(self, match: Match) -> bool:
        return _subject(match) == self._subject

    def work(self) -> None:
        if not (self.review.is_complete or self.errand.busy):
            self.trouble = ""
            self.errand.start(review_parcel, Parcel.of(self.match))
            self.changed.emit()

    def cancel(self) -> None:
        self.errand.cancel()
        self.changed.emit()

    def _take(self, review: Review) -> None:
        self.review = review
        self.changed.emit()

    def _fail(self, trouble: str) -> None:
        self.trouble = trouble
        self.changed.emit()


def _subject(match: Match) -> object:
    """A review is out of date once the match has been played on, taken back or handed over."""
    return match.id, match.decisions, match.game.digest(), match.controllers

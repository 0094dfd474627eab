"""Keeps the records up to date with a daily game that is at the table."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from monumental_gui.match import Autosave, Library, Match
from monumental_gui.progress.tries import Try
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.screens.records.recorder import Recorder

# By then the move has been shown and saved, so that no click waits for the disk.
_SETTLE_MS = 1000


class DailyKeeper(QObject):
    def __init__(self, window: QWidget, recorder: Recorder, match: Match, autosave: Autosave) -> None:
        super().__init__(window)
        self._window = window
        self._recorder = recorder
        self._match = match
        self._autosave = autosave
        self._try = Try(recorder.library.progress, match)
        self._is_practice = self._try.is_practice
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._settle)
        self._timer.start()

    def note_move(self) -> None:
        """Before the match is saved, since it may get a mark."""
        if not self._match.aided and self._try.has_strayed:
            self._match.note_copied()
            why = tr("Your first try went another way in another save or window, so it no longer counts.")
            tell(self._window, tr("Daily game"), why)
        self._try.note_move()
        self._recorder.try_again()
        if not self._is_practice and self._try.is_practice:
            self._is_practice = True
            why = tr("Your first try at this day was begun in another window. This game is practice.")
            tell(self._window, tr("Daily game"), why)
        self._timer.start()

    def close(self) -> None:
        """After the autosave has been closed."""
        self._timer.stop()
        self._mark()
        self.deleteLater()

    def _settle(self) -> None:
        self._autosave.flush()
        self._mark()
        self._recorder.try_again()
        self._recorder.expert.play(self._match.game)

    def _mark(self) -> None:
        # A mark beyond every save would cost the player the try.
        if self._autosave.error is None:
            self._try.note_saved()


def warn_if_behind(
    window: QWidget,
    library: Library,
    match: Match,
    play: Callable[[], object],
    open: Callable[[Path], object],
) -> None:
    """Calls `play`, but asks first about an earlier save of a first try."""
    if match.aided or not Try(library.progress, match).is_behind:
        play()
        return
    warning = tr(
        "Your first try at this daily game has got further than this save. "
        "If you play on from here, it counts only as long as you make the same moves again."
    )
    answers: dict[str, Callable[[], object]] = {}
    furthest = max(library.autosaves_of(match.id), key=lambda one: one.summary.decisions, default=None)
    if furthest and furthest.summary.decisions > match.decisions:
        answers[tr("Go on with the first try")] = lambda: open(furthest.path)
    tell(window, tr("An earlier save"), warning, answers | {tr("Open this save"): play})

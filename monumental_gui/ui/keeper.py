"""Keeps the open match on disk, and tells the player when it cannot."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from monumental_gui import catalog
from monumental_gui.engine import GameError
from monumental_gui.ui.dialogs import tell
from monumental_gui.ui.kit import tr
from monumental_gui.ui.title.listings import when

if TYPE_CHECKING:
    from monumental_gui.match import Autosave, Library, Listing, Match


class Keeper(QObject):
    """`match` is imported on first use, so that the title screen does not wait for it."""

    _failed = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._match: Match | None = None
        self._autosave: Autosave | None = None
        self._saved_by_hand = False
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        self._failed.connect(self._report_failure, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def library(self) -> Library:
        from monumental_gui.match import Library

        return Library()

    def keep(self, match: Match) -> None:
        self.release()
        self._match, self._saved_by_hand = match, False
        self._autosave = self.library.autosave(match, lambda error: self._failed.emit(str(error)))
        # One that was loaded is on disk already, and may only be looked at.
        if match.origin is None:
            self._autosave.save()

    def save(self) -> None:
        """Call after every change."""
        if self._match and self._autosave:
            self._saved_by_hand = False
            self._autosave.save()
            try:
                self.library.records.add(self._match)
            except GameError as error:
                tell(self._window, tr("The result was not recorded"), str(error))

    def flush(self) -> None:
        if self._autosave:
            self._autosave.flush()

    def release(self) -> None:
        if self._autosave:
            self._autosave.close()
        self._match = self._autosave = None

    def holds(self, path: Path) -> bool:
        """Whether the file is where the open match is kept."""
        origin = self._match and self._match.origin
        return self._autosave is not None and path in (self._autosave.path, origin and origin.path)

    @property
    def at_risk(self) -> bool:
        """Whether leaving the match now would lose moves."""
        if self._autosave is None or self._saved_by_hand:
            return False
        if self._autosave.error:
            self._autosave.save()
        self.flush()
        return self._autosave.error is not None

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if not self.at_risk:
            leave()
            return
        answers = {tr("Save as…"): lambda: self.save_as() and leave(), tr("Leave it"): leave}
        warning = tr("The game that is open could not be saved. If you leave it, its latest moves are lost.")
        tell(self._window, tr("The game is not saved"), warning, answers)

    def recent(self) -> list[Listing]:
        self.flush()
        return [listing for listing in self.library.recent() if listing.setup.game in catalog.GAMES]

    def open(self, path: Path, play: Callable[[Match], object]) -> None:
        """Hands the file's match to `play`, or says why not and offers the last good autosave."""
        from monumental_gui.match import Match

        self.flush()
        try:
            match = Match.load(path)
        except GameError as error:
            text, answers = str(error), {}
            if good := self.library.last_good(path):
                offer = tr("There is an autosave of this game from round {round}, written {when}.")
                text += "\n\n" + offer.format(round=good.summary.round, when=when(good.saved))
                answers[tr("Open the autosave")] = lambda: self.open(good.path, play)
            tell(self._window, tr("The game cannot be opened"), text, answers)
        else:
            if not any(map(self.library.is_autosave, (path, path.parent))):
                self._remember(path, match)
            play(match)

    def pick_file(self) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a game"), str(self._folder), _filter())
        return Path(name) if name else None

    def save_as(self) -> bool:
        from monumental_gui.match import SUFFIX

        if (match := self._match) is None:
            return False
        # No typed name goes into it, since any of them could be no name for a file.
        suggested = self._folder / f"{match.game.setup.game}-round-{match.game.state.round}{SUFFIX}"
        name, _ = QFileDialog.getSaveFileName(self._window, tr("Save the game as"), str(suggested), _filter())
        if not name:
            return False
        path = Path(name)
        try:
            # The dialog has asked about replacing the name as typed, and no other.
            if not path.suffix and not path.exists() and not Path(name + SUFFIX).exists():
                path = Path(name + SUFFIX)
            match.save(path)
        except (GameError, OSError) as error:
            tell(self._window, tr("The game was not saved"), str(error))
            return False
        self._saved_by_hand = True
        self._remember(path, match)
        return True

    def _remember(self, path: Path, match: Match) -> None:
        self._folder = path.absolute().parent
        self.library.remember(path, match)

    def _report_failure(self, cause: str) -> None:
        advice = tr(
            "You can play on. Saving is tried again after every move, and Save as can use another place."
        )
        tell(self._window, tr("The game could not be saved"), f"{cause}\n\n{advice}")


def _filter() -> str:
    from monumental_gui.match import SUFFIX

    return tr("Saved games (*{suffix});;All files (*)").format(suffix=SUFFIX)

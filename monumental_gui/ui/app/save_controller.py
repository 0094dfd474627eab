"""Keeps the open match on disk, and tells the player when it cannot."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from monumental_gui import catalog
from monumental_gui.engine import GameError
from monumental_gui.match import SUFFIX, Autosave, Library, Listing, Match
from monumental_gui.match.saves.listing import listed
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.save_dialog import ask_where_to_save, documents
from monumental_gui.ui.screens.records.recorder import Recorder
from monumental_gui.ui.screens.title.listings import SavedGames, when

if TYPE_CHECKING:
    from monumental_gui.match.records.results import Finished
    from monumental_gui.ui.app.daily import DailyKeeper
    from monumental_gui.ui.table.screen import TableScreen


class SaveController(QObject):
    _failed = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._match: Match | None = None
        self._autosave: Autosave | None = None
        self._daily: DailyKeeper | None = None
        self._saved_by_hand = False
        self._folder = documents()
        self._failed.connect(self._report_failure, Qt.ConnectionType.QueuedConnection)

    @cached_property
    def library(self) -> Library:
        return Library()

    @cached_property
    def recorder(self) -> Recorder:
        return Recorder(self._window, self.library)

    def keep(self, match: Match) -> None:
        self.release()
        self._match = match
        self._saved_by_hand = False
        self._autosave = self.library.autosave(match, lambda error: self._failed.emit(str(error)))
        # One that was loaded is on disk already, and may only be looked at.
        if match.origin is None:
            self._autosave.save()
        if _is_daily(match):
            from monumental_gui.ui.app.daily import DailyKeeper

            self._daily = DailyKeeper(self._window, self.recorder, match, self._autosave)

    def save(self) -> None:
        """Call after every change."""
        if self._match and self._autosave:
            self._saved_by_hand = False
            if self._daily:
                self._daily.note_move()
            self.library.share_marks(self._match)
            self._autosave.save()
            if self._match.game.decision is None:
                self.recorder.record(self._match)

    def flush(self) -> None:
        if self._autosave:
            self._autosave.flush()

    def release(self) -> None:
        if self._autosave:
            self._autosave.close()
            if self._daily:
                self._daily.close()
            self.recorder.try_again()
        self._match = self._autosave = self._daily = None

    def holds(self, path: Path) -> bool:
        """Whether the file is where the open match is kept."""
        origin = self._match and self._match.origin
        return self._autosave is not None and path in (self._autosave.path, origin and origin.path)

    @property
    def at_risk(self) -> bool:
        """Whether leaving the match now would lose moves."""
        if self._autosave is None:
            return False
        self._autosave.secure()
        return self._autosave.error is not None and not self._saved_by_hand

    def confirm_leaving(self, leave: Callable[[], object]) -> None:
        if not self.at_risk:
            leave()
            return
        answers = {tr("Save as…"): lambda: self.save_as(then=leave), tr("Leave it"): leave}
        warning = tr("The game that is open could not be saved. If you leave it, its latest moves are lost.")
        tell(self._window, tr("The game is not saved"), warning, answers)

    def recent(self) -> list[Listing]:
        self.flush()
        listings = self.library.recent()
        self.recorder.catch_up(listings)
        return [listing for listing in listings if listing.setup.game in catalog.GAMES]

    def overview(self, table: TableScreen | None) -> SavedGames:
        """For the title screen. `table` is that of the open game."""
        recent = self.recent()
        autosaves = {listing.path for listing in recent if self.library.is_autosave(listing.path)}
        at_the_table = None
        if table and not (table.session.over or table.guide):
            later = self.later_line(table.match.id, table.match.played)
            at_the_table = later.heading if later else table.match.heading()
        return SavedGames(recent, autosaves, self.library.to_continue(recent), at_the_table, self._finished)

    def _finished(self) -> Sequence[Finished]:
        with suppress(GameError):
            return self.library.progress.games()
        return ()

    def discard(self, path: Path) -> None:
        try:
            self.library.discard(path)
        except GameError as error:
            tell(self._window, tr("The game was not deleted"), str(error))

    def later_line(self, match_id: str, played: datetime | None) -> Listing | None:
        """The autosave in which that match has gone on since, as it does in another window."""
        self.flush()
        latest = next(iter(self.library.autosaves_of(match_id)), None)
        if latest is None or latest.heading.played is None or self.holds(latest.path):
            return None
        return latest if played is None or latest.heading.played > played else None

    def open(self, path: Path, play: Callable[[Match], object]) -> None:
        """Hands the file's match to `play`, or says why not and offers the last good autosave."""
        self.flush()
        path = self.library.moved_to(path)
        try:
            match = Match.load(path)
        except GameError as error:
            text = str(error)
            answers = {}
            if good := self.library.last_good(path):
                offer = tr("There is an autosave of this game from round {round}, written {when}.")
                text += "\n\n" + offer.format(round=good.summary.round, when=when(good.saved))
                answers[tr("Open the autosave")] = lambda: self.open(good.path, play)
            tell(self._window, tr("The game cannot be opened"), text, answers)
        else:
            if not self.library.is_autosave(path):
                self._remember(path, match)
            self.library.share_marks(match)
            self.recorder.catch_up(listed([path]))
            if _is_daily(match):
                from monumental_gui.ui.app.daily import warn_if_behind

                warn_if_behind(
                    self._window, self.library, match, partial(play, match), partial(self.open, play=play)
                )
            else:
                play(match)

    def pick_file(self) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a game"), str(self._folder), _filter())
        return Path(name) if name else None

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows once the game is saved."""
        if match := self._match:
            # No typed name goes into it, since any of them could be no name for a file.
            suggested = self._folder / f"{match.game.setup.game}-round-{match.game.state.round}{SUFFIX}"
            write = partial(self._write, match, then)
            ask_where_to_save(self._window, tr("Save the game as"), suggested, _filter(), write)

    def _write(self, match: Match, then: Callable[[], object], path: Path) -> None:
        try:
            match.save(path)
        except GameError as error:
            tell(self._window, tr("The game was not saved"), str(error))
            return
        self._saved_by_hand = True
        self._remember(path, match)
        then()

    def _remember(self, path: Path, match: Match) -> None:
        self._folder = path.absolute().parent
        self.library.remember(path, match)

    def _report_failure(self, cause: str) -> None:
        advice = tr("You can play on. Saving is tried again and again, and Save as can use another place.")
        tell(self._window, tr("The game could not be saved"), f"{cause}\n\n{advice}")


def _is_daily(match: Match) -> bool:
    challenge = match.game.setup.challenge
    return challenge is not None and challenge.is_daily


def _filter() -> str:
    kinds = {tr("Saved games"): f"*{SUFFIX}", tr("All files"): "*"}
    return ";;".join(f"{name} ({pattern})" for name, pattern in kinds.items())

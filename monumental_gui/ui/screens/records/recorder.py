"""Sees results into the records, however long that takes, and offers the way on if those are damaged."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine import GameError
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell

if TYPE_CHECKING:
    from monumental_gui.match import Library, Listing, Match
    from monumental_gui.ui.screens.records.expert import ExpertAtPlay

_RETRY_MS = 5000


class Recorder(QObject):
    expert_ended = Signal()  # Its score on a daily game has been noted, or cannot be had.
    closing = Signal()  # The window is.

    def __init__(self, window: QWidget, library: Library) -> None:
        super().__init__(window)
        self._window = window
        self.library = library
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.try_again)

    @cached_property
    def expert(self) -> ExpertAtPlay:
        from monumental_gui.ui.screens.records.expert import ExpertAtPlay

        expert = ExpertAtPlay(self, self.library.progress)
        expert.ended.connect(self.try_again)
        expert.ended.connect(self.expert_ended)
        self.closing.connect(expert.stop)
        return expert

    def record(self, match: Match) -> None:
        """A match that has just ended."""
        from monumental_gui.match import DamagedRecords

        self.library.note_result(match)
        if (error := self.try_again()) is None:
            return
        title = tr("The result has yet to be recorded")
        if isinstance(error, DamagedRecords):
            tell(
                self._window,
                title,
                f"{error}\n\n{about_setting_aside()}",
                {tr("Set them aside"): self.set_aside},
            )
        else:
            comfort = tr("It is kept with the game, and is entered as soon as the records can be written.")
            tell(self._window, title, f"{error}\n\n{comfort}")

    def catch_up(self, listings: Sequence[Listing]) -> None:
        """Enters what an earlier run could not."""
        self.library.note_results(listings)
        self.try_again()

    def try_again(self) -> GameError | None:
        """Why it has failed, if it has. It then tries again later."""
        try:
            self.library.enter_results()
        except GameError as error:
            self._retry.start()
            return error
        self._retry.stop()
        return None

    def set_aside(self, then: Callable[[], object] = lambda: None) -> None:
        records = self.library.records
        try:
            aside = records.set_aside()
            self.catch_up(self.library.recent())
            kept = len(records.games())
        except GameError as error:
            tell(self._window, tr("The records were not set aside"), str(error))
            return
        then()
        told = tr("Finished games in the new records: {n}.\n\nThe damaged file is kept as {file}.")
        tell(self._window, tr("The records were set aside"), told.format(n=kept, file=aside))


def about_setting_aside() -> str:
    return tr(
        "They can be set aside. New records then begin with all that can still be read, "
        "and with every finished game that is still saved."
    )

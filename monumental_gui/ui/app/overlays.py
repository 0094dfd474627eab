"""Lays the help, the charts or the records over the window's screen. Each is imported on first use."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from monumental_gui.ui.kit import tr

if TYPE_CHECKING:
    from monumental_gui.ui.kit.widgets.overlay import Overlay
    from monumental_gui.ui.screens.charts.screen import ChartsScreen
    from monumental_gui.ui.screens.help.screen import HelpScreen
    from monumental_gui.ui.screens.records.recorder import Recorder
    from monumental_gui.ui.screens.records.screen import RecordsScreen
    from monumental_gui.ui.table.screen import TableScreen

OverlayT = TypeVar("OverlayT", bound="Overlay")


class Overlays(QStackedWidget):
    """There is one of each until the language changes. A game waits beneath, exactly as it was."""

    edit_wanted = Signal(object)  # A record of the catalogue.

    def __init__(self, screens: QStackedWidget, recorder: Callable[[], Recorder]) -> None:
        super().__init__()
        self._screens = screens
        self._recorder = recorder
        self._table: TableScreen | None = None  # The table beneath, if that is what lies there.
        # The method that has laid what is in view.
        self._opener: Callable[[Overlays], None] | None = None
        self.addWidget(screens)

    @property
    def in_view(self) -> QWidget | None:
        return self.currentWidget() if self.currentIndex() else None

    @cached_property
    def help(self) -> HelpScreen:
        from monumental_gui.ui.screens.help.screen import HelpScreen

        screen = self._adopt(HelpScreen())
        screen.edit_wanted.connect(self.edit_wanted)
        return screen

    @cached_property
    def charts(self) -> ChartsScreen:
        from monumental_gui.ui.screens.charts.screen import ChartsScreen

        screen = self._adopt(ChartsScreen())
        screen.moment_picked.connect(self._replay)
        return screen

    @cached_property
    def records(self) -> RecordsScreen:
        from monumental_gui.ui.screens.records.screen import RecordsScreen

        return self._adopt(RecordsScreen(self._recorder()))

    def show_help(self, topic: str = "") -> None:
        self._lay(self.help, Overlays.show_help)
        self.help.open(self._table.moment.game if self._table else None, topic)

    def toggle_help(self) -> None:
        if self.in_view is self.help:
            self.leave()
        else:
            self.show_help()

    def show_charts(self) -> None:
        if table := self._table:
            self._lay(self.charts, Overlays.show_charts)
            self.charts.open(table.match, table.moment.seats, table.moment.inspected)

    def show_records(self) -> None:
        self._lay(self.records, Overlays.show_records)
        self.records.open(self._table.match.game.setup.game if self._table else None)

    def show_same_as(self, other: Overlays) -> None:
        if other.in_view and other._opener:
            other._opener(self)

    def leave(self) -> None:
        self._lift()
        if self._table:
            self._table.resume()

    def show_screen(self, table: TableScreen | None) -> None:
        """Another screen has come into view, which may be a table."""
        self._table = table
        self._lift()

    def _adopt(self, overlay: OverlayT) -> OverlayT:
        self.addWidget(overlay)
        overlay.left.connect(self.leave)
        overlay.dress()
        return overlay

    def _lay(self, overlay: Overlay, opener: Callable[[Overlays], None]) -> None:
        self._opener = opener
        if self._table:
            self._table.session.pause()
        overlay.back.setText(tr("Back to the game") if self._table else tr("Back"))
        self.setCurrentWidget(overlay)

    def _lift(self) -> None:
        self.setCurrentIndex(0)
        if screen := self._screens.currentWidget():
            screen.setFocus()

    def _replay(self, decision: int) -> None:
        self._lift()
        if self._table:
            self._table.open_replay(decision)

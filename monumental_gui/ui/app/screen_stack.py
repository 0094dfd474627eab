"""Holds the screen in view, and those that wait behind it."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from monumental_gui.ui.kit import Stage, motion

if TYPE_CHECKING:
    from monumental_gui.ui.screens.review.screen import ReviewScreen
    from monumental_gui.ui.screens.setup.screen import SetupScreen
    from monumental_gui.ui.screens.workshop.screen import WorkshopScreen

Screen: TypeAlias = "Stage | SetupScreen | ReviewScreen | WorkshopScreen"


class ScreenStack(QStackedWidget):
    help_wanted = Signal(str)  # A topic, from any of them.

    def __init__(self, first: Screen) -> None:
        super().__init__()
        # The screens that are kept while another is in view, as the open game's table is.
        self.lasting: set[QWidget] = {first}
        self.bring_up(first)

    def bring_up(self, screen: Screen) -> None:
        if self.indexOf(screen) < 0:
            # A view would keep a dropped file to itself.
            screen.setAcceptDrops(False)
            screen.help_wanted.connect(self.help_wanted)
            self.addWidget(screen)
        self.setCurrentWidget(screen)

    def discard(self, screen: QWidget) -> None:
        motion.finish_all()
        self.removeWidget(screen)
        screen.deleteLater()

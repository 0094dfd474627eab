"""The main window, which shows one screen at a time."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from monumental_gui.home import user_home
from monumental_gui.match import Match
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.screen import TableScreen


class MainWindow(QMainWindow):
    stage: TableScreen

    def __init__(self, preferences: Preferences | None = None) -> None:
        super().__init__()
        self.preferences = preferences or Preferences(user_home() / "settings.json")

    def play(self, match: Match) -> None:
        if hasattr(self, "stage"):
            self.stage.session.pause()
        self.stage = TableScreen(match, self.preferences)
        self.setCentralWidget(self.stage)
        self.stage.setFocus()
        self.stage.resume()

    def closeEvent(self, event: QCloseEvent) -> None:
        if hasattr(self, "stage"):
            self.stage.session.pause()

"""The main window as the desktop knows it: its size, its look, and what is dropped on it."""

from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from monumental_gui.ui.kit import apply_theme, motion, tr
from monumental_gui.ui.kit.scene.stage import MIN_SIZE
from monumental_gui.ui.kit.widgets.dropping import file_in
from monumental_gui.ui.kit.widgets.room import room_for
from monumental_gui.ui.settings import Preferences

_FIRST_SIZE = MIN_SIZE.toSize() * 1.2


class Frame(QMainWindow):
    """Knows no screen."""

    file_dropped = Signal(object)  # A path.
    language_wanted = Signal(str)

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._language = preferences.now.language
        self._text_scale = preferences.now.text_scale
        self.setWindowTitle("Monumental")
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 450)
        if not self.restoreGeometry(preferences.now.geometry):
            self.resize(room_for(self).boundedTo(_FIRST_SIZE))
        preferences.changed.connect(self._follow_settings)
        preferences.troubled.connect(self._tell_of_settings)
        self._follow_settings()
        QTimer.singleShot(0, self, preferences.set_aside_if_damaged)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def remember_geometry(self) -> None:
        # There is no window left to tell of a failure in, and its size is no loss.
        with QSignalBlocker(self.preferences):
            self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def report(self, trace: str) -> None:
        """Shows an unexpected exception, unless one is on show: one in painting comes again and again."""
        from monumental_gui.ui.app.error_report import ErrorReport

        if not any(report.isVisible() for report in self.findChildren(ErrorReport)):
            ErrorReport(self, trace).show()

    def show_about(self) -> None:
        from monumental_gui.ui.app.about import show_about

        show_about(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            event.acceptProposedAction()
            # Whoever dragged it waits until this returns.
            QTimer.singleShot(0, self, lambda: self.file_dropped.emit(path))

    def _tell_of_settings(self, trouble: str) -> None:
        from monumental_gui.ui.kit.widgets.dialogs import tell

        tell(self, tr("Settings"), trouble)

    def _follow_settings(self) -> None:
        now = self.preferences.now
        pace = 2 if now.pace == "instant" else 1
        motion.set_pace(pace if now.animations else 0)
        if now.text_scale != self._text_scale:
            self._text_scale = now.text_scale
            apply_theme(cast("QApplication", QApplication.instance()), now.text_scale)
        if now.language != self._language:
            self._language = now.language
            # The menu that has asked for it is still at work.
            QTimer.singleShot(0, self, lambda: self.language_wanted.emit(self._language))

"""The Workshop's shortcuts."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget


class CommandKeys(QObject):
    """They go before a field's own undo, and before the menus, which have the same keys for games."""

    about_to_act = Signal()

    def __init__(self, screen: QWidget, commands: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(screen)
        self._screen = screen
        self._commands = commands
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        assert isinstance(event, QKeyEvent)
        if (command := self._commands.get(QKeySequence(event.keyCombination()).toString())) is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self.about_to_act.emit()
            command()
        return True

    def _follow(self, before: QWidget | None, now: QWidget | None) -> None:
        """A dialog of the screen is a window of its own, and so no descendant."""
        if now and self._screen.isAncestorOf(now):
            now.installEventFilter(self)

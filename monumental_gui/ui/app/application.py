"""The program as the desktop knows it."""

import gc
import locale
import os
import signal
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.app.sound_player import SoundPlayer
from monumental_gui.ui.app.system import why_no_window
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import apply_theme, sound
from monumental_gui.ui.kit.widgets.key_filter import KeyFilter
from monumental_gui.ui.kit.widgets.style import STYLE_ARGUMENTS
from monumental_gui.ui.settings import users_preferences

_SIGNAL_CHECK_MS = 250
# A click makes and drops more objects than Python's usual 700, and a full collection takes ten frames.
_COLLECT_AFTER = (4000, 2, 500)
# Locales in which the capital of i is not I.
_DOTTED_I = ("tr_", "az_", "crh_", "ku_", "tt_")


class Application(QApplication):
    """Qt 6 scales for dense screens by itself, and the stage draws at whatever scale it is given."""

    def __init__(self) -> None:
        self.window: MainWindow | None = None
        # A frame is hundreds of small copies. Handing each to other threads takes longer than making it.
        os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
        gc.set_threshold(*_COLLECT_AFTER)
        qInstallMessageHandler(_explain_abort)
        super().__init__(["monumental", *STYLE_ARGUMENTS, *platform_arguments(sys.platform, os.environ)])
        qInstallMessageHandler(None)
        _keep_english_capitals()
        self.focusWindowChanged.connect(KeyFilter(self).watch)
        assets = Path(str(files("monumental_assets")))
        self.setApplicationName("Monumental")
        self.setDesktopFileName("monumental")
        self.setWindowIcon(QIcon(str(assets / "art" / "icon.svg")))

    def make_window(self, language: str = "") -> MainWindow:
        preferences = users_preferences()
        if language:
            preferences.override(language=language)
        install_language(preferences.now.language)
        apply_theme(self, preferences.now.text_scale)
        self.window = MainWindow(preferences)
        self.window.table_opened.connect(self._sweep_after_table)
        return self.window

    def run(self, save: Path | None, language: str = "") -> int:
        window = self.make_window(language)
        sys.excepthook = self._report
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda number, frame: self.exit(128 + number))
        # Python handles a signal only while some of its own code runs.
        heartbeat = QTimer(self, interval=_SIGNAL_CHECK_MS)
        heartbeat.timeout.connect(lambda: None)
        heartbeat.start()
        # Only here, so that a window that is made to be measured or pictured stays silent.
        player = SoundPlayer(window.preferences)
        sound.connect(player.play)
        window.table_opened.connect(player.warm_up)
        window.show()
        if save:
            QTimer.singleShot(0, window, lambda: window.open(save))
        status = self.exec()
        window.shut_down()
        sound.connect(None)
        player.close()
        return status

    def event(self, event: QEvent) -> bool:
        # How macOS hands over a file that was opened in the Finder.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.open(Path(event.file()))
            return True
        return super().event(event)

    def _sweep_after_table(self) -> None:
        """A closed table is much garbage, and between two games nobody notices a full collection."""
        if self.window and self.window.table_screen:
            self.window.table_screen.destroyed.connect(lambda: QTimer.singleShot(0, gc.collect))

    def _report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        if self.window:
            self.window.report("".join(traceback.format_exception(error)))


def platform_arguments(system: str, environment: Mapping[str, str]) -> list[str]:
    """On Windows, Qt's default font engine may draw our variable fonts hair-thin. FreeType does not."""
    if system == "win32" and not environment.get("QT_QPA_PLATFORM"):
        return ["-platform", "windows:fontengine=freetype"]
    return []


def _keep_english_capitals() -> None:
    """PySide finds `setInterval` from `interval` by the C library's capitals, which fails in Turkish."""
    if locale.setlocale(locale.LC_CTYPE).startswith(_DOTTED_I):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "C.UTF-8")


def _explain_abort(kind: QtMsgType, context: object, message: str) -> None:
    """Qt's warnings on the way there blame the wrong library, so they are not passed on."""
    if kind == QtMsgType.QtFatalMsg:
        print(f"Error: {why_no_window(message)}", file=sys.stderr, flush=True)
        # Qt aborts as soon as this returns.
        os._exit(2)

"""Every window test runs offscreen, themed and without animations.

pytest-qt fails a test when paint() or any other Qt callback raises, as long as the test has a `qtbot`.
"""

import multiprocessing
import os
import threading

import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from monumental_gui.audio import NULL_DEVICE
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import Stage, apply_theme, motion, sound, theme
from monumental_gui.ui.kit.scene.placed import Backdrop
from monumental_gui.ui.settings import Preferences
from tests.ui.frames import HeldFrames, draw_unseen

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")  # As the program does.
os.environ.update(NULL_DEVICE)


@pytest.fixture(scope="session")
def themed_app(qapp):
    apply_theme(qapp)
    # In KB. A picture that one test has drawn is still there for the next.
    QPixmapCache.setCacheLimit(300_000)
    return qapp


@pytest.fixture(autouse=True)
def still_table(themed_app, qtbot):
    motion.set_pace(0)
    yield
    motion.set_pace(0)
    if theme.scaled(100) != 100:
        apply_theme(themed_app)
    # Without a running event loop, nothing else would carry out deleteLater().
    themed_app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Saves, records and settings go to a temporary folder."""
    monkeypatch.setenv("MONUMENTAL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def window(still_table, home, monkeypatch):
    """The main window at 1366×768: instant pace, no animations, no warning before a turn ends.

    It repaints only for `grab()`, unless the test also asks for `every_frame`.
    The test fails if what it shows at the end cannot be drawn, or if closing it leaves a widget,
    a running timer, a thread or a process behind.
    """
    # All windows share one picture behind the title, and none waits for the disk.
    monkeypatch.setattr(Backdrop, "likeness", lambda backdrop: backdrop._dimness)
    monkeypatch.setattr(os, "fsync", lambda file: None)
    widgets, threads = set(QApplication.topLevelWidgets()), set(threading.enumerate())
    preferences = Preferences(home / "settings.json")
    preferences.change(pace="instant", animations=False, warn_before_ending=False)
    window = MainWindow(preferences)
    window.resize(1366, 768)
    window.show()
    window.activateWindow()
    QApplication.processEvents()
    HeldFrames(window)
    yield window
    if isinstance(window.stage, Stage):
        draw_unseen(window.stage)
    else:
        window.grab()
    window.close()
    QApplication.processEvents()
    ticking = [
        timer for timer in window.findChildren(QTimer) if timer.isActive() and not timer.isSingleShot()
    ]
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert ticking == []
    assert multiprocessing.active_children() == []
    assert [thread for thread in set(threading.enumerate()) - threads if thread.is_alive()] == []
    assert [widget for widget in set(QApplication.topLevelWidgets()) - widgets if widget.isVisible()] == []


@pytest.fixture
def every_frame(window):
    """The window repaints after each event, as it does for a player."""
    window.findChild(HeldFrames).release()


@pytest.fixture
def heard():
    """The names of the sounds that are played, in order. None of them reaches a device."""
    names = []
    sound.connect(names.append)
    yield names
    sound.connect(None)

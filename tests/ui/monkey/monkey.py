"""Uses the whole window at random, a screen at a time."""

import random
import secrets
from collections import Counter, deque
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QThread, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import apply_theme
from monumental_gui.ui.settings import users_preferences
from tests.ui.frames import HeldFrames
from tests.ui.monkey import screens
from tests.ui.monkey.faults import Faults
from tests.ui.monkey.folder import Folder
from tests.ui.monkey.gestures import Gestures

# After so many actions on another screen, it goes back to the one that it is visiting.
_PATIENCE = 8
_INTERRUPTIONS = ("language:", "text_scale:", "quit")


class Monkey:
    def __init__(self, dice, folder, patch):
        self.dice = dice
        self.window = None
        # Of the actions. Painting costs more than all else.
        self.share_painted = 0.25
        # By screen.
        self.actions = Counter()
        self.messages = Counter()
        # Each fault, and what led up to it the first time.
        self.faults = {}
        self.trail = deque(maxlen=12)
        self._folder = folder
        self._gestures = Gestures(dice, folder)
        self._watch = Faults(patch, folder, lambda fault: self.faults.setdefault(fault, list(self.trail)))
        self._inner_loop = QTimer(interval=50, timeout=self._act_in_inner_loop)
        self._inner_loop.start()

    def open_window(self, **settings):
        preferences = users_preferences()
        preferences.change(**settings)
        install_language(preferences.now.language)
        apply_theme(QApplication.instance(), preferences.now.text_scale)
        self.window = MainWindow(preferences)
        self.window.resize(1366, 768)
        self.window.show()
        self._frames = HeldFrames(self.window)

    def visit(self, screen, actions):
        """Yields after each action."""
        strayed, enough = _PATIENCE, self.actions[screen] + actions
        for _ in range(3 * actions):
            if self.actions[screen] >= enough:
                return
            if strayed >= _PATIENCE and self._surface() is self.window:
                self._do(self._go, screen)
                strayed = 0
            here = screens.in_view(self.window)
            strayed += here != screen
            self.actions[here] += 1
            self._do(self._gestures.any, self._surface())
            yield

    def interrupt(self):
        """Changes the language or the text size, or quits and starts again, whatever is under way."""
        if self._surface() is self.window:
            keys = [key for key in self.window.menus.actions if key.startswith(_INTERRUPTIONS)]
            self.actions["Settings"] += 1
            self._do(self._trigger, self.dice.choice(keys))

    def dismiss(self):
        """Closes whatever lies over the window."""
        while (surface := self._surface()) is not self.window:
            surface.close()
            self._settle()

    def close(self):
        self.dismiss()
        self._discard_window()
        self._inner_loop.stop()
        self._watch.close()

    def _go(self, screen):
        screens.WAYS[screen](self.window, self.dice, self._folder)
        return f"go to {screen}"

    def _trigger(self, key):
        self.window.menus.actions[key].trigger()
        return f"choose {key}"

    def _do(self, act, target):
        try:
            self.trail.append(act(target))
        except Exception as error:
            self._watch.note(error)
        if self.dice.random() < self.share_painted:
            self._frames.let_one_through()
        self._settle()

    def _act_in_inner_loop(self):
        """Some of Qt's own menus, such as a scroll bar's, hold up the click that has opened them."""
        if QThread.currentThread().loopLevel() and (menu := QApplication.activePopupWidget()):
            self.trail.append(self._gestures.any(menu))

    def _settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not self.window.isVisible():
            # It has found Quit.
            self._discard_window()
            self.open_window()
        surface = self._surface()
        # Offscreen, nothing hands the focus back from a menu or a dialog.
        if not (QApplication.activePopupWidget() or surface.isActiveWindow()):
            surface.activateWindow()
        QApplication.processEvents()

    def _surface(self):
        """What takes input. No message gets any before it has been read."""
        surface = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if isinstance(surface, QMessageBox) and not surface.property("is_read"):
            surface.setProperty("is_read", True)
            self.messages[f"{surface.windowTitle()}: {surface.text()}"] += 1
            self._watch.read(surface)
        return surface

    def _discard_window(self):
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@contextmanager
def let_loose(root, seed, **settings):
    """A monkey at a new window, which keeps all its files in the empty folder `root`."""
    dice = random.Random(seed)
    folder = Folder(root, dice)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MONUMENTAL_HOME", str(folder.home))
        patch.setattr(secrets, "randbelow", dice.randrange)
        patch.setattr(QFileDialog, "getOpenFileName", folder.answer_opening)
        patch.setattr(QFileDialog, "getSaveFileName", folder.answer_saving)
        monkey = Monkey(dice, folder, patch)
        monkey.open_window(**settings)
        try:
            yield monkey
        finally:
            monkey.close()

"""Notices faults, of which Qt and the window would survive most."""

import sys
import threading
import traceback

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from monumental_gui.engine.words import tr
from monumental_gui.ui.table.errand import Errand
from monumental_gui.ui.table.screen import TableScreen

# The offscreen platform says what it cannot do.
_HARMLESS = ("This plugin does not support",)
# A doubtful file explains these.
_REFUSALS = ("The game cannot be opened", "The pack cannot be opened")
# Nothing explains these in a folder that can be written.
_FAILURES = (
    "The game could not be saved",
    "The game is not saved",
    "The game was not saved",
    "The game was not deleted",
    "The records were not exported",
    "Settings",
)


class Faults:
    """Calls `report` with the text of each, until `patch` is undone and `close` is called."""

    def __init__(self, patch, folder, report):
        self._folder = folder
        self._report = report
        self._earlier_handler = qInstallMessageHandler(self._hear_qt)
        patch.setattr(sys, "excepthook", lambda kind, error, trace: self.note(error))
        patch.setattr(sys, "unraisablehook", lambda failure: self.note(failure.exc_value))
        patch.setattr(threading, "excepthook", lambda failure: self.note(failure.exc_value))
        self._watch_other_processes(patch)

    def close(self):
        qInstallMessageHandler(self._earlier_handler)

    def note(self, error):
        self._report("".join(traceback.format_exception(error)))

    def read(self, message):
        titles = _FAILURES if self._folder.gave_doubtful else _FAILURES + _REFUSALS
        if message.windowTitle() in map(tr, titles):
            self._report(f"{message.windowTitle()}: {message.text()}")

    def _hear_qt(self, kind, context, text):
        if kind != QtMsgType.QtDebugMsg and not text.startswith(_HARMLESS):
            self._report("".join(traceback.format_stack(limit=6)[:-1]) + f"Qt: {text}")

    def _watch_other_processes(self, patch):
        begin = Errand.__init__

        def begin_watched(errand, parent):
            begin(errand, parent)
            errand.failed.connect(lambda why: self._report(f"An errand failed: {why}"))

        patch.setattr(Errand, "__init__", begin_watched)
        patch.setattr(TableScreen, "_tell_trouble", lambda table, text: self._report(str(text)))

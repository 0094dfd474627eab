"""When a new process has painted its first window, by `perf_counter`, which all processes share.

Imports are most of that time, so this file makes none until it is called.
"""

from importlib import import_module
from time import perf_counter

SIZE = (1920, 1080)


def paint_empty_window() -> tuple[float]:
    from PySide6.QtWidgets import QApplication, QMainWindow

    from monumental_gui.ui.bench.painting import PaintCounter

    _app = QApplication([])
    window = QMainWindow()
    window.resize(*SIZE)
    window.show()
    PaintCounter(window).wait_for_next()
    return (perf_counter(),)


def paint_title(launcher: str) -> tuple[float, float]:
    """Starts by way of that module, as a player does. The first frame, and the one with all the buttons."""
    import_module(launcher)
    from monumental_gui.ui.app import load_application

    window = load_application().make_window()
    # Only now, since how Qt is loaded is part of the start.
    from monumental_gui.ui.bench.painting import PaintCounter, paint_pending

    window.resize(*SIZE)
    window.show()
    PaintCounter(window.stage.viewport()).wait_for_next()
    first = perf_counter()
    paint_pending()
    return first, perf_counter()

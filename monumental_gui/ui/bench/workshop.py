"""Opens the Workshop on a pack, and edits it by its own controls."""

from collections.abc import Callable
from pathlib import Path
from time import perf_counter, process_time

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from monumental_gui.ui.app.application import Application
from monumental_gui.ui.bench.painting import paint_pending
from monumental_gui.ui.bench.start import SIZE

# In milliseconds: on the wall, and of CPU time.
Lap = tuple[float, float]


def use_workshop(pack: Path, cards: int) -> dict[str, list[Lap]]:
    """From the title screen, so the opening includes the imports. Each lap ends with the finished picture."""
    window = Application().make_window()
    window.resize(*SIZE)
    window.show()
    paint_pending()
    laps = {"open": [_lap(lambda: window.show_workshop(pack))]}
    assert window.workshop
    screen = window.workshop.screen
    bench = screen.bench

    def press(name: str, key: Qt.Key, text: str = "") -> None:
        control = next(one for one in screen.findChildren(QWidget, name) if one.isVisible())
        QApplication.sendEvent(control, QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier(0), text))

    def add_effect() -> None:
        menu = QApplication.activePopupWidget()
        assert menu
        menu.actions()[0].trigger()
        menu.close()

    def time(name: str, act: Callable[[], object]) -> None:
        laps.setdefault(name, []).append(_lap(act))

    for _ in range(cards):
        time("turn", lambda: press("records", Qt.Key.Key_Down))
        time("edit", lambda: press("name", Qt.Key.Key_S, "s"))
        if bench.draft.values(bench.in_view)["era"]:
            time("edit", lambda: press("cost", Qt.Key.Key_Up))
        next(one for one in screen.findChildren(QPushButton, "use:add") if one.isVisible()).click()
        paint_pending()
        time("effect", add_effect)
        time("edit", bench.history.undo)
        time("check", bench.check)
    window.shut_down()
    return laps


def _lap(act: Callable[[], object]) -> Lap:
    wall, cpu = perf_counter(), process_time()
    act()
    paint_pending()
    return (perf_counter() - wall) * 1000, (process_time() - cpu) * 1000

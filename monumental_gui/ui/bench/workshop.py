"""Opens the Workshop on a pack, and edits it by its own controls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QTabBar, QWidget

from monumental_gui.ui.app.application import Application
from monumental_gui.ui.bench.painting import paint_pending
from monumental_gui.ui.bench.start import SIZE
from monumental_gui.workshop.ours import Key

# In milliseconds: on the wall, and of CPU time.
Lap = tuple[float, float]
_Mouse = QMouseEvent.Type


def use_workshop(pack: Path, cards: int, vast_map: Key) -> dict[str, list[Lap]]:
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
    bench.show(vast_map)
    time("painter", bench.painter_wanted.emit)
    canvas = screen.maps.painter.focusProxy()
    assert canvas
    dice = Random(0)
    for _ in range(cards):
        press("canvas", Qt.Key.Key_PageDown)
        across, down = (dice.uniform(0.2, 0.7) for _ in range(2))
        points = [QPointF(canvas.width() * (across + step / 17), canvas.height() * down) for step in range(4)]
        kinds = (_Mouse.MouseButtonPress, _Mouse.MouseMove, _Mouse.MouseMove, _Mouse.MouseButtonRelease)
        for kind, point in zip(kinds, points, strict=True):
            time("stroke", partial(_point, canvas, kind, point))
    tabs = screen.findChild(QTabBar, "pages")
    assert tabs
    time("table", lambda: tabs.setCurrentIndex(1))
    for number in range(cards):
        press("sheet", Qt.Key.Key_A, f"Card {number}a")
        paint_pending()
        time("cell", lambda: _press_in_cell(screen, Qt.Key.Key_Return))
    window.shut_down()
    return laps


def _press_in_cell(screen: QWidget, key: Qt.Key) -> None:
    field = screen.focusWidget()
    assert isinstance(field, QLineEdit)
    QApplication.sendEvent(field, QKeyEvent(QKeyEvent.Type.KeyPress, key, Qt.KeyboardModifier(0)))


def _point(widget: QWidget, kind: QMouseEvent.Type, point: QPointF) -> None:
    left = Qt.MouseButton.LeftButton
    held = Qt.MouseButton.NoButton if kind == _Mouse.MouseButtonRelease else left
    QApplication.sendEvent(widget, QMouseEvent(kind, point, point, left, held, Qt.KeyboardModifier(0)))


def _lap(act: Callable[[], object]) -> Lap:
    wall, cpu = perf_counter(), process_time()
    act()
    paint_pending()
    return (perf_counter() - wall) * 1000, (process_time() - cpu) * 1000

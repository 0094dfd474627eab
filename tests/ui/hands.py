"""Acts on a stage as a player would, by real mouse and key events.

A target is a spot's key, or a QPointF in the stage's logical coordinates.
"""

from itertools import product

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit.scene.tips import describe

LEFT, RIGHT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
SHARES = (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95)


def show(qtbot, widget, width=1366, height=720):
    """Open a stage or a window at a size, to be closed when the test ends."""
    qtbot.addWidget(widget)
    widget.resize(width, height)
    widget.show()
    widget.activateWindow()
    QApplication.processEvents()
    return widget


def choosable(stage):
    """The keys of all that glows."""
    return [spot.row.key for spot in stage.spots() if spot.can_choose]


def tip_text(stage):
    """The words of the tip on show, or "" if there is none."""
    tip = stage.attention.tip
    return describe(tip.tip, tip.offer) if tip.isVisible() else ""


def point_of(stage, target):
    """The widget's pixel at which a player would aim: for a spot, one that nothing else covers."""
    if isinstance(target, QPointF):
        return stage.viewportTransform().map(target)
    spot = stage.spot(target)
    assert spot, f"No spot {target!r} among {[spot.row.key for spot in stage.spots()]}"
    rect = spot.stage_rect
    for x, y in product(SHARES, SHARES):
        point = rect.topLeft() + QPointF(rect.width() * x, rect.height() * y)
        if stage.root.rect.contains(point) and stage.item_at(point) is spot:
            return stage.viewportTransform().map(point)
    raise AssertionError(f"The spot {target!r} is covered or out of view")


def hover(stage, target):
    _mouse(stage, QEvent.Type.MouseMove, point_of(stage, target), NO_BUTTON, NO_BUTTON)


def click(stage, target, button=LEFT, *, shift=False):
    _click(stage, QEvent.Type.MouseButtonPress, point_of(stage, target), button, SHIFT if shift else PLAIN)


def right_click(stage, target):
    click(stage, target, RIGHT)


def double_click(stage, target):
    point = point_of(stage, target)
    _click(stage, QEvent.Type.MouseButtonPress, point, LEFT, PLAIN)
    _click(stage, QEvent.Type.MouseButtonDblClick, point, LEFT, PLAIN)


def drag(stage, target, x, y):
    """Drag from the target by so many of the widget's pixels."""
    start = point_of(stage, target)
    _mouse(stage, QEvent.Type.MouseButtonPress, start, LEFT, LEFT)
    for share in (0.5, 1):
        _mouse(stage, QEvent.Type.MouseMove, start + QPointF(x, y) * share, NO_BUTTON, LEFT)
    _mouse(stage, QEvent.Type.MouseButtonRelease, start + QPointF(x, y), LEFT, NO_BUTTON)


def wheel(stage, target, steps):
    """Turn the wheel; away from the player is positive."""
    point, phase = point_of(stage, target), Qt.ScrollPhase.NoScrollPhase
    turn = QPoint(0, 120 * steps)
    _send(stage.viewport(), QWheelEvent(point, point, QPoint(), turn, NO_BUTTON, PLAIN, phase, False))


def drop(widget, path):
    """Whether the widget took the file."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
    QApplication.sendEvent(widget, entering := QDragEnterEvent(QPointF(5, 5), *how))
    if entering.isAccepted():
        QApplication.sendEvent(widget, QDropEvent(QPointF(5, 5), *how))
    return entering.isAccepted()


def press(widget, *keys):
    """Press keys by name: `press(stage, "Tab", "Shift+Return", "Esc")`."""
    for name in keys:
        combination = QKeySequence(name)[0]
        QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())
        QApplication.processEvents()


def hold(widget, name, repeats=5):
    """Hold a key down until it repeats."""
    key = QKeySequence(name)[0].key()
    for count in range(repeats + 1):
        _send(widget, QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, "", count > 0))
    _send(widget, QKeyEvent(QEvent.Type.KeyRelease, key, PLAIN))


def tab_to(stage, key):
    """Press Tab until the spot has the focus."""
    for _ in range(len(stage.spots()) + 1):
        if (focused := stage.attention.focused) and focused.row.key == key:
            return
        press(stage, "Tab")
    raise AssertionError(f"Tab never reaches {key!r}")


def _click(stage, kind, point, button, modifiers):
    _mouse(stage, kind, point, button, button, modifiers)
    _mouse(stage, QEvent.Type.MouseButtonRelease, point, button, NO_BUTTON, modifiers)


def _mouse(stage, kind, point, button, held, modifiers=PLAIN):
    view = stage.viewport()
    _send(view, QMouseEvent(kind, point, view.mapToGlobal(point), button, held, modifiers))


def _send(widget, event):
    QApplication.sendEvent(widget, event)
    QApplication.processEvents()

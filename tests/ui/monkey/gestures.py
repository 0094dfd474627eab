"""One random thing that a player might do. Events enter by the window, so dialogs and menus catch theirs."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QMenu,
    QScrollArea,
    QWidget,
)

from monumental_gui.ui.kit import Stage
from monumental_gui.ui.kit.widgets.form import Form
from monumental_gui.ui.kit.widgets.overlay import Overlay
from tests.ui.hands import LEFT, PLAIN, RIGHT, SHIFT

KEYS = (
    *("Tab", "Tab", "Tab", "Shift+Tab", "Return", "Return", "Space", "Space", "Esc", "Del", "Backspace"),
    *("Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "Shift+Down", "Shift+Right"),
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+D", "Ctrl+F", "Ctrl+S"),
    *("Ctrl+E", "Ctrl+R", "Ctrl+I", "Ctrl+K", "Ctrl+P", "Ctrl+N", "Ctrl+O", "Alt+Up", "Alt+Down", "Alt+Left"),
    *("F1", "F2", "+", "-", "1", "2", "3", "A", "C", "D", "P", "Shift+Return", "Ctrl+Return"),
)
WORDS = (
    *("0", "1", "2", "3", "7", "-1", "40", "99999999999999999999", "1,5", "²", " "),
    *(
        "Fort",
        "gold",
        "Zoë",
        "李明 مريم",
        "😀",
        "<b>A</b> & B",
        "{n} %s {",
        "\"a\" 'b' \\",
        "a.b|c",
        "W" * 90,
    ),
)
GRIDS = ("Mill\t2\t3\nForge\tx\t\n", "Name\tCopies\nKiln\t2\nFort\t0\n", "1\n2\n3", '"a\nb"\t\t\t9', "\t\n")
_WAYS_OUT = ("back", "new", "open", "save", "save-as", "help", "play", "pages")
_TURNS = (-1200, -360, -120, -15, 120, 600)


class Gestures:
    """Each method acts on the surface that takes input, and returns what it did."""

    def __init__(self, dice, folder):
        self._dice = dice
        self._folder = folder

    def any(self, surface):
        weights = {self.click: 50, self.key: 22, self.drag: 6, self.wheel: 4, self.hover: 5, self.write: 5}
        weights |= {self.paste: 2, self.other_click: 5, self.drop: 0.6}
        if surface is QApplication.activePopupWidget():
            weights = {self.click: 4, self.key: 1}
        return self._dice.choices(list(weights), list(weights.values()))[0](surface)

    def click(self, surface):
        widget, point = self._aim(surface)
        name, is_field = _name(widget, point), isinstance(widget, QLineEdit | QAbstractSpinBox)
        QTest.mouseClick(surface.windowHandle(), LEFT, PLAIN, point)
        return f"click {name}" + (f", {self.write(surface)}" if is_field else "")

    def other_click(self, surface):
        widget, point = self._aim(surface)
        name, window = _name(widget, point), surface.windowHandle()
        way = self._dice.choice(("double", "right", "shift"))
        if way == "double":
            QTest.mouseDClick(window, LEFT, PLAIN, point)
        elif way == "shift":
            QTest.mouseClick(window, LEFT, SHIFT, point)
        else:
            QTest.mouseClick(window, RIGHT, PLAIN, point)
        return f"{way} click {name}"

    def hover(self, surface):
        _, point = self._aim(surface)
        QTest.mouseMove(surface.windowHandle(), point)
        return f"hover at {point.toTuple()}"

    def drag(self, surface):
        """Sometimes a key is pressed on the way."""
        widget, point = self._aim(surface)
        done, window = f"drag {_name(widget, point)}", surface.windowHandle()
        QTest.mousePress(window, LEFT, PLAIN, point)
        for _ in range(3):
            point += QPoint(self._dice.randint(-120, 120), self._dice.randint(-120, 120))
            point = QPoint(
                min(max(point.x(), 1), surface.width() - 1), min(max(point.y(), 1), surface.height() - 1)
            )
            QTest.mouseMove(window, point)
        if not surface.isModal() and self._dice.random() < 0.2:
            done += f", {self.key(surface)}"
        QTest.mouseRelease(window, LEFT, PLAIN, point)
        return done

    def wheel(self, surface):
        widget, point = self._aim(surface)
        done = f"wheel {_name(widget, point)}"
        QTest.wheelEvent(surface.windowHandle(), QPointF(point), QPoint(0, self._dice.choice(_TURNS)))
        return done

    def key(self, surface):
        name = self._dice.choice(KEYS)
        _press(surface, name)
        return f"press {name}"

    def write(self, surface):
        text = self._dice.choice(WORDS)
        if self._dice.random() < 0.6:
            _press(surface, "Ctrl+A")
        # A long text comes at once, as from an input method.
        for part in text if len(text) < 5 else [text]:
            key = ord(part.upper()) if len(part) == 1 else 0
            QApplication.sendEvent(surface.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, part))
        return f"write {text!r}"

    def paste(self, surface):
        content = self._dice.choice((*GRIDS, *GRIDS, *WORDS[::4], None))
        if content is None:
            QApplication.clipboard().setImage(QImage(self._folder.root / "photos" / "wide.jpg"))
        else:
            QApplication.clipboard().setText(content)
        _press(surface, "Ctrl+V")
        return f"paste {content!r}"

    def drop(self, surface):
        _, point = self._aim(surface)
        path = self._folder.to_open()
        # Not every place takes every kind.
        self._folder.gave_doubtful = True
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        how = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(surface.windowHandle(), entering := QDragEnterEvent(QPointF(point), *how))
        if entering.isAccepted():
            QApplication.sendEvent(surface.windowHandle(), QDropEvent(QPointF(point), *how))
        return f"drop {path.name} at {point.toTuple()}"

    def _aim(self, surface):
        """A control, scrolled into view, and a point of the surface that lies on it."""
        widget = self._control(surface)
        if isinstance(widget, QMenu) and widget.actions():
            return widget, widget.actionGeometry(self._dice.choice(widget.actions())).center()
        holder = widget
        while holder := holder.parentWidget():
            if isinstance(holder, QScrollArea):
                holder.ensureWidgetVisible(widget)
        point = self._spot(widget) if isinstance(widget, Stage) else self._anywhere(widget)
        point = widget.mapTo(surface, point)
        return widget, point if surface.rect().contains(point) else surface.rect().center()

    def _control(self, surface):
        shown = list(_shown_in(surface))
        controls = [one for one in shown if one.focusPolicy() != Qt.FocusPolicy.NoFocus or _is_button(one)]
        controls = [one for one in controls if not isinstance(one, QScrollArea | Form | Overlay)]
        # Or it would be for ever leaving, and beginning anew.
        if self._dice.random() < 0.7:
            controls = [one for one in controls if one.objectName() not in _WAYS_OUT]
        if not controls or isinstance(surface, QMenu):
            return surface
        if self._dice.random() < 0.04:
            return self._dice.choice(shown)
        # A table or a map deserves more than a button does.
        weights = [1 + one.width() * one.height() / 25_000 for one in controls]
        return self._dice.choices(controls, weights)[0]

    def _spot(self, stage):
        spots = stage.spots()
        glowing = [spot for spot in spots if spot.can_choose]
        if not spots or self._dice.random() < 0.1:
            return self._anywhere(stage)
        spot = self._dice.choice(glowing if glowing and self._dice.random() < 0.75 else spots)
        return stage.viewportTransform().map(spot.stage_rect.center()).toPoint()

    def _anywhere(self, widget):
        if _is_button(widget):
            return QPoint(min(12, widget.width() // 2), widget.height() // 2)
        return QPoint(
            self._dice.randint(1, max(1, widget.width() - 1)),
            self._dice.randint(1, max(1, widget.height() - 1)),
        )


def _shown_in(widget):
    for part in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        if part.isVisible() and not part.isWindow():
            yield part
            yield from _shown_in(part)


def _is_button(widget):
    return isinstance(widget, QAbstractButton)


def _press(surface, name):
    combination = QKeySequence(name)[0]
    QTest.keyClick(surface.windowHandle(), combination.key(), combination.keyboardModifiers())


def _name(widget, point):
    if isinstance(widget, QMenu) and (action := widget.actionAt(point)):
        return repr(action.text())
    label = widget.objectName() or widget.accessibleName() or (widget.text() if _is_button(widget) else "")
    return f"{type(widget).__name__} {label!r} at {point.toTuple()}"

"""What stands around an editor: a field's label and hint, or an entry's heading and buttons."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QMargins, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.dialogs import plain_label
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, explain
from monumental_gui.ui.screens.workshop.editors.base import Editor, FaultNote
from monumental_gui.workshop.faults import Fault, Way
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Counts, Field, Flag, Number

# Of a line's width.
_LABEL_SHARE = 20
_EDITOR_SHARE = 50
_HINT_SHARE = 30
_SMALL_SHARE = 19
_COUNTS_SHARE = 62
_TOP = Qt.AlignmentFlag.AlignTop


class Framed(Editor):
    """An editor inside something that shows its faults."""

    def __init__(self, inner: Editor) -> None:
        super().__init__(inner.key)
        self.inner = inner
        self.note = FaultNote()
        inner.edited.connect(self.edited)

    def present(self, value: Any, scope: Scope) -> None:
        self.inner.present(value, scope)

    def show_faults(self, faults: Sequence[Fault]) -> list[Fault]:
        self.note.show_faults(self.inner.show_faults(faults))
        return []

    def nearest(self, way: Way) -> Editor:
        found = self.inner.nearest(way)
        return self if found is self.inner else found


class FieldRow(Framed):
    """A record's own field also has its hint, and a way back to our value."""

    reset_wanted = Signal()

    def __init__(self, field: Field, inner: Editor, *, is_outermost: bool) -> None:
        super().__init__(inner)
        label = field.label
        self._title = _words(label.title, 15 if is_outermost else 14)
        self._title.setProperty("text_weight", 600)
        hint = _words(label.hint, 13, "muted")
        line = row(gap=10)
        line.addWidget(self._title, _LABEL_SHARE)
        if inner.is_wide:
            line.addWidget(hint, _EDITOR_SHARE + _HINT_SHARE)
        elif is_outermost:
            share = _share_of(field)
            line.addWidget(inner, share, _TOP)
            line.addWidget(hint, _EDITOR_SHARE + _HINT_SHARE - share)
        else:
            line.addWidget(inner, _EDITOR_SHARE, _TOP)
            line.addWidget(hint, _LABEL_SHARE // 2)
        if is_outermost:
            self._add_reset(line)
        self.setLayout(column(line, *([inner] if inner.is_wide else []), self.note, gap=3))
        for control in inner.findChildren(QWidget, inner.key):
            explain(control, label.hint)

    def show_changed(self, is_changed: bool) -> None:
        if is_changed == self._reset.isHidden():
            self._title.setStyleSheet(f"color: {theme.ACCENT}" if is_changed else "")
            self._reset.setVisible(is_changed)

    def _add_reset(self, line: QBoxLayout) -> None:
        self._reset = Button(f"{self.key}:reset", tr("Back to the game's own value"), "mdi6.restore", "icon")
        policy = self._reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._reset.setSizePolicy(policy)
        self._reset.hide()
        self._reset.clicked.connect(self.reset_wanted)
        line.addWidget(self._reset, 0, _TOP)


class EntryRow(Framed):
    """One of a list. A wide one is a box, with its heading above its fields."""

    move_wanted = Signal(int)  # By so many places.
    remove_wanted = Signal()

    def __init__(self, inner: Editor, swap: Button | None = None, *, is_box: bool) -> None:
        """`swap` takes the place of Remove while the list needs the entry."""
        super().__init__(inner)
        self._heading = _words("", 15) if is_box else _words("", 13, "muted")
        self.up = Button(f"{self.key}:up", tr("Move up"), "mdi6.arrow-up", "icon")
        self.down = Button(f"{self.key}:down", tr("Move down"), "mdi6.arrow-down", "icon")
        self._remove = Button(f"{self.key}:remove", tr("Remove"), "mdi6.close", "icon")
        self._swap = swap
        self._is_box = is_box
        line = row(gap=2)
        line.addWidget(self._heading, 1)
        if not is_box:
            line.addWidget(inner, 2)
        for button in filter(None, (swap, self.up, self.down, self._remove)):
            line.addWidget(button)
        if is_box:
            box = Panel(column(line, inner, self.note, gap=3, margins=QMargins(10, 3, 4, 5)))
            box.setProperty("entry", True)
            self.setLayout(column(box))
        else:
            self.setLayout(column(line, self.note, gap=2))
        self.up.clicked.connect(lambda: self.move_wanted.emit(-1))
        self.down.clicked.connect(lambda: self.move_wanted.emit(1))
        self._remove.clicked.connect(self.remove_wanted)

    def show_place(self, heading: Text, at: int, count: int, *, is_needed: bool) -> None:
        self._heading.setText(str(heading))
        self._heading.setVisible(bool(heading))
        for button, can_go in ((self.up, at > 0), (self.down, at < count - 1)):
            button.setVisible(self._is_box and count > 1)
            button.setEnabled(can_go)
        self._remove.setVisible(not is_needed)
        if self._swap:
            self._swap.setVisible(is_needed)


def _share_of(field: Field) -> int:
    if isinstance(field.shape, Number | Flag):
        return _SMALL_SHARE
    return _COUNTS_SHARE if isinstance(field.shape, Counts) else _EDITOR_SHARE


def _words(text: Text, size: int, tone: str = "") -> QLabel:
    """No `Paragraph`: nested layouts ask for its height hundreds of times, and would wait for Python."""
    label = plain_label(text, tone)
    label.setProperty("text_size", size)
    label.setAlignment(_TOP)
    label.setContentsMargins(0, 4, 0, 0)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label

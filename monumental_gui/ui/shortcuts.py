"""The list of keys."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from monumental_gui.ui.dialogs import Leaflet, plain_label
from monumental_gui.ui.kit import tr


def show_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    on_the_table = [
        (tr("Tab, Shift+Tab"), tr("Go to the next thing that can be chosen")),
        (tr("Arrow keys"), tr("Go to the nearest thing, and read about it")),
        (tr("Enter, Space"), tr("Choose it")),
        (tr("Shift+Enter"), tr("Its other use, as by a right click")),
        (tr("Esc"), tr("Back out, or close a sheet")),
        (tr("Page Up, Page Down"), tr("Scroll the log")),
        (tr("+, -, 0"), tr("Zoom a map")),
        (tr("Enter"), tr("Lift the curtain, or show the computer's next step")),
        (tr("Left, Right, Home, End"), tr("Move through a replay")),
    ]
    in_the_menus = [
        (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.iconText().rstrip("…"))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    lists = QWidget()
    grid = QGridLayout(lists)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(22)
    for column, keys in ((0, on_the_table), (2, in_the_menus)):
        for row, (key, effect) in enumerate(keys):
            for offset, label in enumerate((plain_label(key, "accent"), plain_label(effect))):
                label.setWordWrap(False)
                grid.addWidget(label, row, column + offset)
    Leaflet(parent, tr("Keyboard shortcuts"), lists).open()

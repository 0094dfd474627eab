"""The list of keys."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.widgets.dialogs import InfoDialog, plain_label


def show_shortcuts(parent: QWidget, actions: Iterable[QAction]) -> None:
    on_the_table = [
        (tr("Tab, Shift+Tab"), tr("Go to the next thing that can be chosen")),
        (tr("Arrow keys"), tr("Go to the nearest thing, and read about it")),
        (tr("Enter, Space"), tr("Choose it")),
        (tr("Shift+Enter"), tr("Its other use, as by a right click")),
        (tr("Esc"), tr("Back out, or close a sheet")),
        (tr("Page Up, Page Down"), tr("Scroll the log")),
        (tr("+, -, 0"), tr("Zoom a map")),
        (tr("Enter, Space"), tr("Lift the curtain, or show the computer's next step")),
        (tr("Left, Right, Home, End"), tr("Move through a replay")),
        (tr("Backspace"), tr("Go back a step in a lesson")),
    ]
    in_the_menus = [
        (
            action.shortcut().toString(QKeySequence.SequenceFormat.NativeText),
            action.iconText().removesuffix("…"),
        )
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    lists = QWidget()
    columns = QHBoxLayout(lists)
    columns.setContentsMargins(0, 0, 0, 0)
    columns.setSpacing(22)
    columns.addLayout(_list(on_the_table), 3)
    columns.addLayout(_list(in_the_menus), 2)
    dialog = InfoDialog(parent, tr("Keyboard shortcuts"), lists)
    dialog.resize(theme.scaled(900), theme.scaled(590))
    dialog.open()


def _list(keys: list[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(6)
    grid.setColumnStretch(1, 1)
    grid.setRowStretch(len(keys), 1)
    for row, (key, effect) in enumerate(keys):
        name = plain_label(key, "accent")
        name.setWordWrap(False)
        grid.addWidget(name, row, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(plain_label(effect), row, 1)
    return grid

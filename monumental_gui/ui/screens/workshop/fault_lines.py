"""A list of faults and warnings, each with its sign."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import ENTER_KEYS, glyph_icon, theme
from monumental_gui.ui.kit.widgets.form import zoom_of
from monumental_gui.ui.kit.widgets.form_controls import named


class _Measurer(QStyledItemDelegate):
    """Qt measures without the style sheet's padding, and so may leave room for a line too few."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        zoom = zoom_of(self._view)
        room = self._view.viewport().width() - self._view.iconSize().width() - round(26 * zoom)
        text = option.fontMetrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(1, text.height() + round(6 * zoom))


class FaultLines(QListWidget):
    """Hidden while it is empty."""

    chosen = Signal(int)

    def __init__(self, key: str) -> None:
        super().__init__()
        named(self, key, tr("Faults and warnings"))
        self._lines: Sequence[tuple[str, bool]] = []
        self.setWordWrap(True)
        self.setItemDelegate(_Measurer(self))
        self.setProperty("text_size", 14)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # One that came and went would leave the lines measured for another width.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setMinimumHeight(1)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def show_lines(self, lines: Sequence[tuple[str, bool]]) -> None:
        """Each a text, and whether it is only a warning."""
        self.setVisible(bool(lines))
        if lines != self._lines:
            self._lines = lines
            error = glyph_icon("mdi6.alert-octagon", theme.WARNING)
            warning = glyph_icon("mdi6.alert", theme.ACCENT)
            self.clear()
            for text, is_warning in lines:
                QListWidgetItem(warning if is_warning else error, text, self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentItem():
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

"""How a cell of the table looks, and the field in which it is typed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QCompleter,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import theme
from monumental_gui.ui.screens.workshop.editors.base import colour_of
from monumental_gui.ui.screens.workshop.sheet.model import CardModel, Index
from monumental_gui.workshop.sheet.cards import TEXT, is_left_out
from monumental_gui.workshop.sheet.columns import ChoiceColumn

_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)
_SELECTED = QStyle.StateFlag.State_Selected
_CURRENT = QStyle.StateFlag.State_HasFocus
_FAINT = theme.mix(theme.MUTED, theme.WELL, 0.3)
_PADDING = 6


class _Look(NamedTuple):
    text: str = ""
    ink: str = theme.PARCHMENT
    ground: str = ""
    frame: str = ""


class CellDelegate(QStyledItemDelegate):
    """It paints by itself, since Qt would ask Python for seven roles of every cell."""

    def __init__(self, view: QWidget, model: CardModel, ends_typing: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(view)
        self._model = model
        self._ends_typing = ends_typing

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._ends_typing(event):
            return True
        return super().eventFilter(field, event)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column = index.column()
        text, ink, ground, frame = self._look(index.row(), column)
        rect, state = option.rect, option.state
        if state & _SELECTED:
            painter.fillRect(rect, QColor(theme.RAISED))
        elif ground:
            painter.fillRect(rect, QColor(ground))
        if text:
            room = rect.adjusted(_PADDING, 0, -_PADDING, 0)
            painter.setPen(QColor(ink))
            if self._model.columns[column].is_numeric:
                painter.drawText(rect, _CENTRE, text)
            else:
                fitting = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
                painter.drawText(room, _LEFT, fitting)
        if state & _CURRENT:
            _draw_frame(painter, rect, theme.FOCUS)
            rect = rect.adjusted(2, 2, -2, -2)
        if frame:
            _draw_frame(painter, rect, frame)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self._model.columns[index.column()]
        field = QLineEdit(parent)
        field.setAccessibleName(str(column.title))
        field.setFont(option.font)
        field.setStyleSheet("border-radius: 0; padding: 0 2px;")
        if isinstance(column, ChoiceColumn):
            completer = QCompleter(list(map(str, column.choices.values())), field)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            field.setCompleter(completer)
        return field

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Only once, or the check that follows each edit would wipe out the next one."""
        if not editor.property("filled"):
            editor.setProperty("filled", True)
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            model.setData(index, editor.text())

    def _look(self, row: int, at: int) -> _Look:
        model = self._model
        if (key := model.key_at(row)) is None:
            return _Look("" if at else tr("Add a card"), _FAINT)
        line, column = model.line(key), model.columns[at]
        faults = model.faults_at(key, column)
        frame = colour_of(faults) if faults else ""
        ground = "" if column.field.label.when(line.card) else theme.PANEL
        text = line.cells[at]
        if column.id == TEXT and not text:
            return _Look(line.effects, _FAINT, ground, frame)
        if not text or is_left_out(model.draft, key):
            return _Look(text, _FAINT, ground, frame)
        return _Look(text, theme.ACCENT if column.id in line.changed else theme.PARCHMENT, ground, frame)


def _draw_frame(painter: QPainter, rect: QRect, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 2, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(rect.adjusted(1, 1, -1, -1))

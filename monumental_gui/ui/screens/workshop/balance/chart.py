"""A list whose rows have bars, each with a line for how far its value may be off."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from monumental_gui.engine.words import Text
from monumental_gui.simulation.estimates import Estimate
from monumental_gui.ui.kit import (
    ENTER_KEYS,
    ROW_ROLE,
    Row,
    RowModel,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    theme,
)
from monumental_gui.ui.kit.widgets.form import Panel, column, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import named
from monumental_gui.ui.kit.widgets.form_labels import Picture

_Index = QModelIndex | QPersistentModelIndex
_ROW_HEIGHT = 36
_MARK = 18
# Of a row's width.
_TITLE_SHARE = 0.4
_WIDEST_TITLE = 280
_FIGURE_WIDTH = 76


class Bar(NamedTuple):
    # From 0 to 1.
    length: Estimate
    figure: str
    colour: str
    # A notch at what would be usual.
    par: float | None = None


class ChartRow(Row, frozen=True, kw_only=True):
    """One without bars is a heading."""

    title: str
    remark: str = ""
    glyph: str = ""
    stands_out: bool = False
    # One for each column. None leaves it empty.
    bars: tuple[Bar | None, ...] = ()


class BarChart(Panel):
    chosen = Signal(object)  # The key of a row.

    def __init__(self, key: str, name: Text) -> None:
        self.model: RowModel[ChartRow] = RowModel()
        self.list = named(QListView(uniformItemSizes=True), key, name)
        self.list.setModel(self.model)
        self.list.setItemDelegate(_Painter(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._head = Picture()
        self._head.setProperty("line_height", 36)
        super().__init__(column(self._head, self.list, gap=2, margins=8))
        self.list.clicked.connect(self._choose)

    def present(self, columns: Sequence[str], rows: Sequence[ChartRow], *, is_faded: bool) -> None:
        current = self.list.currentIndex().data(ROW_ROLE)
        self.model.set_rows(rows)
        keys = [row.key for row in rows]
        if current and current.key in keys and not self.list.currentIndex().isValid():
            scrolled = self.list.verticalScrollBar().value()
            self.list.setCurrentIndex(self.model.index(keys.index(current.key)))
            self.list.verticalScrollBar().setValue(scrolled)
        self.list.setProperty("faded", is_faded)
        self.list.viewport().update()
        self._head.show_drawing(columns, partial(_draw_head, self.list.accessibleName(), columns))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.list.currentIndex().isValid():
            self._choose(self.list.currentIndex())
        else:
            event.ignore()

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.data(ROW_ROLE).key)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(theme.scaled(_ROW_HEIGHT) * zoom_of(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        zoom = zoom_of(self._view)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.55 if self._view.property("faded") else 1)
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        cell = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        if option.state & QStyle.StateFlag.State_Selected:
            draw_panel(painter, inset(cell, 1), theme.PANEL, 6, border=theme.LINE)
        # The columns keep their places, whether or not there is a scroll bar.
        cell.setWidth(self._view.width() / zoom)
        _draw_row(painter, index.data(ROW_ROLE), cell)
        painter.restore()


def _cells(line: QRectF, columns: int) -> list[QRectF]:
    """The title's, and one for each column."""
    room = line.adjusted(8, 2, -16, -2)
    title = QRectF(room)
    title.setWidth(min(room.width() * _TITLE_SHARE, theme.scaled(_WIDEST_TITLE)))
    width = (room.width() - title.width()) / columns
    return [
        title,
        *(QRectF(title.right() + at * width, room.top(), width - 10, room.height()) for at in range(columns)),
    ]


def _draw_head(name: str, columns: Sequence[str], painter: QPainter, rect: QRectF) -> None:
    title, *cells = _cells(rect, len(columns))
    draw_text(painter, name, title, 15, theme.ACCENT, weight=700, heading=True, elide=True)
    for words, cell in zip(columns, cells, strict=True):
        draw_text(painter, words, cell, 13, theme.MUTED, weight=600, elide=True)


def _draw_row(painter: QPainter, row: ChartRow, line: QRectF) -> None:
    if not row.bars:
        draw_text(painter, row.title, line.adjusted(8, 10, -16, 0), 14, theme.ACCENT, weight=600, elide=True)
        return
    title, *cells = _cells(line, len(row.bars))
    if row.glyph:
        draw_glyph(painter, row.glyph, QRectF(title.left(), title.top(), _MARK, title.height()), theme.ACCENT)
        title.setLeft(title.left() + _MARK + 6)
    title.setRight(title.right() - 6)
    if row.remark:
        below = title.adjusted(0, title.height() * 0.55, 0, 0)
        title.setBottom(below.top())
        ink = theme.WARNING if row.stands_out else theme.MUTED
        draw_text(painter, row.remark, below, 12, ink, wrap=False, elide=True)
    draw_text(painter, row.title, title, 15, weight=600, wrap=False, elide=True)
    for bar, cell in zip(row.bars, cells, strict=True):
        if bar:
            _draw_bar(painter, bar, cell)


def _draw_bar(painter: QPainter, bar: Bar, cell: QRectF) -> None:
    track = QRectF(cell.left(), cell.center().y() - 7, cell.width() - theme.scaled(_FIGURE_WIDTH), 14)

    def stretch(start: float, end: float, height: float) -> QRectF:
        left = track.left() + start * track.width()
        return QRectF(left, track.center().y() - height / 2, (end - start) * track.width(), height)

    value, low, high = bar.length
    painter.fillRect(track, theme.PANEL)
    painter.fillRect(stretch(0, value, track.height()), theme.mix(bar.colour, theme.WELL, 0.3))
    painter.fillRect(stretch(low, high, 2), theme.PARCHMENT)
    for end in (low, high):
        painter.fillRect(inset(stretch(end, end, 8), -0.75, 0), theme.PARCHMENT)
    if bar.par is not None:
        painter.fillRect(inset(stretch(bar.par, bar.par, 24), -1, 0), theme.MUTED)
    figure = QRectF(track.right() + 6, cell.top(), cell.right() - track.right(), cell.height())
    draw_text(painter, bar.figure, figure, 13, wrap=False)

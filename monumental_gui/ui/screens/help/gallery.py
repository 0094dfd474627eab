"""A shelf of the catalogue: its cards side by side, and the chosen one enlarged."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from monumental_gui.engine.words import paragraph
from monumental_gui.ui.kit import draw_panel, draw_text, inset, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.help.entries import PICTURE, Entry, Shelf, draw_entry
from monumental_gui.ui.screens.help.typesetting import origin_caption, origin_sentences

_LEAST_CARD = 156
_PAD = 7
_CAPTION = 20
_HEADING = 40


class Gallery(QListWidget):
    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self._overlay = overlay
        # By row. A heading has none.
        self.entries: list[Entry | None] = []
        self.setAccessibleName(tr("Cards"))
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegate(_Painter(self, overlay))

    def present(self, shelf: Shelf) -> None:
        self.clear()
        self.entries = []
        for heading, group in shelf.groups.items():
            if group:
                self.entries += (None, *group)
                QListWidgetItem(str(heading), self).setFlags(Qt.ItemFlag.NoItemFlags)
            for entry in group:
                item = QListWidgetItem(str(entry.name), self)
                origin, _ = origin_sentences(entry)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, str(paragraph([entry.text, origin])))

    def go_to(self, entry: Entry) -> None:
        row = self.entries.index(entry)
        if row != self.currentRow():
            self.setCurrentRow(row)
            self.scrollToItem(self.item(row), self.ScrollHint.PositionAtCenter)

    def size_of(self, row: int) -> QSize:
        """Cards stretch to fill the lines."""
        px = self._overlay.px
        room = self.viewport().width() - 2
        if self.entries[row] is None:
            return QSize(room, px(_HEADING))
        width = room // max(1, room // px(_LEAST_CARD + 2 * _PAD))
        card = (width - px(2 * _PAD)) * PICTURE.height() / PICTURE.width()
        return QSize(width, round(card) + px(2 * _PAD + _CAPTION))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        if current := self.currentItem():
            self.scrollToItem(current, self.ScrollHint.PositionAtCenter)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(self._overlay.px(30))


class _Painter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery, overlay: Overlay) -> None:
        super().__init__(gallery)
        self._gallery = gallery
        self._overlay = overlay

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._gallery.size_of(index.row())

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        zoom = self._overlay.zoom
        entry = self._gallery.entries[index.row()]
        cell = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        if entry is None:
            room = cell.adjusted(_PAD, 8, 0, 0)
            draw_text(painter, index.data(), room, 19, theme.ACCENT, heading=True, elide=True)
        else:
            if option.state & QStyle.StateFlag.State_Selected:
                ring = theme.FOCUS if self._gallery.hasFocus() else theme.ACCENT
                draw_panel(painter, cell, theme.RAISED, 12, border=ring, border_width=2)
            draw_entry(painter, entry, inset(cell, _PAD))
            caption = QRectF(0, cell.bottom() - _CAPTION - 4, cell.width(), _CAPTION)
            colour = theme.ACCENT if entry.origin == "published" else theme.MUTED
            draw_text(painter, origin_caption(entry), caption, 12, colour, weight=600, align="centre")
        painter.restore()


class Enlargement(QWidget):
    entry: Entry | None = None

    def present(self, entry: Entry) -> None:
        self.entry = entry
        self.setAccessibleName(str(entry.name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.entry:
            width = (self.height() - 16) * PICTURE.width() / PICTURE.height()
            with QPainter(self) as painter:
                draw_entry(painter, self.entry, QRectF((self.width() - width) / 2, 8, width, 0))

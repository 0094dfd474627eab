"""The brushes, each with its picture."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from monumental_gui.engine.words import Text, message, paragraph, tr
from monumental_gui.games.monumental.actions.terrain import terrain_rules
from monumental_gui.games.monumental.maps.painting import Brush, Paintbox, TerrainBrush, Tool
from monumental_gui.games.monumental.maps.sketch import Sketch
from monumental_gui.games.monumental.model.board import FEWEST_SEATS, Terrain, Tile
from monumental_gui.games.monumental.model.cells import CapitalCell
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, Back
from monumental_gui.ui.games.monumental.map.terrain import HEIGHT
from monumental_gui.ui.games.monumental.map.terrain.land import paint_tile
from monumental_gui.ui.games.monumental.painter.coats import draw_capital, draw_standing
from monumental_gui.ui.kit import CHOOSING_KEYS, draw_cached, draw_glyph, draw_panel, draw_text, inset, theme
from monumental_gui.ui.kit.widgets.form import zoom_of
from monumental_gui.ui.kit.widgets.form_controls import named
from monumental_gui.ui.kit.widgets.form_labels import plain_tip

_Index = QModelIndex | QPersistentModelIndex
_COLUMNS = 3
_WIDTH = 76
_PICTURE_HEIGHT = 50
_NAME_SIZE = 12
# For the frame and the scroll bar.
_BESIDE = 22


class Swatch(NamedTuple):
    brush: Brush
    title: Text
    hint: Text
    terrain: Terrain | None = None


class Palette(QListWidget):
    canvas_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "palette", tr("Brushes"))
        self.swatches: list[Swatch] = []
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("line_width", _COLUMNS * _WIDTH + _BESIDE)
        self.setItemDelegate(_SwatchPainter(self))

    @property
    def chosen(self) -> Swatch:
        return self.swatches[self.currentRow()]

    def present(self, box: Paintbox, sketch: Sketch) -> None:
        swatches = [_swatch(brush, box, sketch) for brush in box.brushes(sketch)]
        if swatches == self.swatches:
            return
        brushes = [swatch.brush for swatch in swatches]
        is_kept = self.swatches and self.chosen.brush in brushes
        at = brushes.index(self.chosen.brush) if is_kept else 0
        self.clear()
        self.swatches = swatches
        for swatch in swatches:
            item = QListWidgetItem(str(swatch.title), self)
            item.setToolTip(plain_tip(tr("{name}: {hint}").format(name=swatch.title, hint=swatch.hint)))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, str(swatch.hint))
        self.setCurrentRow(at)

    def turn(self, places: int) -> None:
        self.setCurrentRow((self.currentRow() + places) % self.count())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING_KEYS:
            self.canvas_wanted.emit()
        else:
            super().keyPressEvent(event)


def _swatch(brush: Brush, box: Paintbox, sketch: Sketch) -> Swatch:
    match brush:
        case TerrainBrush(letter):
            terrain = box.terrains[letter]
            defence = message("Adds {n} to the defence of its Province.", n=terrain.value)
            return Swatch(brush, terrain.title, paragraph([defence, *terrain_rules(terrain)]), terrain)
        case Back(kind, strength):
            title = message("{token} {strength}", token=TOKEN_NAMES[kind], strength=strength)
            return Swatch(brush, title, message("Adds {n} to the defence of its Province.", n=strength))
        case CapitalCell(seat) if seat > max(len(sketch.capitals), FEWEST_SEATS):
            return Swatch(
                brush, message("Add a seat"), message("Click a tile to give the map another Capital.")
            )
        case CapitalCell(seat):
            hint = message("Click a tile to move it there. Erase it to take its seat away.")
            return Swatch(brush, message("Capital {seat}", seat=seat), hint)
        case Tool.WATER:
            hint = message("Nobody holds Water. Units may cross one tile of it, for more Military.")
            return Swatch(brush, message("Water"), hint)
        case Tool.MARKET:
            return Swatch(
                brush, message("Market"), message("Click a Province to add one, or to take it away.")
            )
        case Tool.ERASER:
            return Swatch(
                brush, message("Eraser"), message("Takes tiles away, as the right mouse button does.")
            )


class _SwatchPainter(QStyledItemDelegate):
    def __init__(self, palette: Palette) -> None:
        super().__init__(palette)
        self._palette = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        size = QSize(theme.scaled(_WIDTH), _PICTURE_HEIGHT + theme.scaled(_NAME_SIZE) + 6)
        return size * zoom_of(self._palette)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        swatch = self._palette.swatches[index.row()]
        is_chosen = index.row() == self._palette.currentRow()
        zoom = zoom_of(self._palette)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        cell = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        key = f"swatch {swatch.brush} {swatch.title} {swatch.terrain} {is_chosen}"
        draw_cached(painter, key, cell, partial(_draw_swatch, swatch, is_chosen))
        painter.restore()


def _draw_swatch(swatch: Swatch, is_chosen: bool, painter: QPainter, cell: QRectF) -> None:
    if is_chosen:
        draw_panel(painter, inset(cell, 1), theme.LINE, 6, border=theme.ACCENT)
    name = inset(cell.adjusted(0, _PICTURE_HEIGHT - 2, 0, -2), 2, 0)
    draw_text(painter, swatch.title, name, _NAME_SIZE, align="centre", wrap=False, elide=True)
    picture = QRectF(0, 0, cell.width(), _PICTURE_HEIGHT)
    match swatch.brush:
        case TerrainBrush() | Tool.WATER:
            tile = Tile("", 0, 0, "province" if swatch.terrain else "water", swatch.terrain)
            paint_tile(tile, painter, picture.adjusted(0, -6, 0, 1))
        case Tool.ERASER:
            draw_glyph(painter, "mdi6.eraser", inset(picture, 6), theme.PARCHMENT)
        case brush:
            _draw_figures(brush, painter, picture)


def _draw_figures(brush: Brush, painter: QPainter, picture: QRectF) -> None:
    scale = picture.height() / HEIGHT
    painter.translate(picture.center())
    if isinstance(brush, CapitalCell):
        painter.scale(scale, scale)
        draw_capital(painter, brush.seat)
        return
    # The tents would be lost on the dark panel.
    draw_panel(painter, inset(picture, 6, 4).translated(-picture.center()), "#a9c973", 8)
    painter.scale(1.4 * scale, 1.4 * scale)
    draw_standing(painter, brush if isinstance(brush, Back) else None, brush is Tool.MARKET)

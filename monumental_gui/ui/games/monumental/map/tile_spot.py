"""What a tile's spot adds to the land: its defence, its owner's emblem and its lights."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.games.monumental.map.tiles import TileRow
from monumental_gui.ui.kit import (
    Chip,
    Item,
    Spot,
    centred,
    draw_cached,
    draw_chip,
    draw_disc,
    draw_outline,
    draw_text,
    theme,
)

# From the tile's centre: they stand in its front corner, where no figure does.
_PLAQUE = QRectF(-40, 18, 53, 26)
_SHIELD = centred(QPointF(0, 30), 20, 21)
_EMBLEM = centred(QPointF(-18.5, 27), 15)
_CAPITAL_EMBLEM = centred(QPointF(0, 30), 20)
# Only a Capital holds several.
_WONDERS = QRectF(-39, 20, 28, 15)


class TileSpot(Spot[TileRow]):
    lift = 0.0
    margin = 2.0

    def __init__(self, row: TileRow) -> None:
        super().__init__(row)
        # More of the stage that its tip must leave in view.
        self.kept_clear = QRectF()
        # The colour of its mark, if something has happened here lately.
        self.recent = ""
        # A text that is pointed at names it.
        self.named = False
        self._former: TileRow | None = None
        self._plaque = self.add(_Plaque(row))
        # Over the rings, which run through it.
        self._plaque.setZValue(2)
        self._show_wash()

    def drawn_of(self, row: TileRow) -> object:
        return row.open

    def row_changed(self, old: TileRow) -> None:
        self._plaque.set_row(self._former or self.row)
        if self.row.open != old.open:
            self._show_wash()

    def lay_out(self) -> None:
        self._plaque.set_place(_PLAQUE.translated(self.rect.center()))

    def pose_as(self, former: TileRow | None) -> None:
        """Keep showing an earlier defence and owner, until this is called with None."""
        self._former = former
        self._plaque.set_row(former or self.row)

    def set_lights(self, recent: str, named: bool) -> None:
        if (recent, named) != (self.recent, self.named):
            self.recent = recent
            self.named = named
            self._show_wash()
            self.update()

    def outline(self) -> QPainterPath:
        return Grid(self.rect.width()).outline(1.5).translated(self.rect.center())

    def badge_centre(self) -> QPointF:
        return QPointF(self.rect.width() - 11, self.rect.height() * 0.3)

    def tip_avoids(self) -> QRectF:
        return self.stage_rect | self.kept_clear

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.recent:
            draw_cached(painter, f"recent tile {self.recent}", rect, self._draw_recent)
        if self.named or self.row.open:
            draw_cached(painter, f"lit tile {self.named}", rect, self._draw_light)

    def _show_wash(self) -> None:
        # Most tiles have none, and a clear picture would still be copied in every repaint.
        self.setFlag(
            self.GraphicsItemFlag.ItemHasNoContents, not (self.recent or self.named or self.row.open)
        )

    def _draw_light(self, painter: QPainter, rect: QRectF) -> None:
        """A ring alone would be lost among the borders."""
        colour = theme.FLASH if self.named else theme.GLOW
        painter.fillPath(self.outline(), theme.faded(colour, 0.3 if self.named else 0.1))
        if self.named:
            draw_outline(painter, self.outline(), colour, 3)
        painter.setClipPath(self.outline())
        for width in (20, 13, 7):
            draw_outline(painter, self.outline(), theme.faded(colour, 0.24), width)

    def _draw_recent(self, painter: QPainter, rect: QRectF) -> None:
        ring = Grid(rect.width()).outline(8.5).translated(rect.center())
        for colour, width in (
            (theme.faded(theme.TABLE, 0.45), 3),
            (QColor(theme.mix(self.recent, theme.WHITE, 0.3)), 1.8),
        ):
            dots = QPen(colour, width, c=Qt.PenCapStyle.RoundCap)
            dots.setDashPattern([2.5 / width, 5.5 / width])
            painter.strokePath(ring, dots)


class _Plaque(Item):
    margin = 0.0

    def __init__(self, row: TileRow) -> None:
        super().__init__()
        self._row = row

    def set_row(self, row: TileRow) -> None:
        if (row.defence, row.owner, row.wonders) != (self._row.defence, self._row.owner, self._row.wonders):
            self.update()
        self._row = row

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self._row
        painter.translate(-_PLAQUE.topLeft())
        if row.owner:
            glyph, colour = row.owner
            disc = _CAPITAL_EMBLEM if row.defence is None else _EMBLEM
            draw_disc(painter, glyph, disc, colour, border=theme.mix(colour, theme.TABLE, 0.6))
        if row.wonders > 1:
            draw_chip(
                painter, Chip("symbols/pyramid", theme.ACCENT, row.wonders), _WONDERS, border=theme.TABLE
            )
        if row.defence is not None:
            draw_defence(painter, row.defence)


def draw_defence(painter: QPainter, defence: int) -> None:
    """The painter is at the tile's centre."""
    shield = _shield(_SHIELD)
    painter.fillPath(shield, QColor(theme.TABLE))
    draw_outline(painter, shield, theme.faded(theme.PARCHMENT, 0.85), 1.1)
    room = _SHIELD.translated(0, -1)
    size = 15 if defence < 10 else 13
    draw_text(painter, str(defence), room, size, theme.WHITE, weight=700, align="centre", wrap=False)


def _shield(box: QRectF) -> QPainterPath:
    middle = box.center().x()
    path = QPainterPath(QPointF(middle, box.top()))
    path.lineTo(box.right(), box.top() + 3)
    path.quadTo(box.right() + 0.5, box.bottom() - 3.5, middle, box.bottom())
    path.quadTo(box.left() - 0.5, box.bottom() - 3.5, box.left(), box.top() + 3)
    path.closeSubpath()
    return path

"""What lies under the tiles' spots: the painted land, and the borders of the territories."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.games.monumental.model.board import Board, Tile, TileId
from monumental_gui.ui.games.monumental.map import terrain
from monumental_gui.ui.kit import Icon, Item, centred, draw_disc, draw_outline, hexagon, inset, rounded, theme


def tile_place(tile: Tile) -> QRectF:
    return centred(terrain.centre_of(tile), terrain.RADIUS * 3**0.5, terrain.RADIUS * 2)


class Land(Item):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        terrain.paint_land(painter, self._board, painter.deviceTransform().m11())


class Claim(Item):
    """One tile of a territory: its tint, its stretch of the border, and its owner's emblem."""

    margin = 2.0

    def __init__(self) -> None:
        super().__init__()
        self._look: tuple[Icon, tuple[int, ...], bool] | None = None

    def set_look(self, owner: Icon, open_sides: tuple[int, ...], capital: bool) -> None:
        """Sides are counted clockwise from the right."""
        if (look := (owner, open_sides, capital)) != self._look:
            self._look = look
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._look is None:
            return
        (glyph, colour), open_sides, capital = self._look
        painter.fillPath(hexagon(rect), theme.faded(colour, 0.2))
        border = QPainterPath()
        for side in open_sides:
            border.moveTo(rect.center() + _corner(60 * side - 30))
            border.lineTo(rect.center() + _corner(60 * side + 30))
        painter.save()
        painter.setClipPath(hexagon(inset(rect, -0.5)))
        draw_outline(painter, border, theme.faded(theme.TABLE, 0.55), 14)
        draw_outline(painter, border, colour, 11)
        painter.restore()
        # Colour never stands alone: every tile of a territory carries the emblem.
        disc = centred(rect.center() + QPointF(-38, 27), 27 if capital else 21)
        draw_disc(painter, glyph, disc, colour)
        draw_outline(painter, rounded(disc, disc.height()), theme.ink_on(colour), 1.2)


def _corner(degrees: float) -> QPointF:
    return QPointF(cos(radians(degrees)), sin(radians(degrees))) * terrain.RADIUS


def open_sides(board: Board, tile: TileId, owners: dict[TileId, int]) -> tuple[int, ...]:
    """The sides of a tile beyond which its owner's territory does not go on."""
    centre = terrain.centre_of(board.tiles[tile])
    joined = [
        terrain.centre_of(board.tiles[other]) - centre
        for other in board.neighbours[tile]
        if owners.get(other) == owners[tile]
    ]
    across = (_corner(60 * side) * 3**0.5 for side in range(6))
    return tuple(
        side for side, way in enumerate(across) if all((way - to).manhattanLength() > 5 for to in joined)
    )

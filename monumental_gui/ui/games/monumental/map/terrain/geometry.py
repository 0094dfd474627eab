"""Where hexagons lie in the world. They are seen at a slant, and so are wider than tall."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QPolygonF

from monumental_gui.games.monumental.model.board import SIDES, Board, Side, Tile
from monumental_gui.ui.kit import centred

# Of every tile, so that a figure always has the same room to stand up in. Only the width suits the room.
HEIGHT = 84.0
USUAL_WIDTH = 108.0
_LEAST_WIDTH = 96.0
_MOST_WIDTH = 142.0
# Around the outermost tiles: for what stands on the top row, and for the cliffs under the last.
_ABOVE = 13.0
BELOW = 17.0
_BESIDE = 9.0

# Clockwise from the top, in half widths across and quarter heights down.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_CLOCKWISE: tuple[Side, ...] = ("north_east", "east", "south_east", "south_west", "west", "north_west")
# To the tile beyond each side: half widths across, and rows down.
_STEPS = dict(zip(SIDES, ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)), strict=True))


class Grid(NamedTuple):
    """Hexagons of one width. Corners, sides and outlines are measured from a tile's centre."""

    width: float = USUAL_WIDTH

    @classmethod
    def filling(cls, board: Board, room: QSizeF) -> "Grid":
        """The slant at which the map comes nearest to the shape of its room."""
        usual = cls().world(board)
        columns = (usual.width() - 2 * _BESIDE) / USUAL_WIDTH
        width = (usual.height() * room.width() / room.height() - 2 * _BESIDE) / columns
        return cls(max(_LEAST_WIDTH, min(_MOST_WIDTH, int(width))))

    def centre(self, tile: Tile) -> QPointF:
        return QPointF(_across(tile) * self.width / 2, tile.row * HEIGHT * 0.75)

    def place(self, tile: Tile) -> QRectF:
        return centred(self.centre(tile), self.width, HEIGHT)

    def world(self, board: Board) -> QRectF:
        bounds = QRectF()
        for tile in board.tiles.values():
            bounds |= self.place(tile)
        return bounds.adjusted(-_BESIDE, -_ABOVE, _BESIDE, BELOW)

    def corners(self, inset: float = 0) -> list[QPointF]:
        """Clockwise from the top."""
        across = self.width / 2 - inset
        down = (HEIGHT / 2 - inset) / 2
        return [QPointF(x * across, y * down) for x, y in _CORNERS]

    def side(self, side: Side, inset: float = 0) -> QLineF:
        """It runs clockwise."""
        corners = self.corners(inset)
        index = _CLOCKWISE.index(side)
        return QLineF(corners[index], corners[(index + 1) % 6])

    def outline(self, inset: float = 0) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(QPolygonF(self.corners(inset)))
        path.closeSubpath()
        return path


def tiles_around(board: Board) -> dict[str, dict[Side, Tile]]:
    """What lies beyond each side of each tile, whether or not the rules let anyone cross."""
    at = {(_across(tile), tile.row): tile for tile in board.tiles.values()}
    return {
        tile.id: {
            side: at[x + across, y + down]
            for side, (across, down) in _STEPS.items()
            if (x + across, y + down) in at
        }
        for (x, y), tile in at.items()
    }


def _across(tile: Tile) -> int:
    return 2 * tile.column + tile.row % 2

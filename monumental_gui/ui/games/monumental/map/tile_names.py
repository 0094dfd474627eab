"""The tiles' names, by which the chronicle and the hints speak of them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.model.board import Board, Tile
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.kit import Item, draw_text, rounded, theme

# From the tile's centre to the middle of the name's left edge.
_BESIDE_DEFENCE = QPointF(11.5, 27)
# The badges of a terrain's rules take that place, and push the name aside.
_BESIDE_BADGES = QPointF(29, 21)
_HEIGHT = 12


class TileNames(Item):
    """Over the figures, since a city's towers would hide the name of the tile behind it."""

    def __init__(self, board: Board, grid: Grid) -> None:
        super().__init__()
        self._names = [self.add(_Name(tile)) for tile in board.tiles.values()]
        self.set_grid(grid)

    def set_grid(self, grid: Grid) -> None:
        for name in self._names:
            badged = name.tile.terrain and not name.tile.terrain.is_plain
            start = grid.centre(name.tile) + (_BESIDE_BADGES if badged else _BESIDE_DEFENCE)
            name.set_place(QRectF(0, -_HEIGHT / 2, 6 * len(name.tile.id) + 6, _HEIGHT).translated(start))


class _Name(Item):
    margin = 1.0

    def __init__(self, tile: Tile) -> None:
        super().__init__()
        self.tile = tile

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        scale = self.to_stage().m11()
        # On a very large map the names wait until the player has zoomed in.
        if scale < 1:
            return
        # It stays small while the map grows.
        size = max(0.6, 1 / scale)
        painter.translate(0, rect.height() * (1 - size) / 2)
        painter.scale(size, size)
        painter.fillPath(rounded(rect, _HEIGHT / 2), theme.faded(theme.PARCHMENT, 0.75))
        draw_text(painter, self.tile.id.upper(), rect, 11, "#10160f", align="centre", wrap=False)

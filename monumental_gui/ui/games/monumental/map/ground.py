"""What lies under the tiles' spots: the ground, the territories' borders on it, and the scenery over both."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.games.monumental.model.board import SIDES, Board, Side, TileId
from monumental_gui.ui.games.monumental.map.terrain import Grid, Land, tiles_around
from monumental_gui.ui.kit import Item, draw_outline, theme


class Ground(Item):
    def __init__(self, board: Board, grid: Grid) -> None:
        super().__init__()
        self._board = board
        self._around = tiles_around(board)
        self._soil = self.add(_Painted(lambda painter: self._land.paint_ground(painter)))
        self._territories = self.add(Item())
        self._scenery = self.add(_Painted(lambda painter: self._land.paint_scenery(painter)))
        self.claims: dict[TileId, Claim] = {}
        self._colours: Mapping[TileId, str] = {}
        self.set_grid(grid)

    def set_grid(self, grid: Grid) -> None:
        self._grid = grid
        self._land = Land(self._board, grid)
        for layer in (self._soil, self._scenery):
            layer.set_place(grid.world(self._board))
        for tile, claim in self.claims.items():
            claim.set_place(grid.place(self._board.tiles[tile]))

    def show_territories(self, colours: Mapping[TileId, str]) -> None:
        """Each held tile, with the colour of its seat."""
        if colours == self._colours:
            return
        self._colours = colours
        for tile in self.claims.keys() - colours.keys():
            self.claims.pop(tile).remove()
        for tile, colour in colours.items():
            if tile not in self.claims:
                self.claims[tile] = self._territories.add(Claim(), self._grid.place(self._board.tiles[tile]))
            joined = [side for side, other in self._around[tile].items() if colours.get(other.id) == colour]
            self.claims[tile].set_look(colour, tuple(side for side in SIDES if side not in joined))


class _Painted(Item):
    """A picture of the whole map, painted in world coordinates."""

    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint = paint

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(-self.place.topLeft())
        self._paint(painter)


class Claim(Item):
    """One tile of a territory: its tint, and its stretch of the border."""

    margin = 2.0

    def __init__(self) -> None:
        super().__init__()
        self.colour = theme.WHITE
        self.borders: tuple[Side, ...] = ()

    def set_look(self, colour: str, borders: tuple[Side, ...]) -> None:
        if (colour, borders) != (self.colour, self.borders):
            self.colour = colour
            self.borders = borders
            self.update()

    def likeness(self) -> Hashable:
        return self.colour, self.borders

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        grid = Grid(rect.width())
        painter.translate(rect.center())
        border = QPainterPath()
        for side in map(grid.side, self.borders):
            border.moveTo(side.p1())
            border.lineTo(side.p2())
        for width in (26, 20, 15):
            draw_outline(painter, border, theme.faded(self.colour, 0.13), width)
        draw_outline(painter, border, theme.faded(theme.TABLE, 0.6), 11.6)
        draw_outline(painter, border, self.colour, 9.8)
        draw_outline(painter, border, theme.mix(self.colour, theme.TABLE, 0.55), 1.2)
        beyond = QPainterPath()
        beyond.addRect(self.boundingRect().translated(-rect.center()).adjusted(-2, -2, 2, 2))
        beyond.addPath(grid.outline(-0.3))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(beyond, theme.faded(theme.TABLE, 1))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillPath(grid.outline(), theme.faded(self.colour, 0.13))

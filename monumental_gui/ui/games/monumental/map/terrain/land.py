"""The whole land of a map, put together from the pictures of its tiles."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from monumental_gui.games.monumental.model.board import SIDES, Board, Side, Tile
from monumental_gui.ui.games.monumental.map.terrain import edges
from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas
from monumental_gui.ui.games.monumental.map.terrain.geometry import BELOW, HEIGHT, Grid, tiles_around
from monumental_gui.ui.games.monumental.map.terrain.landscapes import LANDSCAPES, landscape_of, variant_of
from monumental_gui.ui.kit import draw_cached, draw_outline, theme

# Neighbours overlap a little, so that no seam shows between them.
_BLEED = 0.6
_FRONT: tuple[Side, ...] = ("south_west", "south_east")


class Land:
    """Paints in world coordinates, in two passes, so that borders can lie between them."""

    def __init__(self, board: Board, grid: Grid) -> None:
        self._board = board
        self._grid = grid
        self._around = tiles_around(board)

    def paint_ground(self, painter: QPainter) -> None:
        tiles = list(self._in_view(painter))
        for tile in tiles:
            if brinks := tuple(side for side in _FRONT if side not in self._around[tile.id]):
                self._stamp(painter, tile, _draw_brinks, brinks, tile.kind == "water", variant_of(tile))
        water = [tile for tile in tiles if tile.kind == "water"]
        for tile in water:
            self._stamp(painter, tile, _draw_ground, "water", variant_of(tile))
        self._paint_shore(painter, water, edges.SURF, water)
        for tile in tiles:
            if tile.kind != "water":
                self._stamp(painter, tile, _draw_ground, landscape_of(tile), variant_of(tile))
        self._paint_shore(painter, water, edges.SAND, tiles)

    def paint_scenery(self, painter: QPainter) -> None:
        for tile in self._in_view(painter):
            self._stamp(painter, tile, _draw_scenery, landscape_of(tile), variant_of(tile), tile.sides)

    def _paint_shore(
        self, painter: QPainter, water: list[Tile], bands: Iterable[tuple[str, float]], within: list[Tile]
    ) -> None:
        """Only the Provinces that the rules call a coast have one."""
        board, grid = self._board, self._grid
        sides = [
            grid.side(side).translated(grid.centre(tile))
            for tile in water
            for side, other in self._around[tile.id].items()
            if other.id in board.coast and other.id in board.neighbours[tile.id]
        ]
        canvas = Canvas(Random(0))
        edges.shore(canvas, sides, bands)
        reach = QPainterPath()
        reach.setFillRule(Qt.FillRule.WindingFill)
        for tile in within:
            reach.addPath(grid.outline(-_BLEED).translated(grid.centre(tile)))
        painter.save()
        painter.setClipPath(reach, Qt.ClipOperation.IntersectClip)
        canvas.paint(painter)
        painter.restore()

    def _in_view(self, painter: QPainter) -> Iterator[Tile]:
        view = painter.combinedTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
        if painter.hasClipping():
            view &= painter.clipBoundingRect()
        room = _room(self._grid)
        tiles = self._board.tiles.values()
        return (tile for tile in tiles if view.intersects(room.translated(self._grid.centre(tile))))

    def _stamp(self, painter: QPainter, tile: Tile, draw: Callable[..., None], *look: object) -> None:
        _stamp(painter, self._grid, self._grid.centre(tile), draw, *look)


def paint_tile(tile: Tile, painter: QPainter, rect: QRectF) -> None:
    """One tile alone, as large as the rectangle allows."""
    grid = Grid()
    room = _room(grid)
    scale = min(rect.width() / room.width(), rect.height() / room.height())

    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    _stamp(painter, grid, QPointF(), _draw_brinks, _FRONT, False, 0)
    _stamp(painter, grid, QPointF(), _draw_ground, landscape_of(tile), 0)
    _stamp(painter, grid, QPointF(), _draw_scenery, landscape_of(tile), 0, tile.sides)
    painter.restore()


def _stamp(painter: QPainter, grid: Grid, centre: QPointF, draw: Callable[..., None], *look: object) -> None:
    """Tiles of the same look share one picture."""
    room = _room(grid)

    def from_centre(on: QPainter, box: QRectF) -> None:
        on.translate(-room.topLeft())
        draw(on, grid, *look)

    draw_cached(painter, f"{draw.__name__} {look}", room.translated(centre), from_centre)


def _room(grid: Grid) -> QRectF:
    """All that a tile's picture may cover, from its centre."""
    return QRectF(-grid.width / 2 - 8, -HEIGHT / 2 - BELOW, grid.width + 16, HEIGHT + 2 * BELOW)


def _draw_brinks(painter: QPainter, grid: Grid, sides: tuple[Side, ...], water: bool, variant: int) -> None:
    canvas = Canvas(Random(variant))
    for side in sides:
        (edges.waterfall if water else edges.cliff)(canvas, grid.side(side), lit=side == "south_west")
    canvas.paint(painter)


def _draw_ground(painter: QPainter, grid: Grid, landscape: str, variant: int) -> None:
    painter.save()
    painter.fillPath(grid.outline(-_BLEED), QColor(LANDSCAPES[landscape].colour))
    # Unlike a clip, this keeps the hexagon's smooth edge.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    _composed(landscape, variant, grid.width)[0].paint(painter)
    if landscape == "water":
        draw_outline(painter, grid.outline(), theme.faded(theme.WHITE, 0.22), 1.4)
    else:
        draw_outline(painter, grid.outline(1.2).translated(0, 0.9), theme.faded(theme.WHITE, 0.2), 1.2)
        draw_outline(painter, grid.outline(), theme.faded("#20260f", 0.42), 1.3)
    painter.restore()


def _draw_scenery(
    painter: QPainter, grid: Grid, landscape: str, variant: int, open_sides: tuple[Side, ...]
) -> None:
    behind, before = Canvas(Random(variant)), Canvas(Random(variant))
    for side in SIDES:
        if side not in open_sides:
            edges.ridge(behind if side.startswith("north") else before, grid.side(side, 2))
    for canvas in (behind, _composed(landscape, variant, grid.width)[1], before):
        canvas.paint(painter)


@lru_cache(32)
def _composed(name: str, variant: int, width: float) -> tuple[Canvas, Canvas]:
    """The ground and the scenery."""
    landscape = LANDSCAPES[name]
    ground, scenery = (Canvas(Random(f"{name} {variant}"), width) for _ in range(2))
    landscape.ground(ground, variant)
    if landscape.scenery:
        landscape.scenery(scenery, variant)
    return ground, scenery

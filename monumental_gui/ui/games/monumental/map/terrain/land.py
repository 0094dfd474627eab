"""The whole land of a map, put together from the pictures of its tiles."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRegion

from monumental_gui.games.monumental.model.board import SIDES, Board, Side, Tile
from monumental_gui.ui.games.monumental.map.terrain import bridge, edges
from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas
from monumental_gui.ui.games.monumental.map.terrain.geometry import BELOW, HEIGHT, Grid, tiles_around
from monumental_gui.ui.games.monumental.map.terrain.landscapes import LANDSCAPES, landscape_of, variant_of
from monumental_gui.ui.kit import draw_outline, theme

Sides = tuple[Side, ...]

_BACK: Sides = ("north_west", "north_east")
_FRONT: Sides = ("south_west", "south_east")


class Coat(NamedTuple):
    """One layer of a tile's picture. Equal ones look the same."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()

    def paint(self, painter: QPainter) -> None:
        """The painter is at the tile's centre."""
        self.draw(painter, *self.arguments)


class LandCoats(NamedTuple):
    """From the lowest."""

    brinks: Coat | None
    top: Coat
    shore: Coat | None
    scenery: Coat


class Land:
    """Paints in world coordinates, the ground apart from the scenery, so that borders can lie between."""

    def __init__(self, board: Board, grid: Grid) -> None:
        self._board = board
        self._grid = grid
        self._around = tiles_around(board)
        self.coats = {id: self._coats(tile) for id, tile in board.tiles.items()}

    def paint_ground(self, painter: QPainter) -> None:
        self._paint(painter, lambda coats: coats.brinks)
        self._paint(painter, lambda coats: coats.top)
        self._paint(painter, lambda coats: coats.shore)

    def paint_scenery(self, painter: QPainter) -> None:
        self._paint(painter, lambda coats: coats.scenery)

    def _paint(self, painter: QPainter, layer: Callable[[LandCoats], Coat | None]) -> None:
        for tile in self._each_in_view(painter):
            if coat := layer(self.coats[tile.id]):
                coat.paint(painter)

    def _coats(self, tile: Tile) -> LandCoats:
        grid = self._grid
        water = tile.kind == "water"
        variant = variant_of(tile)
        look = (grid, landscape_of(tile), variant, tile.sides)
        brinks = tuple(side for side in _FRONT if side not in self._around[tile.id])
        shores = self._shores(tile)
        return LandCoats(
            Coat(_paint_brinks, (grid, brinks, water, variant)) if brinks else None,
            Coat(_paint_top, look),
            Coat(_paint_shore, (grid, shores, water)) if shores else None,
            Coat(_paint_scenery, look),
        )

    def _shores(self, tile: Tile) -> Sides:
        """Where Water meets a Province that the rules call a coast."""
        board = self._board
        if tile.kind != "water" and tile.id not in board.coast:
            return ()
        return tuple(
            side
            for side, other in self._around[tile.id].items()
            if "water" in (tile.kind, other.kind)
            and (tile.id in board.coast or other.id in board.coast)
            and other.id in board.neighbours[tile.id]
        )

    def _each_in_view(self, painter: QPainter) -> Iterator[Tile]:
        """From the back to the front, with the painter at each one's centre."""
        view = QRegion(painter.combinedTransform().inverted()[0].mapRect(painter.viewport()))
        if painter.hasClipping():
            # A pan lays bare only a strip along two sides.
            view &= painter.clipRegion()
        room = room_of_tile(self._grid)
        for tile in self._board.tiles.values():
            centre = self._grid.centre(tile)
            if view.intersects(room.translated(centre).toAlignedRect()):
                painter.save()
                painter.translate(centre)
                yield tile
                painter.restore()


def paint_tile(tile: Tile, painter: QPainter, rect: QRectF) -> None:
    """One tile alone, as large as the rectangle allows."""
    grid = Grid()
    room = room_of_tile(grid)
    scale = min(rect.width() / room.width(), rect.height() / room.height())
    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    _brinks(grid, _FRONT, False, 0).paint(painter)
    _paint_top(painter, grid, landscape_of(tile), variant_of(tile), tile.sides)
    _scenery(grid, landscape_of(tile), 0, tile.sides).paint(painter)
    painter.restore()


def room_of_tile(grid: Grid) -> QRectF:
    """All that a tile's picture may cover, from its centre."""
    return QRectF(-grid.width / 2 - 8, -HEIGHT / 2 - BELOW, grid.width + 16, HEIGHT + 2 * BELOW)


def _paint_brinks(painter: QPainter, grid: Grid, sides: Sides, water: bool, variant: int) -> None:
    _brinks(grid, sides, water, variant).paint(painter)


def _paint_shore(painter: QPainter, grid: Grid, sides: Sides, water: bool) -> None:
    _paint_within(painter, grid.outline(-0.8), _shore(grid, sides, water))


def _paint_scenery(painter: QPainter, grid: Grid, landscape: str, variant: int, open_sides: Sides) -> None:
    _scenery(grid, landscape, variant, open_sides).paint(painter)


def _paint_top(painter: QPainter, grid: Grid, landscape: str, variant: int, open_sides: Sides) -> None:
    colour = LANDSCAPES[landscape].colour
    water = landscape == "water"
    painter.fillPath(grid.outline(), QColor(colour))
    _paint_within(painter, grid.outline(), _ground(grid, landscape, variant, open_sides))
    if not water:
        draw_outline(painter, grid.outline(1.5), theme.faded(theme.WHITE, 0.16), 1.2)
    # This line also hides the clip's jagged edge, and the seam between two tiles.
    seam = theme.mix(colour, theme.WHITE, 0.25) if water else theme.mix(colour, theme.INK, 0.42)
    draw_outline(painter, grid.outline(), seam, 1.3)


def _paint_within(painter: QPainter, outline: QPainterPath, canvas: Canvas) -> None:
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    canvas.paint(painter)
    painter.restore()


@lru_cache(32)
def _brinks(grid: Grid, sides: Sides, water: bool, variant: int) -> Canvas:
    canvas = Canvas(Random(variant))
    for side in sides:
        (edges.waterfall if water else edges.cliff)(canvas, grid.side(side), lit=side == "south_west")
    return canvas


@lru_cache(48)
def _ground(grid: Grid, landscape: str, variant: int, open_sides: Sides) -> Canvas:
    canvas = Canvas(Random(f"{landscape} {variant}"), grid.width)
    LANDSCAPES[landscape].ground(canvas, variant)
    if LANDSCAPES[landscape].spanned:
        for side in _BACK:
            edges.cliff(canvas, grid.side(side), lit=side == "north_east")
        bridge.paint_piers(canvas, [grid.side(side) for side in open_sides])
    return canvas


@lru_cache(64)
def _shore(grid: Grid, sides: Sides, water: bool) -> Canvas:
    canvas = Canvas(Random(0))
    edges.shore(canvas, map(grid.side, sides), surf=water)
    return canvas


@lru_cache(48)
def _scenery(grid: Grid, landscape: str, variant: int, open_sides: Sides) -> Canvas:
    canvas = Canvas(Random(f"{landscape} {variant}"), grid.width)
    if LANDSCAPES[landscape].spanned:
        # The gorge closes its other sides.
        bridge.paint_road(canvas, [grid.side(side) for side in open_sides])
        return canvas
    closed = [side for side in SIDES if side not in open_sides]
    behind = [side for side in closed if side.startswith("north")]
    for side in behind:
        edges.ridge(canvas, grid.side(side, 2))
    if scenery := LANDSCAPES[landscape].scenery:
        scenery(canvas, variant)
    for side in closed[len(behind) :]:
        edges.ridge(canvas, grid.side(side, 2))
    return canvas

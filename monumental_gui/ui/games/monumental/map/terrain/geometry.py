"""Where hexagons lie in the world."""

import math

from PySide6.QtCore import QPointF, QSizeF

from monumental_gui.games.monumental.model.board import Board, Tile

Point = tuple[float, float]

# From a hexagon's centre to a corner, and to the middle of a side.
RADIUS = 60.0
APOTHEM = RADIUS * math.sqrt(3) / 2
# The sea around the outermost tiles.
MARGIN = 20.0

# Clockwise from the top, in apothems across and half radii down: whole numbers, so shared corners are equal.
_CORNER_STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
CORNERS: tuple[Point, ...] = tuple((across * APOTHEM, down * RADIUS / 2) for across, down in _CORNER_STEPS)


def centre_of(tile: Tile) -> QPointF:
    return QPointF(*_point(tile, 0, 0))


def corners_of(tile: Tile) -> list[Point]:
    """Clockwise from the top."""
    return [_point(tile, *step) for step in _CORNER_STEPS]


def world_size(board: Board) -> QSizeF:
    """From the origin to just beyond the last tiles."""
    centres = [centre_of(tile) for tile in board.tiles.values()]
    return QSizeF(
        max(centre.x() for centre in centres) + APOTHEM + MARGIN,
        max(centre.y() for centre in centres) + RADIUS + MARGIN,
    )


def _point(tile: Tile, across: int, down: int) -> Point:
    return (
        MARGIN + (2 * tile.column + tile.row % 2 + 1 + across) * APOTHEM,
        MARGIN + (3 * tile.row + 2 + down) * RADIUS / 2,
    )

"""Beaches and shallows: bands that follow the outline of the land."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from monumental_gui.games.monumental.model.board import Tile
from monumental_gui.ui.games.monumental.map.terrain.geometry import RADIUS, Point, corners_of

DEEP_SEA = "#17364e"

# Colour, width, and how far it wanders; from the sea inward.
_SHELF = (("#402f7fb3", 17.0, 2.5), ("#702f7fb3", 9.0, 2.0))
_COAST = (
    ("#5062c4d4", 15.0, 3.5),
    ("#b070cfd6", 10.5, 3.0),
    ("#e8f7f2", 7.0, 2.6),
    ("#d2b47c", 5.8, 2.6),
    ("#efdba6", 4.2, 2.2),
)


def paint_shelf(painter: QPainter, tiles: Iterable[Tile]) -> None:
    """The lighter sea around the whole map."""
    _paint_bands(painter, tiles, _SHELF)


def paint_coast(painter: QPainter, land: Iterable[Tile]) -> None:
    """Shallows, surf and sand, for the land to be laid on."""
    _paint_bands(painter, land, _COAST)


def _paint_bands(painter: QPainter, tiles: Iterable[Tile], bands: Iterable[tuple[str, float, float]]) -> None:
    outlines = _outlines(tiles)
    for colour, width, wander in bands:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for outline in outlines:
            _add_curve(path, _widened(outline, width, wander))
        painter.fillPath(path, QColor(colour))


def _outlines(tiles: Iterable[Tile]) -> list[list[Point]]:
    """The corners of each closed edge of these tiles, with the tiles on the right hand."""
    sides: list[tuple[Point, Point]] = []
    for corners in map(corners_of, tiles):
        sides += zip(corners, corners[1:] + corners[:1], strict=True)
    shared = {(end, start) for start, end in sides}
    onward = dict(side for side in sides if side not in shared)
    outlines = []
    while onward:
        corner = next(iter(onward))
        outline = []
        while corner in onward:
            outline.append(corner)
            corner = onward.pop(corner)
        outlines.append(outline)
    return outlines


def _widened(outline: list[Point], width: float, wander: float) -> list[QPointF]:
    corners = [QPointF(*corner) for corner in outline]
    points = []
    for index, end in enumerate(corners):
        before = corners[index - 2]
        start = corners[index - 1]
        outward = _left_of(end - start)
        # Two sides meet at 120 degrees, where this sum keeps the same distance from both.
        mitre = (_left_of(start - before) + outward) / 1.5
        along = [(start + (end - start) * share, outward) for share in (0.25, 0.5, 0.75)]
        for point, way in ((start, mitre), *along):
            x, y = point.x(), point.y()
            swell = 0.6 * math.sin(x * 0.083 + y * 0.047) + 0.4 * math.sin(y * 0.17 - x * 0.11 + width / 9)
            points.append(point + way * (width + wander * swell))
    return points


def _left_of(side: QPointF) -> QPointF:
    return QPointF(side.y(), -side.x()) / RADIUS


def _add_curve(path: QPainterPath, points: list[QPointF]) -> None:
    path.moveTo((points[-1] + points[0]) / 2)
    for point, following in zip(points, points[1:] + points[:1], strict=True):
        path.quadTo(point, (point + following) / 2)

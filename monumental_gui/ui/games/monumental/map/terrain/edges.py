"""What lies along a tile's sides: cliffs where the map ends, beaches on a coast, a ridge on a closed side."""

import math
from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QLineF

from monumental_gui.ui.games.monumental.map.terrain import features
from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas, Point
from monumental_gui.ui.games.monumental.map.terrain.geometry import BELOW, HEIGHT

# Turf, soil and three tones of rock: on a face that is turned to the light, and on one that is not.
_LIT = ("#55703a", "#96704a", ("#8a7468", "#7a6660", "#97816f"))
_SHADED = ("#3d532f", "#6b4e39", ("#594b52", "#4d424c", "#655559"))
_FACETS = 5
# Colour and width, from the deep water to the dry sand.
_SURF = (("#7fd8dc48", 30.0), ("#8fe2de80", 21.0), ("#f2fcf8", 13.0))
_BEACH = (("#dcc48e", 9.5), ("#f1dfab", 6.5))


def cliff(on: Canvas, side: QLineF, *, lit: bool) -> None:
    """Under one of a tile's two front sides."""
    turf, soil, rocks = _LIT if lit else _SHADED
    brink = _along(side, _FACETS)
    feet = [(x, _foot(y, on.chance.uniform(13, 19))) for x, y in brink]
    for index, ((start, end), (first, last)) in enumerate(zip(pairwise(brink), pairwise(feet), strict=True)):
        middle = (start[1] + end[1]) / 2
        tip = (on.chance.uniform(start[0], end[0]), _foot(middle, on.chance.uniform(19, 32)))
        face = [start, end, last, tip, first]
        on.shape(rocks[index % 3], face)
        on.line(rocks[index % 3], [end, last], 0.5)
        on.shape("#1c162a40", [(tip[0], middle + 6), tip, max(first, last)])
    _band(on, soil, brink, [on.chance.uniform(5.5, 8) for _ in brink])
    _band(on, turf, brink, [on.chance.uniform(1.8, 3) for _ in brink])


def waterfall(on: Canvas, side: QLineF, *, lit: bool) -> None:
    """Where Water lies at the edge of the map."""
    brink = _along(side, 12)
    colour = "#5db4dc" if lit else "#3584b8"
    for depth, alpha in ((27, "38"), (21, "58"), (15, "90"), (9, "ff")):
        _band(on, colour + alpha, brink, [_foot(y, depth + on.chance.uniform(-2, 2)) - y for _, y in brink])
    for x, y in brink[1:-1]:
        top = y + on.chance.uniform(0, 5)
        on.line("#e6f8ff90", [(x, top), (x, _foot(top, on.chance.uniform(5, 15)))], 0.8)
    on.line("#e6f8ff", [brink[0], brink[-1]], 2.6)


def shore(on: Canvas, sides: Iterable[QLineF], *, surf: bool) -> None:
    """Along all the sides at once, so that they join."""
    lines = [_wandering(side) for side in sides]
    for colour, width in (*_SURF, *_BEACH) if surf else _BEACH:
        for line in lines:
            on.line(colour, line, width)


def ridge(on: Canvas, side: QLineF) -> None:
    for x, y in sorted(_along(side, round(side.length() / 7)), key=lambda point: point[1]):
        features.crag(on, x + on.chance.uniform(-1, 1), y + 2)


def _along(side: QLineF, parts: int) -> list[Point]:
    points = (side.pointAt(part / parts) for part in range(parts + 1))
    return [(point.x(), point.y()) for point in points]


def _foot(brink: float, depth: float) -> float:
    return min(brink + depth, HEIGHT / 2 + BELOW - 1)


def _band(on: Canvas, colour: str, brink: list[Point], depths: list[float]) -> None:
    lower = [(x, y + depth) for (x, y), depth in zip(brink, depths, strict=True)]
    on.shape(colour, [*((x, y - 1) for x, y in brink), *reversed(lower)])


def _wandering(side: QLineF) -> list[Point]:
    """The same line, from whichever of its two tiles it is seen."""
    middle_x, middle_y = side.center().x(), side.center().y()
    return [
        (x + 1.1 * math.sin((y - middle_y) * 0.3), y + math.sin((x - middle_x) * 0.25))
        for x, y in _along(side, 12)
    ]

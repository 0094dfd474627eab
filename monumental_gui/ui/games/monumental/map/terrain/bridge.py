"""A stone bridge over a gorge. An arm leads from the tile's centre to each side that is open."""

from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QLineF, QPointF

from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas, Point

# The share of its side that the road takes up.
_ROAD = 0.66
_WALL = 15
_ARCHES = 2
_COURSES = 6


def paint_piers(on: Canvas, ends: Sequence[QLineF]) -> None:
    """What hangs under the road, and so lies within the tile."""
    for kerb in _each_kerb(ends):
        start, end = _at(kerb, 0), _at(kerb, 1)
        on.shape("#9a8d80", [start, end, _at(kerb, 1, _WALL), _at(kerb, 0, _WALL)])
    for kerb, arch in product(_each_kerb(ends), range(_ARCHES)):
        outline = ((0.15, _WALL + 0.5), (0.15, 9), (0.3, 5.5), (0.5, 4.5), (0.7, 5.5), (0.85, 9))
        points = (*outline, (0.85, _WALL + 0.5))
        on.shape("#1b1e31", [_at(kerb, (arch + share) / _ARCHES, down) for share, down in points])


def paint_road(on: Canvas, ends: Sequence[QLineF]) -> None:
    """It reaches a little into the tiles that it joins."""
    for end in ends:
        left, right = _kerbs(end)
        on.shape("#ecdcb6", [_at(left, -0.02), _at(left, 1.16), _at(right, 1.16), _at(right, -0.02)])
        for course in range(_COURSES + 1):
            on.line("#cdb88c", [_at(left, course / _COURSES), _at(right, course / _COURSES)], 0.7)
    for kerb in _each_kerb(ends):
        on.line("#7d6f63", [_at(kerb, 0), _at(kerb, 1.1)], 3.4)
    for kerb in _each_kerb(ends):
        on.line("#fbf3dc", [_at(kerb, 0, -1.8), _at(kerb, 1.1, -1.8)], 2.2)
        _post(on, *_at(kerb, 1.08))


def _post(on: Canvas, x: float, y: float) -> None:
    on.box("#fbf3dc", x - 2.6, y - 8, 5.2, 10)
    on.box("#a89a86", x + 0.6, y - 8, 2, 10)
    on.shape("#cf5a3c", [(-3.8, 0), (0, -5), (3.8, 0)], (x, y - 8))


def _kerbs(end: QLineF) -> tuple[QLineF, QLineF]:
    """The two edges of an arm, from the centre outward."""
    half = (end.p2() - end.p1()) * _ROAD / 2
    middle = QLineF(QPointF(), end.center())
    return middle.translated(-half), middle.translated(half)


def _each_kerb(ends: Sequence[QLineF]) -> Iterator[QLineF]:
    for end in ends:
        yield from _kerbs(end)


def _at(line: QLineF, share: float, down: float = 0) -> Point:
    point = line.pointAt(share)
    return point.x(), point.y() + down

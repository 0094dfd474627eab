"""A picture in the making, measured from a tile's centre. It can be painted again at any scale."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF

Point = tuple[float, float]

# Landscapes are composed for a tile of this width.
_COMPOSED_WIDTH = 100


class Canvas:
    """Colours are "#rrggbb", or "#rrggbbaa" for a glaze. `chance` makes each variant what it is."""

    def __init__(self, chance: Random, width: float = _COMPOSED_WIDTH) -> None:
        self.chance = chance
        # On a wider tile things stand further apart, and keep their shapes.
        self.stretch = width / _COMPOSED_WIDTH
        self._fills: list[tuple[QPainterPath, QColor]] = []

    def paint(self, painter: QPainter) -> None:
        for path, colour in self._fills:
            painter.fillPath(path, colour)

    def shape(self, colour: str, points: Iterable[Point], at: Point = (0, 0), size: float = 1) -> None:
        self._fill(colour, _through((at[0] + x * size, at[1] + y * size) for x, y in points))

    def oval(self, colour: str, x: float, y: float, across: float, down: float | None = None) -> None:
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), across, across if down is None else down)
        self._fill(colour, path)

    def box(self, colour: str, left: float, top: float, width: float, height: float) -> None:
        path = QPainterPath()
        path.addRect(QRectF(left, top, width, height))
        self._fill(colour, path)

    def line(self, colour: str, points: Iterable[Point], width: float) -> None:
        stroker = QPainterPathStroker()
        stroker.setWidth(width)
        stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
        self._fill(colour, stroker.createStroke(_through(points)))

    def blob(self, across: float, down: float) -> list[Point]:
        """The outline of an uneven oval around the origin."""
        slow = self.chance.uniform(0, math.tau)
        quick = self.chance.uniform(0, math.tau)
        outline = []
        for step in range(48):
            angle = step * math.tau / 48
            swell = 1 + 0.13 * math.sin(3 * angle + slow) + 0.07 * math.sin(5 * angle + quick)
            outline.append((across * swell * math.cos(angle), down * swell * math.sin(angle)))
        return outline

    def slope(self, colour: str, top: float, swell: float) -> None:
        """Cover everything below a rolling line."""
        phase = self.chance.uniform(0, math.tau)
        pace = self.chance.uniform(0.05, 0.075)
        crest = [(x, top + swell * math.sin(x * pace + phase)) for x in range(-75, 76, 3)]
        self.shape(colour, [*crest, (75, 50), (-75, 50)])

    def near(self, places: Iterable[Point], spread: float = 2) -> Iterator[Point]:
        """The places, each a little astray, from the back to the front."""
        stray = self.chance.uniform
        moved = [
            (x * self.stretch + stray(-spread, spread), y + stray(-spread, spread) / 2) for x, y in places
        ]
        return iter(sorted(moved, key=lambda place: place[1]))

    def _fill(self, colour: str, path: QPainterPath) -> None:
        # Qt wants the alpha first.
        self._fills.append((path, QColor(f"#{colour[7:]}{colour[1:7]}")))


def _through(points: Iterable[Point]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path

"""Which part of the world the canvas shows."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.ui.games.monumental.map.terrain import HEIGHT
from monumental_gui.ui.games.monumental.painter.coats import GRID
from monumental_gui.ui.kit import inset

_HALF_TILE = GRID.width / 2
_ROW = HEIGHT * 0.75
# A small map would else leave no room to grow.
_LEAST_WORLD = QSizeF(7 * GRID.width, 7 * _ROW)


class Frame(NamedTuple):
    world: QRectF
    # Pixels to a unit of the world.
    scale: float

    @classmethod
    def around(cls, sketch: Sketch, size: QSizeF, spare: int = 1) -> "Frame":
        """With so many empty hexagons on each side to which the map can grow."""
        wanted = _room_for(sketch, spare)
        needed = wanted.size().expandedTo(_LEAST_WORLD)
        scale = min(size.width() / needed.width(), size.height() / needed.height())
        world = QRectF(QPointF(), size / scale)
        world.moveCenter(wanted.center())
        return cls(world, scale)

    def leaves_room_for(self, sketch: Sketch) -> bool:
        return inset(self.world, -1).contains(_room_for(sketch, 1))

    def centre(self, place: Hex) -> QPointF:
        return (QPointF(place.across * _HALF_TILE, place.row * _ROW) - self.world.topLeft()) * self.scale

    def hex_at(self, point: QPointF) -> Hex:
        in_world = point / self.scale + self.world.topLeft()
        across, down = in_world.x() / _HALF_TILE, in_world.y() / _ROW
        near = (Hex.at(row, round((across - row % 2) / 2)) for row in (math.floor(down), math.ceil(down)))
        # Without the slant, a row is √3 half tiles high.
        return min(near, key=lambda place: (place.across - across) ** 2 + 3 * (place.row - down) ** 2)

    def hexes(self) -> Iterator[Hex]:
        """Those whose centres are in view."""
        world = self.world
        acrosses = range(math.ceil(world.left() / _HALF_TILE), math.floor(world.right() / _HALF_TILE) + 1)
        for row in range(math.ceil(world.top() / _ROW), math.floor(world.bottom() / _ROW) + 1):
            yield from (Hex(row, across) for across in acrosses if (across + row) % 2 == 0)


def _room_for(sketch: Sketch, spare: int) -> QRectF:
    bounds = sketch.bounds
    for step in range(1, spare + 1):
        top, bottom, left, right = own = sketch.bounds
        beyond = (
            Hex(top - step, left),
            Hex(bottom + step, left),
            Hex(top, left - 2 * step),
            Hex(top, right + 2 * step),
        )
        for place in beyond:
            if own.including(place).corner():
                bounds = bounds.including(place)
    centres = QRectF(
        QPointF(bounds.left * _HALF_TILE, bounds.top * _ROW),
        QPointF(bounds.right * _HALF_TILE, bounds.bottom * _ROW),
    )
    return inset(centres, -_HALF_TILE - 4, -HEIGHT / 2 - 8)

"""Where the markers of one tile stand: side by side while there is room, or else in two ranks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.map.marker_spot import natural_size
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, TilePart

# The level of a rank's feet, from the tile's centre.
_FRONT = 18.0
_BACK = -7.0
_SKYLINE = -12.0
_FAR_SKYLINE = -25.0
# Nothing reaches higher, or it would hide the tile behind.
_TOP = -51.0
# In a crowd figures first shrink to this, and then overlap.
_SMALLEST = 0.78
_LEFT_TO_RIGHT: tuple[TilePart, ...] = ("left", "middle", "right", "side")


class _Shape(NamedTuple):
    number: int
    part: TilePart
    width: float
    height: float
    # It may change ranks to make room.
    roams: bool


def places_of(markers: Sequence[MarkerRow], tile_width: float) -> list[QRectF]:
    """A place for each, from the tile's centre."""
    shapes = []
    for number, marker in enumerate(markers):
        size = natural_size(marker)
        roams = marker.part == "side" or bool(marker.picture)
        shapes.append(_Shape(number, marker.part, size.width(), size.height(), roams))
    return _places(tuple(shapes), tile_width)


@lru_cache(512)
def _places(shapes: tuple[_Shape, ...], tile_width: float) -> list[QRectF]:
    room = tile_width - 6
    skyline = [shape for shape in shapes if shape.part == "skyline"]
    standing = [shape for shape in shapes if shape.part != "skyline"]
    if skyline:
        back = [shape for shape in standing if shape.part == "left"]
        front = [shape for shape in standing if shape.part != "left"]
        places = _rank(skyline, _FAR_SKYLINE if back else _SKYLINE, room)
        places |= _rank(back, _BACK, room - 8) | _rank(front, _FRONT, room)
    elif _width(standing) <= room:
        places = _rank(standing, _FRONT, room)
    else:
        back, front = _two_ranks(standing)
        places = _rank(back, _BACK, room - 8) | _rank(front, _FRONT, room)
    return [places[shape.number] for shape in shapes]


def _two_ranks(shapes: list[_Shape]) -> tuple[list[_Shape], list[_Shape]]:
    """Buildings stand at the back. If the front is the more crowded, the tallest that may roam join them."""
    back = [shape for shape in shapes if shape.part in ("left", "right")]
    front = [shape for shape in shapes if shape not in back]
    for shape in sorted(front, key=lambda shape: -shape.height):
        if shape.roams and _width(back) + shape.width < _width(front):
            front.remove(shape)
            back.append(shape)
    return back, front


def _rank(shapes: list[_Shape], foot: float, room: float) -> dict[int, QRectF]:
    if not shapes:
        return {}
    shapes = sorted(shapes, key=lambda shape: _LEFT_TO_RIGHT.index(shape.part) if len(shapes) > 1 else 0)
    shrunk = min(1, max(_SMALLEST, room / _width(shapes)))
    scales = [min(shrunk, (foot - _TOP) / shape.height, room / shape.width) for shape in shapes]
    widths = [shape.width * scale for shape, scale in zip(shapes, scales, strict=True)]
    overlap = max(0, sum(widths) - room) / max(1, len(shapes) - 1)
    left = -min(room, sum(widths)) / 2
    places = {}
    for shape, scale, width in zip(shapes, scales, widths, strict=True):
        places[shape.number] = QRectF(left, foot - shape.height * scale, width, shape.height * scale)
        left += width - overlap
    return places


def _width(shapes: list[_Shape]) -> float:
    return sum(shape.width for shape in shapes)

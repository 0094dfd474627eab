"""Where the markers of one tile stand: side by side while there is room, or else in two ranks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.map.marker_spot import natural_size
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, TilePart


class _Rank(NamedTuple):
    """Levels are from the tile's centre."""

    foot: float
    # Nothing in it reaches higher, or it would hide what is behind.
    top: float
    # The room that it leaves at the tile's sides.
    margin: float
    # In a crowd its figures shrink to this, and then overlap.
    smallest: float
    # Where they overlap much, every other one steps so far back.
    stagger: float = 0


_ALONE = _Rank(18, -44, 3, 0.86)
_FRONT = _Rank(19, -15, 3, 0.74)
_BACK = _Rank(-5, -47, 5, 0.66, 5)
_CITY = _Rank(-12, -53, 4, 0.66, 12)
_LEFT_TO_RIGHT: tuple[TilePart, ...] = ("left", "skyline", "middle", "right", "side")


class _Shape(NamedTuple):
    number: int
    part: TilePart
    width: float
    height: float
    standee: bool


def places_of(markers: Sequence[MarkerRow], tile_width: float) -> list[QRectF]:
    """A place for each, from the tile's centre."""
    shapes = []
    for number, marker in enumerate(markers):
        size = natural_size(marker)
        shapes.append(_Shape(number, marker.part, size.width(), size.height(), bool(marker.picture)))
    return _places(tuple(shapes), tile_width)


@lru_cache(512)
def _places(shapes: tuple[_Shape, ...], tile_width: float) -> list[QRectF]:
    capital = any(shape.part == "skyline" for shape in shapes)
    if not capital and _width(shapes) * _ALONE.smallest <= tile_width - 2 * _ALONE.margin:
        places = _lined_up(shapes, _ALONE, tile_width)
    else:
        back, front = _two_ranks(shapes)
        places = _lined_up(back, _CITY if capital else _BACK, tile_width)
        places |= _lined_up(front, _FRONT, tile_width)
    return [places[shape.number] for shape in shapes]


def _two_ranks(shapes: Sequence[_Shape]) -> tuple[list[_Shape], list[_Shape]]:
    """The army stands before the buildings. The rest go, the largest first, where there is more room."""
    back = [shape for shape in shapes if shape.part in ("skyline", "left")]
    front = [shape for shape in shapes if shape.part == "middle" and not shape.standee]
    # Before a city there is always room for Explorers, who would be lost among its roofs.
    if any(shape.part == "skyline" for shape in back):
        front += (shape for shape in shapes if shape.part == "side")
    rest = [shape for shape in shapes if shape not in back + front]
    for shape in sorted(rest, key=lambda shape: -shape.height):
        min(back, front, key=_width).append(shape)
    return back, front


def _lined_up(shapes: Sequence[_Shape], rank: _Rank, tile_width: float) -> dict[int, QRectF]:
    if not shapes:
        return {}
    room = tile_width - 2 * rank.margin
    shapes = sorted(shapes, key=lambda shape: (_LEFT_TO_RIGHT.index(shape.part), shape.number))
    shrunk = min(1, max(rank.smallest, room / _width(shapes)))
    scales = [min(shrunk, (rank.foot - rank.top) / shape.height, room / shape.width) for shape in shapes]
    widths = [shape.width * scale for shape, scale in zip(shapes, scales, strict=True)]
    # Each hides the same share of its right-hand neighbour.
    hidden = max(0, sum(widths) - room) / max(1, sum(widths[1:]))
    right = -min(room, sum(widths)) / 2
    places: dict[int, QRectF] = {}
    for shape, scale, width in zip(shapes, scales, widths, strict=True):
        foot = rank.foot - (rank.stagger if hidden > 0.2 and len(places) % 2 else 0)
        right += width * (1 - hidden) if places else width
        places[shape.number] = QRectF(right - width, foot - shape.height * scale, width, shape.height * scale)
    return places


def _width(shapes: Sequence[_Shape]) -> float:
    return sum(shape.width for shape in shapes)

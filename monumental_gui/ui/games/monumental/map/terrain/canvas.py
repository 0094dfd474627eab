"""A tile's picture in the making: Pillow, measured in world units from the tile's centre."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw
from PySide6.QtGui import QImage

from monumental_gui.ui.games.monumental.map.terrain.geometry import APOTHEM, CORNERS, RADIUS, Point

# Neighbours overlap a little, so that no seam shows between them.
_BLEED = 1.012
HALF_WIDTH = APOTHEM + 2
HALF_HEIGHT = RADIUS + 2


class Canvas:
    """Colours are "#rrggbb", or "#rrggbbaa" for a glaze. `chance` makes each variant what it is."""

    def __init__(self, resolution: float, chance: Random) -> None:
        self.chance = chance
        # Pillow's shapes have hard edges: they are drawn large and reduced.
        self._oversize = 2 if resolution > 1 else 3
        size = (
            math.ceil(2 * HALF_WIDTH * resolution) * self._oversize,
            math.ceil(2 * HALF_HEIGHT * resolution) * self._oversize,
        )
        self._image = Image.new("RGB", size)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self._across = size[0] / (2 * HALF_WIDTH)
        self._down = size[1] / (2 * HALF_HEIGHT)

    def fill(self, colour: str) -> None:
        self._image.paste(colour, (0, 0, *self._image.size))

    def shape(self, colour: str, points: Iterable[Point], at: Point = (0, 0), size: float = 1) -> None:
        self._draw.polygon([self._pixel(at[0] + x * size, at[1] + y * size) for x, y in points], colour)

    def oval(self, colour: str, x: float, y: float, across: float, down: float | None = None) -> None:
        down = across if down is None else down
        self._draw.ellipse((self._pixel(x - across, y - down), self._pixel(x + across, y + down)), colour)

    def box(self, colour: str, left: float, top: float, width: float, height: float) -> None:
        self._draw.rectangle((self._pixel(left, top), self._pixel(left + width, top + height)), colour)

    def line(self, colour: str, points: Iterable[Point], width: float) -> None:
        pixels = [self._pixel(*point) for point in points]
        self._draw.line(pixels, colour, max(1, round(width * self._across)))

    def blob(self, across: float, down: float) -> list[Point]:
        """The outline of an uneven oval around the origin."""
        slow = self.chance.uniform(0, math.tau)
        quick = self.chance.uniform(0, math.tau)
        outline = []
        for step in range(40):
            angle = step * math.tau / 40
            swell = 1 + 0.13 * math.sin(3 * angle + slow) + 0.07 * math.sin(5 * angle + quick)
            outline.append((across * swell * math.cos(angle), down * swell * math.sin(angle)))
        return outline

    def slope(self, colour: str, top: float, swell: float) -> None:
        """Cover everything below a rolling line."""
        phase = self.chance.uniform(0, math.tau)
        pace = self.chance.uniform(0.04, 0.065)
        crest = [(x, top + swell * math.sin(x * pace + phase)) for x in range(-56, 57, 4)]
        self.shape(colour, [*crest, (56, HALF_HEIGHT), (-56, HALF_HEIGHT)])

    def near(self, places: Iterable[Point], spread: float = 2.5) -> Iterator[Point]:
        """The places, each a little astray, from the back to the front."""
        stray = self.chance.uniform
        moved = [(x + stray(-spread, spread), y + stray(-spread, spread)) for x, y in places]
        return iter(sorted(moved, key=lambda place: place[1]))

    def cut_out(self) -> QImage:
        """The finished hexagon."""
        image = self._image.reduce(self._oversize)
        image.putalpha(_hexagon_mask(*image.size))
        return QImage(image.tobytes(), *image.size, QImage.Format.Format_RGBA8888).copy()

    def _pixel(self, x: float, y: float) -> Point:
        return (x + HALF_WIDTH) * self._across, (y + HALF_HEIGHT) * self._down


@lru_cache(4)
def _hexagon_mask(width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width * 4, height * 4))
    corners = [
        ((x * _BLEED / HALF_WIDTH + 1) * width * 2, (y * _BLEED / HALF_HEIGHT + 1) * height * 2)
        for x, y in CORNERS
    ]
    ImageDraw.Draw(mask).polygon(corners, 255)
    return mask.reduce(4)

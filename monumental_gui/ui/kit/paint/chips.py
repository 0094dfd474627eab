"""A chip: a coloured pill with a glyph and a number, for a price, a yield or a count."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import draw_glyph
from monumental_gui.ui.kit.paint.shapes import draw_panel
from monumental_gui.ui.kit.paint.text import Align, draw_text, measure_text
from monumental_gui.ui.kit.paint.theme import Colour

_GAP = 3
_TEXT_SHARE = 0.7
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


class Chip(NamedTuple):
    """`Chip("mdi6.star", theme.ACCENT, 2)`. The glyph or the number may be left empty."""

    glyph: str
    colour: str
    number: int | str = ""
    words: Text = ""  # What a screen reader says of it: "2 stars".


@lru_cache(512)
def chip_width(chip: Chip, height: float) -> float:
    """How wide the chip is when drawn this high."""
    # A chip's height is given, so its number cannot follow the text size setting.
    number = measure_text(str(chip.number), height * _TEXT_SHARE, weight=700, scaled=False).width()
    if chip.glyph:
        return height * 1.3 + number if number else height
    return max(height, number + height * 0.6)


def chips_width(chips: Sequence[Chip], height: float) -> float:
    """How wide a row of chips is."""
    return sum(chip_width(chip, height) for chip in chips) + _GAP * max(0, len(chips) - 1)


def draw_chip(painter: QPainter, chip: Chip, rect: QRectF, *, border: Colour | None = None) -> None:
    """Fill the rectangle with the chip, its glyph and number together in the middle."""
    ink = theme.ink_on(chip.colour)
    draw_panel(painter, rect, theme.readable(chip.colour, ink), math.inf, border=border, border_width=1)
    height = rect.height()
    number = str(chip.number)
    room = rect
    if chip.glyph:
        spare = max(0, rect.width() - chip_width(chip, height)) / 2
        left = rect.left() + spare + height * (0.2 if number else 0.13)
        draw_glyph(painter, chip.glyph, QRectF(left, rect.top(), height * 0.74, height), ink)
        room = rect.adjusted(spare + height * 0.94, 0, -spare - height * 0.2, 0)
    draw_text(painter, number, room, height * _TEXT_SHARE, ink, weight=700, align="centre", wrap=False)


def draw_chips(
    painter: QPainter,
    chips: Sequence[Chip],
    rect: QRectF,
    align: Align = "left",
    *,
    border: Colour | None = None,
) -> QRectF:
    """A row of chips as high as the rectangle; returns the room that they took."""
    widths = [chip_width(chip, rect.height()) for chip in chips]
    total = chips_width(chips, rect.height())
    start = rect.left() + (rect.width() - total) * _SHARE_BEFORE[align]
    left = start
    for chip, width in zip(chips, widths, strict=True):
        draw_chip(painter, chip, QRectF(left, rect.top(), width, rect.height()), border=border)
        left += width + _GAP
    return QRectF(start, rect.top(), total, rect.height())

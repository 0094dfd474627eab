"""Pills in a strip over or under the display, each near the space that it belongs to."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import (
    Chip,
    Row,
    Spot,
    draw_chips,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    measure_text,
    theme,
)

_GAP = 4


class PillRow(Row, frozen=True):
    """A medallion, a label if there is room for it, and chips."""

    label: Text
    picture: str
    colour: str
    chips: tuple[Chip, ...]
    # The space of the display that it belongs to, from beside the deck.
    at: int = 0


class PillSpot(Spot[PillRow]):
    draws_offer = False
    radius = inf
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        ground = theme.mix(row.colour, theme.TABLE, 0.55)
        draw_panel(painter, rect, ground, inf, border=theme.mix(row.colour, theme.WHITE, 0.3), border_width=1)
        medallion = inset(QRectF(0, 0, rect.height(), rect.height()), 1.5)
        draw_picture(painter, row.picture, medallion, medallion.width() / 2)
        end = draw_chips(painter, row.chips, inset(rect, 3.5), "right").left()
        room = QRectF(medallion.right() + 4, 0, end - medallion.right() - 6, rect.height())
        if measure_text(row.label, 11, weight=600).width() <= room.width():
            draw_text(painter, row.label, room, 13, theme.PARCHMENT, weight=600, wrap=False)


def spread(strip: QRectF, centres: Sequence[float], widest: float = 176) -> list[QRectF]:
    """A place for each of those centres, given from left to right, pushed apart where they crowd."""
    step = min(widest + _GAP, (strip.width() + _GAP) / max(1, len(centres)))
    lefts: list[float] = []
    for centre in centres:
        lefts.append(max(centre - (step - _GAP) / 2, lefts[-1] + step if lefts else strip.left()))
    limit = strip.right() + _GAP
    for index in reversed(range(len(lefts))):
        limit = min(lefts[index], limit - step)
        lefts[index] = limit
    return [QRectF(left, strip.top(), step - _GAP, strip.height()) for left in lefts]

"""The altar with its count of Soldiers, and a line for each rite."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import (
    Chip,
    Row,
    Spot,
    draw_chips,
    draw_panel,
    draw_picture,
    draw_text,
    measure_text,
    theme,
    tr,
)

PICTURE = "backdrops/altar"
GLYPH = "mdi6.fire"
COLOUR = "#a8432a"

_CAPTION = 15
_COUNT = 22
_NARROWEST_NAME, _WIDEST_NAME = 56, 76
_PRICE = 16


def soldiers_chip(number: int | str) -> Chip:
    return Chip("pieces/soldier", COLOUR, number)


def name_width(titles: Iterable[Text]) -> float:
    """The same for all of a seat's rites, so that their prices stand in a column."""
    needed = (measure_text(title, theme.MIN_TEXT, weight=700, scaled=False).width() for title in titles)
    return min(_WIDEST_NAME, max([_NARROWEST_NAME, *needed]))


class AltarRow(Row, frozen=True):
    soldiers: int


class AltarSpot(Spot[AltarRow]):
    radius = 6.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, PICTURE, rect, self.radius, fallback=GLYPH)
        caption = rect.adjusted(0, rect.height() - _CAPTION, 0, 0)
        draw_panel(painter, caption, theme.WELL, 0)
        draw_text(painter, tr("Sacrificed"), caption, 12, weight=600, align="centre", wrap=False, elide=True)
        count = QRectF(0, caption.top() - _COUNT - 1, rect.width() - 2, _COUNT)
        draw_chips(painter, [soldiers_chip(self.row.soldiers)], count, "right", border=theme.PARCHMENT)


class RiteRow(Row, frozen=True):
    title: Text
    name_width: float
    soldiers: int
    gift: Text


class RiteSpot(Spot[RiteRow]):
    """Its name, the Soldiers that it takes, and what it gives."""

    radius = 5.0
    lift = 0.0

    def badge_centre(self) -> QPointF:
        """Clear of the name."""
        return QPointF(-4, self.rect.center().y())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        draw_panel(painter, rect, theme.RAISED if self.can_choose else theme.WELL, self.radius)
        room = rect.adjusted(5, 0, -3, 0)
        name = QRectF(room.left(), 0, row.name_width, room.height())
        draw_text(painter, row.title, name, 12, weight=700, wrap=False, elide=True)
        height = min(_PRICE, room.height())
        price = QRectF(name.right() + 2, (room.height() - height) / 2, 0, height)
        room.setLeft(draw_chips(painter, [soldiers_chip(f"−{row.soldiers}")], price).right() + 4)
        draw_text(painter, row.gift, room, 12, icons=resource_icons(), elide=True)

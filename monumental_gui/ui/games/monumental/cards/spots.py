"""The spots that show a card: whole, or as a strip."""

from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.ui.games.monumental.cards.faces import CardLook, card_outline, draw_card, draw_tab
from monumental_gui.ui.kit import Row, Spot, inset, theme
from monumental_gui.ui.kit.paint.text import draw_cached_with_text


class CardRow(Row, frozen=True):
    face: CardLook
    # Where it lies: a space of the display, a slot of the city, a place in a list.
    at: int = 0
    dimmed: bool = False
    # How many cards a strip stands for.
    copies: int = 1


CardRowT = TypeVar("CardRowT", bound=CardRow)


class CardSpot(Spot[CardRowT]):
    footer = True

    def drawn_of(self, row: CardRow) -> object:
        return row.face, row.dimmed

    def outline(self) -> QPainterPath:
        return card_outline(self.rect, self.row.face.frame)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        # A city is dimmed and dealt anew in every turn, with the same few cards.
        key = f"card {self.row.face} {self.footer}"
        draw_cached_with_text(painter, key, inset(rect, -self.margin), self._draw_card, self.pixel_scale)
        if self.row.dimmed:
            painter.fillPath(self.outline(), theme.faded(theme.TABLE, 0.36))

    def _draw_card(self, painter: QPainter, box: QRectF) -> None:
        draw_card(painter, inset(box, self.margin), self.row.face, footer=self.footer)


class TabSpot(Spot[CardRowT]):
    draws_offer = False
    radius = 5.0
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        if self.row.dimmed:
            face = face._replace(
                frame=face.frame._replace(colour=theme.mix(face.frame.colour, theme.TABLE, 0.55))
            )
        draw_tab(painter, rect, face, self.row.copies)

"""The spots that show a card: whole, as a line, or as a tab."""

from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.ui.games.monumental.cards.frames import CardLook, card_outline
from monumental_gui.ui.games.monumental.cards.lines import draw_line, draw_tab
from monumental_gui.ui.games.monumental.cards.painting import draw_card, draw_shade
from monumental_gui.ui.kit import Row, Spot, inset, theme
from monumental_gui.ui.kit.paint.text import draw_cached_with_text


class CardRow(Row, frozen=True):
    face: CardLook
    # Where it lies: a space of the display, a slot of the city, a place in a list.
    at: int = 0
    dimmed: bool = False
    # How many cards a line stands for.
    copies: int = 1


CardRowT = TypeVar("CardRowT", bound=CardRow)


class CardSpot(Spot[CardRowT]):
    """A subclass overrides `draw_face`, which is cached for each look, size and `variant`."""

    def drawn_of(self, row: CardRow) -> object:
        return row.face, row.dimmed, self.variant(row)

    def variant(self, row: CardRow) -> object:
        """What the face depends on besides the look."""
        return row.copies

    def outline(self) -> QPainterPath:
        return card_outline(self.rect, self.row.face.frame)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        # A city is dimmed and dealt anew in every turn, with the same few cards.
        key = f"{type(self).__name__} {hash(self.row.face)} {self.variant(self.row)}"
        draw_cached_with_text(painter, key, inset(rect, -self.margin), self._draw_within, self.pixel_scale)
        if self.row.dimmed:
            self.draw_dimming(painter, rect)

    def draw_dimming(self, painter: QPainter, rect: QRectF) -> None:
        draw_shade(painter, rect, self.row.face)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, self.row.face)

    def _draw_within(self, painter: QPainter, box: QRectF) -> None:
        self.draw_face(painter, inset(box, self.margin))


class _FlatSpot(CardSpot[CardRowT]):
    margin = 1.0
    radius = 5.0
    lift = 0.0

    def variant(self, row: CardRow) -> object:
        return row.copies, row.dimmed

    def outline(self) -> QPainterPath:
        return Spot.outline(self)

    def draw_dimming(self, painter: QPainter, rect: QRectF) -> None:
        """It is part of the face."""


class LineSpot(_FlatSpot[CardRowT]):
    def variant(self, row: CardRow) -> object:
        return super().variant(row), bool(row.offer and row.offer.is_open)

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        draw_line(painter, rect, self.row.face, self.row.copies, lit=self.can_choose, dimmed=self.row.dimmed)


class TabSpot(_FlatSpot[CardRowT]):
    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        if self.row.dimmed:
            face = face._replace(
                frame=face.frame._replace(colour=theme.mix(face.frame.colour, theme.TABLE, 0.6))
            )
        draw_tab(painter, rect, face, self.row.copies)

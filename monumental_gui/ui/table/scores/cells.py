"""A seat's count in one category, and the legend that explains it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import Item, Text, centred, draw_glyph, draw_panel, draw_text, theme, tr
from monumental_gui.ui.table.scoreboard import Column
from monumental_gui.ui.table.scores.portraits import CROWN

TO_MOVE = "fa6s.play"
_LEGEND_LINE = 13


class Count(NamedTuple):
    column: Column
    number: int
    leads: bool


class Cell(Item):
    """The leader's is dark on a bright plate, which shows without colour too."""

    margin = 2.0

    def __init__(self, count: Count) -> None:
        super().__init__()
        self.count = count
        self.in_words = False

    def set_count(self, count: Count) -> None:
        if count != self.count:
            self.count = count
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        column, number, leads = self.count
        if leads:
            draw_panel(painter, rect, theme.ACCENT, 5)
        ink, lesser = (theme.INK, theme.INK) if leads else (theme.PARCHMENT, theme.MUTED)
        if self.in_words:
            word = QRectF(0, rect.bottom() - 13, rect.width(), theme.MIN_TEXT)
            draw_text(painter, column.name, word, 11, lesser, align="centre", wrap=False, elide=True)
            rect = QRectF(0, 1, rect.width(), 16)
        side = max(9, rect.height() - 4)
        room = rect.adjusted(side + 2, 0, 0, 0)
        taken = draw_text(
            painter, str(number), room, rect.height(), ink, weight=700, align="centre", wrap=False
        )
        middle = QPointF(max(side / 2 + 1, taken.left() - side / 2 - 2), rect.center().y())
        draw_glyph(painter, column.glyph, centred(middle, side + 1), lesser)


class Legend(Item):
    """Each column's glyph with its word, two to a line, and beneath them what the marks mean."""

    _columns: Sequence[Column] = ()

    def set_columns(self, columns: Sequence[Column]) -> None:
        if columns != self._columns:
            self._columns = columns
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        half = rect.width() / 2
        lines = (len(self._columns) + 1) // 2
        top = (rect.height() - _LEGEND_LINE * (lines + 1)) / 2
        for at, column in enumerate(self._columns):
            place = QRectF(half * (at % 2), top + _LEGEND_LINE * (at // 2), half, _LEGEND_LINE)
            _draw_entry(painter, column.glyph, theme.MUTED, column.name, place)
        top += _LEGEND_LINE * lines
        plate = QRectF(0, top + 0.5, rect.width() * 0.25, _LEGEND_LINE - 0.5)
        draw_panel(painter, plate, theme.ACCENT, 4)
        # Translators: these three explain the marks in the standings, and have room for one short word.
        word = centred(plate.center(), plate.width(), theme.MIN_TEXT)
        draw_text(
            painter, tr("leads"), word, 11, theme.INK, weight=600, align="centre", wrap=False, elide=True
        )
        ahead = QRectF(plate.right() + 5, top, rect.width() * 0.33, _LEGEND_LINE)
        _draw_entry(painter, CROWN, theme.ACCENT, tr("ahead"), ahead)
        to_move = QRectF(ahead.right(), top, rect.width() - ahead.right(), _LEGEND_LINE)
        _draw_entry(painter, TO_MOVE, theme.WHITE, tr("to move"), to_move)


def _draw_entry(painter: QPainter, glyph: str, colour: str, word: Text, place: QRectF) -> None:
    middle = place.center().y()
    draw_glyph(
        painter, glyph, centred(QPointF(place.left() + 6, middle), 9 if glyph == TO_MOVE else 12), colour
    )
    line = QRectF(place.left() + 14, middle - theme.MIN_TEXT / 2, place.width() - 14, theme.MIN_TEXT)
    draw_text(painter, word, line, 11, theme.MUTED, wrap=False, elide=True)

"""The numbers in a seat's tab, and the legend that explains them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import Item, Text, centred, draw_glyph, draw_panel, draw_text, motion, theme, tr
from monumental_gui.ui.table.scoreboard import Column
from monumental_gui.ui.table.scores.portraits import CROWN

TO_MOVE = "fa6s.play"
_CROWN = 12
_DIGITS = 22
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


class Total(Item):
    margin = 2.0

    def __init__(self, points: int, ahead: bool) -> None:
        super().__init__()
        self._points = points
        self._ahead = ahead

    @property
    def has_room_for_crown(self) -> bool:
        return self.rect.height() >= _CROWN + _DIGITS

    def count_to(self, points: int, ahead: bool) -> None:
        self._ahead = ahead
        motion.count_up(self, self._points, points, self._show)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = theme.ACCENT if self._ahead else theme.PARCHMENT
        if self._ahead and self.has_room_for_crown:
            draw_glyph(painter, CROWN, centred(QPointF(rect.center().x(), 7), _CROWN), colour)
            rect = rect.adjusted(0, _CROWN, 0, 0)
        room = centred(rect.center(), rect.width(), min(_DIGITS, rect.height()))
        draw_text(painter, str(self._points), room, _DIGITS, colour, weight=700, align="centre", wrap=False)

    def _show(self, points: int) -> None:
        self._points = points


class Legend(Item):
    """Each column's glyph with its word, two to a line, and beneath them what the marks mean."""

    def __init__(self, has_races: bool) -> None:
        super().__init__()
        self._has_races = has_races
        self._columns: Sequence[Column] = ()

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
        self._draw_marks(painter, QRectF(0, top + _LEGEND_LINE * lines, rect.width(), _LEGEND_LINE))

    def _draw_marks(self, painter: QPainter, line: QRectF) -> None:
        width = line.width()
        if self._has_races:
            plate = QRectF(0, line.top() + 0.5, width / 4, _LEGEND_LINE - 0.5)
            draw_panel(painter, plate, theme.ACCENT, 4)
            room = centred(plate.center(), plate.width(), theme.MIN_TEXT)
            # Translators: "leads", "ahead" and "to move" explain the standings, in very little room.
            word = tr("leads")
            draw_text(painter, word, room, 11, theme.INK, weight=600, align="centre", wrap=False, elide=True)
            line.setLeft(plate.right() + 5)
        ahead = QRectF(line.left(), line.top(), width * (0.33 if self._has_races else 0.5), _LEGEND_LINE)
        _draw_entry(painter, CROWN, theme.ACCENT, tr("ahead"), ahead)
        line.setLeft(ahead.right())
        _draw_entry(painter, TO_MOVE, theme.WHITE, tr("to move"), line)


def _draw_entry(painter: QPainter, glyph: str, colour: str, word: Text, place: QRectF) -> None:
    middle = place.center().y()
    draw_glyph(
        painter, glyph, centred(QPointF(place.left() + 6, middle), 9 if glyph == TO_MOVE else 12), colour
    )
    line = QRectF(place.left() + 14, middle - theme.MIN_TEXT / 2, place.width() - 14, theme.MIN_TEXT)
    draw_text(painter, word, line, 11, theme.MUTED, wrap=False, elide=True)

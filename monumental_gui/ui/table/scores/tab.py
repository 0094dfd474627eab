"""A seat's tab in the top bar."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Score
from monumental_gui.ui.kit import (
    Row,
    Spot,
    Tip,
    centred,
    draw_glyph,
    draw_panel,
    draw_text,
    measure_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.table.contract import SeatLook
from monumental_gui.ui.table.scores.cells import TO_MOVE, Cell, Count, Total
from monumental_gui.ui.table.scores.portraits import CROWN, draw_medallion
from monumental_gui.ui.table.scores.sums import score_in_words

_PORTRAIT = 41
_TOTAL = 44
_WORDED_CELL = 58
_WIDEST_CELL = 44
_OWN_CELL = 32
# In a narrower tab the total stands beside the name, and leaves the whole width to the counts.
_ROOMY = 200


class SeatRow(Row, frozen=True, kw_only=True):
    seat: int
    look: SeatLook
    portrait: str
    score: Score
    # In the columns that all seats have, and in those of its own.
    counts: tuple[Count, ...]
    own_counts: tuple[Count, ...]
    ahead: bool
    deciding: bool
    inspected: bool

    @property
    def total(self) -> int:
        return self.score.total

    @property
    def all_counts(self) -> tuple[Count, ...]:
        return self.counts + self.own_counts


def width_in_words(row: SeatRow, name_width: float) -> float:
    """Of a tab in which each count has its word."""
    return _PORTRAIT + name_width + _WORDED_CELL * len(row.all_counts) + _TOTAL


class SeatSpot(Spot[SeatRow]):
    """The numbers are parts of their own, so that one can move, and is repainted, without the rest."""

    radius = 12.0
    tab_stop = True

    def __init__(self, row: SeatRow, in_words: Callable[[], bool]) -> None:
        super().__init__(row)
        self.total = self.add(Total(row.total, row.ahead))
        self.cells = {count.column.category: self.add(Cell(count)) for count in row.all_counts}
        self._in_words = in_words

    def tip(self) -> Tip:
        row = self.row
        total = trn("{n} point in all.", "{n} points in all.", row.total).format(n=row.total)
        lines = (
            row.look.role,
            *score_in_words(row.score),
            total if row.total else "",
            tr("Nobody has more.") if row.ahead else "",
            tr("It is this seat's move.") if row.deciding else "",
            tr("Click to look at this seat."),
        )
        return Tip(row.look.name, tuple(filter(None, lines)))

    def drawn_of(self, row: SeatRow) -> Hashable:
        return row.look, row.ahead, row.deciding, row.inspected

    def likeness(self) -> Hashable:
        row = self.row
        columns = len(row.counts), len(row.own_counts), self._in_words()
        return self.drawn_of(row), row.portrait, columns

    def row_changed(self, old: SeatRow) -> None:
        for count in self.row.all_counts:
            self.cells[count.column.category].set_count(count)
        if (old.total, old.ahead) != (self.row.total, self.row.ahead):
            self.total.count_to(self.row.total, self.row.ahead)

    def lay_out(self) -> None:
        in_words = self._in_words()
        places = self._places_in_words() if in_words else self._places_in_glyphs()
        for cell, place in zip(self.cells.values(), places, strict=True):
            cell.in_words = in_words
            cell.set_place(place)
        self.total.set_place(self._total_room())

    def _places_in_words(self) -> list[QRectF]:
        left = self.rect.width() - _TOTAL - _WORDED_CELL * len(self.cells)
        height = self.rect.height() - 8
        return [
            QRectF(left + _WORDED_CELL * at, 4, _WORDED_CELL - 2, height) for at in range(len(self.cells))
        ]

    def _places_in_glyphs(self) -> list[QRectF]:
        """The shared columns under the name, and the seat's own beside it."""
        shared = range(len(self.row.counts))
        own = range(len(self.row.own_counts), 0, -1)
        total = self._total_room().left()
        right = total if self._total_stands_alone else self.rect.width() - 4
        pitch = min(_WIDEST_CELL, (right - _PORTRAIT + 2) / max(1, len(shared)))
        return [
            *(QRectF(_PORTRAIT - 2 + pitch * at, 20, pitch - 2, 15) for at in shared),
            *(QRectF(total - _OWN_CELL * at, 5, _OWN_CELL - 6, 12) for at in own),
        ]

    @property
    def _total_stands_alone(self) -> bool:
        return self._in_words() or self.rect.width() >= _ROOMY

    def _total_room(self) -> QRectF:
        if self._total_stands_alone:
            return QRectF(self.rect.width() - _TOTAL, 2, _TOTAL - 3, self.rect.height() - 4)
        return QRectF(self.rect.width() - 28, 2, 23, 18)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        if row.deciding:
            border = theme.readable(row.look.colour, theme.PANEL)
            draw_panel(painter, rect, theme.RAISED, self.radius, border=border, border_width=2)
        else:
            draw_panel(painter, rect, theme.TABLE, self.radius, border=theme.MUTED if row.inspected else None)
        draw_medallion(painter, row.look, row.portrait, centred(QPointF(21, rect.center().y()), 32))
        if row.ahead and not self.total.has_room_for_crown:
            _draw_tilted_crown(painter, QPointF(10, 6))
        if self._in_words():
            self._draw_name_over_role(painter)
        else:
            self._draw_name_and_role(painter)

    def _draw_name_over_role(self, painter: QPainter) -> None:
        width = min((cell.place.left() for cell in self.cells.values()), default=self._total_room().left())
        width -= _PORTRAIT + 3
        self._draw_name(painter, QRectF(_PORTRAIT, 4, width, 16))
        role = QRectF(_PORTRAIT, 21, width, 12)
        draw_text(painter, self.row.look.role, role, 12, theme.MUTED, wrap=False, elide=True)

    def _draw_name_and_role(self, painter: QPainter) -> None:
        """The role only if there is room for all of it."""
        right = self._total_room().left() - _OWN_CELL * len(self.row.own_counts) - 1
        line = QRectF(_PORTRAIT, 4, right - _PORTRAIT, 14)
        line.setLeft(self._draw_name(painter, line).right() + 5)
        role = self.row.look.role
        if measure_text(role, 11).width() <= line.width():
            draw_text(painter, role, line, 11, theme.MUTED, wrap=False)

    def _draw_name(self, painter: QPainter, line: QRectF) -> QRectF:
        if self.row.deciding:
            mark = centred(QPointF(line.left() + 3, line.center().y()), 9)
            draw_glyph(painter, TO_MOVE, mark, theme.WHITE)
            line = line.adjusted(9, 0, 0, 0)
        return draw_text(
            painter, self.row.look.name, line, line.height() - 1, weight=700, wrap=False, elide=True
        )


def _draw_tilted_crown(painter: QPainter, centre: QPointF) -> None:
    """On the portrait's head, rimmed so that it shows against any picture."""
    painter.save()
    painter.translate(centre)
    painter.rotate(-28)
    for side, colour in ((20, theme.TABLE), (16, theme.ACCENT)):
        draw_glyph(painter, CROWN, centred(QPointF(), side), colour)
    painter.restore()

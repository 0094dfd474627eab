"""A seat's final score as a card. What changes in the count is a part of its own, and repaints alone."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Score, ScoreLine
from monumental_gui.ui.kit import (
    Item,
    Row,
    Spot,
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.table.contract import SeatLook
from monumental_gui.ui.table.scores.portraits import draw_likeness
from monumental_gui.ui.table.seats import draw_name

_PAD = 7
_NAME = 48
_LINE = 37
_TOTAL = 58
_LEAST_PICTURE = 90
_MEDALS = {1: theme.ACCENT, 2: "#c9d1d9", 3: "#d59a68"}


class ScoreCardRow(Row, frozen=True, kw_only=True):
    look: SeatLook
    portrait: str
    score: Score
    # One for each line of the score.
    glyphs: tuple[str, ...]
    # The categories that only another kind of seat scores in.
    left_blank: frozenset[str]
    # Empty unless its total is tied.
    tie_break: str


class Entry(Item):
    """One category. It is blank until it is counted."""

    margin = 0.0

    def __init__(self, line: ScoreLine, glyph: str) -> None:
        super().__init__()
        self.line = line
        self.points: int | None = None
        self.awarded = False
        self._glyph = glyph

    def show_points(self, points: int) -> None:
        if points != self.points:
            self.points = points
            self.update()

    def award(self) -> None:
        self.awarded = True
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        line = self.line
        ink = theme.INK if self.awarded else theme.PARCHMENT
        lesser = theme.INK if self.awarded else theme.MUTED
        draw_panel(painter, rect, theme.ACCENT if self.awarded else theme.WELL, 6)
        draw_glyph(painter, self._glyph, centred(QPointF(17, rect.center().y()), 18), lesser)
        words = rect.adjusted(34, 0, -42, 0)
        title = centred(words.center(), words.width(), min(18, rect.height()))
        if self.awarded:
            title = QRectF(words.left(), 2, words.width(), rect.height() / 2 - 2)
            below = QRectF(words.left(), title.bottom(), words.width(), rect.height() / 2 - 3)
            award = tr("{points} + {bonus} for dominance").format(points=line.points, bonus=line.bonus)
            draw_text(painter, award, below, 13, ink, weight=700, wrap=False, elide=True)
        # Where the two are equal, the count may be no more than the points again.
        count = "" if self.points is None or line.count == line.points else f"×{line.count}"
        room = title.adjusted(0, 0, -26 if count else 0, 0)
        taken = draw_text(painter, line.title, room, 15, ink, wrap=False, elide=True)
        title.setLeft(taken.right() + 4)
        draw_text(painter, count, title, 13, lesser, wrap=False)
        if self.points is not None:
            points = self.points + (line.bonus if self.awarded else 0)
            room = QRectF(words.right(), 0, 34, rect.height())
            draw_text(
                painter,
                _signed(points),
                room,
                20,
                ink if points else lesser,
                weight=700,
                align="right",
                wrap=False,
            )


class _Total(Item):
    margin = 0.0
    points = 0
    tie_break = ""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.tie_break:
            below = rect.adjusted(0, rect.height() - 16, 0, -2)
            draw_text(painter, self.tie_break, below, 13, theme.MUTED, align="centre", elide=True)
            rect = rect.adjusted(0, 0, 0, -18)
        draw_text(painter, _signed(self.points), rect, 42, theme.ACCENT, weight=700, align="centre")


class _Medal(Item):
    rank = 0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.rank:
            colour = _MEDALS.get(self.rank, theme.RAISED)
            draw_panel(painter, rect, colour, rect.height(), border=theme.TABLE, border_width=2, shadow=True)
            draw_text(
                painter, str(self.rank), inset(rect, 5), 22, theme.ink_on(colour), weight=700, align="centre"
            )


class ScoreCard(Spot[ScoreCardRow]):
    radius = 14.0
    glows = False
    tab_stop = True

    def __init__(self, row: ScoreCardRow) -> None:
        super().__init__(row)
        self.crowned = False
        self.entries = {
            line.category: self.add(Entry(line, glyph))
            for line, glyph in zip(row.score.lines, row.glyphs, strict=True)
        }
        for category, entry in self.entries.items():
            entry.setVisible(category not in row.left_blank)
        self._total = self.add(_Total())
        self._medal = self.add(_Medal())

    def run_total(self, start: int, end: int) -> None:
        if start != end:
            motion.count_up(self._total, start, end, self._show_total)

    def show_rank(self, rank: int) -> None:
        self._medal.rank = rank
        self._medal.update()

    def show_tie_break(self) -> None:
        self._total.tie_break = self.row.tie_break
        self._total.update()

    def crown(self) -> None:
        self.crowned = True
        self.update()

    def lay_out(self) -> None:
        body = inset(self.rect, _PAD)
        top = self._picture().bottom() + _NAME
        pitch = (body.bottom() - _TOTAL - top) / max(1, len(self.entries))
        for at, entry in enumerate(self.entries.values()):
            entry.set_place(QRectF(body.left(), top + pitch * at, body.width(), pitch - 3))
        self._total.set_place(body.adjusted(0, body.height() - _TOTAL, 0, 0))
        self._medal.set_place(QRectF(body.left() + 5, body.top() + 5, 36, 36))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        look = self.row.look
        border, width = (theme.ACCENT, 4) if self.crowned else (look.colour, 2)
        draw_panel(painter, rect, theme.PANEL, self.radius, border=border, border_width=width, shadow=True)
        picture = self._picture()
        draw_likeness(painter, look, self.row.portrait, picture, 8)
        emblem = QRectF(picture.left() + 2, picture.bottom() + 8, 32, 32)
        draw_disc(painter, look.glyph, emblem, look.colour)
        name = QRectF(emblem.right() + 8, picture.bottom() + 5, picture.width() - 44, 22)
        draw_name(painter, look.name, name, 19)
        role = QRectF(name.left(), name.bottom(), name.width(), 16)
        draw_text(painter, look.role, role, 13, theme.MUTED, elide=True)

    def _picture(self) -> QRectF:
        body = inset(self.rect, _PAD)
        body.setHeight(max(_LEAST_PICTURE, body.height() - _NAME - _LINE * len(self.entries) - _TOTAL))
        return body

    def _show_total(self, points: int) -> None:
        self._total.points = points


def _signed(points: int) -> str:
    return str(points).replace("-", "−")

"""Who sits at the table, and their tabs in the top bar."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.catalog import HUMAN
from monumental_gui.engine import Score, ScoreLine
from monumental_gui.match import Match
from monumental_gui.ui.kit import (
    Row,
    RowModel,
    Spot,
    Tip,
    draw_disc,
    draw_panel,
    draw_text,
    motion,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.kit.paint.text import Align
from monumental_gui.ui.names import kind_title, tidy
from monumental_gui.ui.table.contract import GameWindow, SeatLook


def people(match: Match) -> list[int]:
    """The seats that are played at this computer by a person."""
    return [seat for seat, kind in enumerate(match.controllers) if kind == HUMAN.id]


def seat_looks(match: Match, entry: GameWindow) -> list[SeatLook]:
    setup = match.game.setup
    emblems = [entry.emblem(match.game, seat) for seat in range(len(setup.seats))]
    names = [tidy(seat.name) or str(called) for seat, (_, called) in zip(setup.seats, emblems, strict=True)]
    looks = []
    persons = people(match)
    for seat, (name, (glyph, called)) in enumerate(zip(_told_apart(names), emblems, strict=True)):
        role = kind_title(setup.game, match.controllers[seat], setup.seats[seat].level)
        if seat in persons and name != str(called):
            role = str(called)
        elif persons == [seat]:
            role = tr("You")
        looks.append(SeatLook(name, role, glyph, theme.SEATS[seat]))
    return looks


def _told_apart(names: list[str]) -> list[str]:
    """Equal names get their seats' numbers, which may in turn equal what somebody else has typed."""
    while max((uses := Counter(name.casefold() for name in names)).values()) > 1:
        numbered = tr("{name} ({seat})")
        names = [
            numbered.format(name=name, seat=at) if uses[name.casefold()] > 1 else name
            for at, name in enumerate(names, 1)
        ]
    return names


def draw_name(painter: QPainter, name: str, rect: QRectF, size: int, align: Align = "left") -> None:
    """A seat's name, in capitals unless it has digits: their 1 would look like I."""
    heading = not any(map(str.isdigit, name))
    draw_text(painter, name, rect, size, weight=700, heading=heading, align=align, elide=True)


class SeatRow(Row, frozen=True):
    seat: int
    look: SeatLook
    total: int
    deciding: bool
    inspected: bool


class SeatsModel(RowModel[SeatRow]):
    def show(self, looks: Sequence[SeatLook], scores: Sequence[Score], deciding: int, inspected: int) -> None:
        self.set_rows(
            SeatRow(
                f"seat:{seat}",
                _spoken(look, score.total),
                seat,
                look,
                score.total,
                seat == deciding,
                seat == inspected,
                tip=Tip(look.name, (look.role, *_score_in_words(score), tr("Click to look at this seat."))),
            )
            for seat, (look, score) in enumerate(zip(looks, scores, strict=True))
        )


def _score_in_words(score: Score) -> list[str]:
    """Every seat has every category, even one that only another kind of seat can score in."""
    held = [line for line in score.lines if line.count or line.points or line.bonus]
    return [_in_words(line) for line in held] or [tr("No points yet.")]


def _in_words(line: ScoreLine) -> str:
    # Where the two are equal, the count may be no more than the points again.
    counted = line.count != line.points
    if counted and line.bonus:
        text = trn(
            "{title}: {count}, worth {n} point, and {bonus} more for dominance",
            "{title}: {count}, worth {n} points, and {bonus} more for dominance",
            line.points,
        )
    elif counted:
        text = trn("{title}: {count}, worth {n} point", "{title}: {count}, worth {n} points", line.points)
    elif line.bonus:
        text = trn(
            "{title}: {n} point, and {bonus} more for dominance",
            "{title}: {n} points, and {bonus} more for dominance",
            line.points,
        )
    else:
        text = trn("{title}: {n} point", "{title}: {n} points", line.points)
    return text.format(title=line.title, count=line.count, n=line.points, bonus=line.bonus)


def _spoken(look: SeatLook, points: int) -> str:
    text = trn("{name}, {role}, {n} point", "{name}, {role}, {n} points", points)
    return text.format(name=look.name, role=look.role, n=points)


class SeatSpot(Spot[SeatRow]):
    radius = 18.0
    tab_stop = True

    def __init__(self, row: SeatRow) -> None:
        super().__init__(row)
        self.shown_total = row.total

    def row_changed(self, old: SeatRow) -> None:
        if old.total != self.row.total:
            motion.count_up(self, self.shown_total, self.row.total, self._show_total)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        look = self.row.look
        border = None
        if row.deciding:
            border = theme.ACCENT
        elif row.inspected:
            border = theme.MUTED
        draw_panel(painter, rect, theme.RAISED if row.deciding else theme.TABLE, self.radius, border=border)
        draw_disc(painter, look.glyph, QRectF(4, 4, 28, 28), look.colour)
        score = QRectF(rect.width() - 48, 0, 37, rect.height())
        taken = draw_text(painter, str(self.shown_total), score, 20, theme.ACCENT, weight=700, align="right")
        width = taken.left() - 43
        draw_name(painter, look.name, QRectF(38, 3, width, 17), 14)
        draw_text(painter, look.role, QRectF(38, 19, width, 14), 11, theme.MUTED, elide=True)

    def _show_total(self, total: int) -> None:
        self.shown_total = total

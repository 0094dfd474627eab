"""The final score, by category."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame, Score, ScoreLine
from monumental_gui.engine.words import listed, trn
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Layer,
    LogRow,
    LogView,
    RowModel,
    Sheet,
    Text,
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_text,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import lined_up
from monumental_gui.ui.table.chronicle import log_row
from monumental_gui.ui.table.contract import GameTable, SeatLook
from monumental_gui.ui.table.seats import draw_name

_VERDICT = 58
_HEAD = 106
_LINE = 42
_TOTAL = 54
_TIE = 28
_TITLES = 190
_COLUMN = 150
_STEPS = 370
_COUNT_MS = 2400


def verdict(game: AnyGame, seats: Sequence[SeatLook]) -> str:
    """Who has won, as a headline."""
    winners = game.winners()
    totals = [score.total for score in game.scores()]
    best = max(totals)
    if len(winners) > 1:
        text = trn(
            "{names} share the victory with {n} point", "{names} share the victory with {n} points", best
        )
    elif totals.count(best) > 1:
        text = trn(
            "{names} wins on the tie-break, with {n} point",
            "{names} wins on the tie-break, with {n} points",
            best,
        )
    else:
        text = trn("{names} wins with {n} point", "{names} wins with {n} points", best)
    return text.format(names=listed(seats[seat].name for seat in winners), n=best)


class _Tally(Item):
    """The categories count up one after another, and then the winner is crowned."""

    def __init__(self, game: AnyGame, seats: Sequence[SeatLook], tie_break: Text) -> None:
        super().__init__()
        self._seats = seats
        self._scores = game.scores()
        self._winners = game.winners()
        self._verdict = verdict(game, seats)
        self._titles = {line.category: str(line.title) for score in self._scores for line in score.lines}
        self._tie_title = tr("Tie-break: {what}").format(what=tie_break) if tie_break else tr("Tie-break")
        self._breaks_ties = any(score.tie_break for score in self._scores)
        self._progress = 1.0

    @property
    def natural_size(self) -> QSizeF:
        height = _VERDICT + _HEAD + _LINE * len(self._titles) + _TOTAL
        if self._breaks_ties:
            height += _TIE
        return QSizeF(max(640, _TITLES + _COLUMN * len(self._seats)), height)

    def count_to(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        headline = self._verdict if self._progress == 1 else tr("Counting…")
        room = QRectF(0, 0, rect.width(), _VERDICT - 10)
        draw_text(painter, headline, room, 27, theme.ACCENT, weight=700, align="centre", elide=True)
        pitch = _LINE + min(0, rect.height() - self.natural_size.height()) / max(1, len(self._titles))
        top = float(_VERDICT + _HEAD)
        for index, title in enumerate(self._titles.values()):
            if index % 2 == 0:
                draw_panel(painter, QRectF(0, top, rect.width(), pitch), theme.WELL, 6)
            draw_text(painter, title, QRectF(12, top, _TITLES - 16, pitch), 16)
            top += pitch
        painter.fillRect(QRectF(0, top + 2, rect.width(), 1), theme.LINE)
        draw_text(painter, tr("Total"), QRectF(12, top, _TITLES - 16, _TOTAL), 19, theme.ACCENT, heading=True)
        if self._breaks_ties:
            draw_text(painter, self._tie_title, QRectF(12, top + _TOTAL, _TITLES - 16, _TIE), 13, theme.MUTED)
        width = (rect.width() - _TITLES) / len(self._seats)
        for seat in range(len(self._seats)):
            column = QRectF(_TITLES + width * seat + 3, _VERDICT, width - 6, rect.height() - _VERDICT)
            self._draw_seat(painter, seat, column, pitch)

    def _draw_seat(self, painter: QPainter, seat: int, column: QRectF, pitch: float) -> None:
        look = self._seats[seat]
        score = self._scores[seat]
        middle = column.center().x()

        def cell(top: float, height: float) -> QRectF:
            return QRectF(column.left() + 4, column.top() + top, column.width() - 8, height)

        if self._progress == 1 and seat in self._winners:
            draw_panel(painter, column, theme.faded(theme.ACCENT, 0.1), border=theme.ACCENT)
            draw_glyph(painter, "mdi6.crown", centred(QPointF(middle, column.top() + 13), 24), theme.ACCENT)
        draw_disc(painter, look.glyph, centred(QPointF(middle, column.top() + 44), 40), look.colour)
        draw_name(painter, look.name, cell(67, 19), 15, "centre")
        draw_text(painter, look.role, cell(86, 16), 12, theme.MUTED, align="centre", elide=True)
        total = 0
        top = float(_HEAD)
        for index, category in enumerate(self._titles):
            share = max(0, min(1, self._progress * len(self._titles) - index))
            if share and (line := _line(score, category)):
                total += round((line.points + line.bonus) * share)
                _draw_line(painter, line, share, cell(top, pitch))
            top += pitch
        draw_text(painter, str(total), cell(top, _TOTAL), 32, theme.ACCENT, weight=700, align="centre")
        if self._breaks_ties:
            draw_text(
                painter, str(score.tie_break), cell(top + _TOTAL, _TIE), 13, theme.MUTED, align="centre"
            )


def _line(score: Score, category: str) -> ScoreLine | None:
    return next((line for line in score.lines if line.category == category), None)


def _draw_line(painter: QPainter, line: ScoreLine, share: float, cell: QRectF) -> None:
    if line.bonus and share == 1:
        words = tr("+{n} dominance").format(n=line.bonus)
        below = cell.adjusted(0, cell.height() - 18, 0, -2)
        draw_text(painter, words, below, 12, theme.GOOD, weight=600, align="centre")
        cell = cell.adjusted(0, 2, 0, -16)
    draw_text(painter, str(round(line.points * share)), cell, 19, weight=600, align="centre")


class ScoreSheet(Sheet):
    def __init__(self, game: AnyGame, seats: Sequence[SeatLook], table: GameTable[Any]) -> None:
        super().__init__(tr("Final score"), "scores")
        self._tally = self.add(_Tally(game, seats, table.tie_break))
        steps = [log_row(line, seats, index) for index, line in enumerate(table.score_steps(game, seats))]
        self._steps = self.add(LogView(RowModel[LogRow](steps)))
        self._steps.setVisible(bool(steps))
        self._steps_width = _STEPS if steps else 0
        self.buttons = RowModel[ButtonRow]()
        self._button_layer = self.add(Layer(self.buttons, ButtonSpot, self._place_button))

    def centre_in(self, room: QRectF) -> None:
        size = (self._tally.natural_size + QSizeF(28 + self._steps_width, 112)).boundedTo(room.size())
        self.set_place(centred(room.center(), size.width(), size.height()))

    def count_up(self) -> None:
        self.open()
        self._steps.go_to_first()
        motion.animate(self._tally, "count", _COUNT_MS, self._tally.count_to)

    def lay_out(self) -> None:
        super().lay_out()
        body = self.body.adjusted(0, 0, 0, -56)
        self._tally.set_place(body.adjusted(0, 0, -self._steps_width, 0))
        self._steps.set_place(body.adjusted(body.width() - _STEPS + 16, 0, 0, 0))

    def _place_button(self, row: ButtonRow, index: int) -> QRectF:
        strip = self.body.adjusted(0, self.body.height() - 40, 0, 0)
        return lined_up(self._button_layer.order, strip, 0.5, primary=150)[index]

"""Who is winning, and why: a tab for each seat, and before them a place for the legend and for news."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import Any, cast

from PySide6.QtCore import QRectF

from monumental_gui.engine import Score
from monumental_gui.ui.kit import Item, Layer, RowModel, motion, trn
from monumental_gui.ui.table.contract import Moment, SeatLook
from monumental_gui.ui.table.scoreboard import Column, Scoreboard
from monumental_gui.ui.table.scores.cells import Count, Legend
from monumental_gui.ui.table.scores.leads import Lead, Leads, ahead
from monumental_gui.ui.table.scores.notice import LeadChange, Notice
from monumental_gui.ui.table.scores.sums import line_of
from monumental_gui.ui.table.scores.tab import SeatRow, SeatSpot, width_in_words

_NOTES = 146
_GAP = 4
_OWN_COLUMN = 12
_NARROWEST_NAME = 56
_WIDEST_NAME = 120
# Until then every first card and Province takes some lead.
_FIRST_ROUND_WITH_NEWS = 2


class Standings(Item):
    def __init__(self, scoreboard: Scoreboard[Any]) -> None:
        super().__init__()
        self.seats = RowModel[SeatRow]()
        self._scoreboard = scoreboard
        self._leads = Leads(scoreboard.columns)
        self._shown: object = None
        self._places: list[QRectF] = []
        self._in_words = True
        # How many events were on show last, and how many have been seen in play.
        self._events_shown = 0
        self._events_told = 0
        self._legend = self.add(Legend(scoreboard.has_races))
        self.notice = self.add(Notice())
        self._tabs = self.add(Layer(self.seats, self._make_tab, lambda row, index: self._places[index]))
        self._tabs.arranging.connect(self._arrange)
        self.notice.visibleChanged.connect(self._show_legend)

    def present(self, moment: Moment[Any], deciding: int) -> None:
        """`deciding` is -1 when the game is over."""
        events = len(moment.events)
        is_news = bool(moment.fresh) and events > self._events_told and deciding >= 0
        if events < self._events_shown:
            self.notice.clear()
            self._leads = Leads(self._scoreboard.columns)
            self._shown = None
        self._events_shown = events
        # An undo makes the future new again, and a look back does not.
        self._events_told = events if moment.live else max(events, self._events_told)
        scores = moment.game.running_scores()
        shown = ([score.lines for score in scores], moment.seats, deciding, moment.inspected)
        if shown == self._shown:
            return
        self._shown = shown
        self.seats.set_rows(self._rows(moment, scores, deciding))
        taken = self._leads.follow(scores)
        if is_news and moment.game.state.round >= _FIRST_ROUND_WITH_NEWS:
            self._announce(taken, moment.seats)

    def lay_out(self) -> None:
        notes = QRectF(0, 0, _NOTES, self.rect.height())
        self._legend.set_place(notes.adjusted(2, -1, 0, 1))
        self.notice.set_place(notes)
        self._tabs.lay_out()

    def _rows(self, moment: Moment[Any], scores: Sequence[Score], deciding: int) -> list[SeatRow]:
        game = moment.game
        board = self._scoreboard
        in_front = ahead(scores) if deciding >= 0 else game.winners()
        return [
            SeatRow(
                f"seat:{seat}",
                _spoken(look, score.total),
                seat=seat,
                look=look,
                portrait=board.portrait(game, seat),
                score=score,
                counts=_counts(score, board.columns),
                own_counts=_counts(score, board.own_columns(game, seat)),
                ahead=seat in in_front,
                deciding=seat == deciding,
                inspected=seat == moment.inspected,
                topic=board.topic,
            )
            for seat, (look, score) in enumerate(zip(moment.seats, scores, strict=True))
        ]

    def _announce(self, taken: Sequence[Lead], seats: Sequence[SeatLook]) -> None:
        if not taken or (stage := self.stage) is None:
            return
        with stage.director.beat(sound="lead"):
            for seat, column in taken:
                tab = cast("SeatSpot", self._tabs.spots[self.seats.rows[seat].key])
                motion.pulse(tab.cells[column.category] if column else tab.total)
                stage.director.cue(partial(self.notice.tell, LeadChange(seats[seat], column)))

    def _make_tab(self, row: SeatRow) -> SeatSpot:
        return SeatSpot(row, lambda: self._in_words)

    def _arrange(self) -> None:
        """With words if all the tabs have room for them, and else with glyphs that the legend explains."""
        if not (rows := self._tabs.order):
            return
        room = self.rect.width() - _NOTES - _GAP * len(rows)
        name = (room - sum(width_in_words(row, 0) for row in rows)) / len(rows)
        self._in_words = name >= _NARROWEST_NAME
        if self._in_words:
            widths = [width_in_words(row, min(name, _WIDEST_NAME)) for row in rows]
        else:
            own = [_OWN_COLUMN * len(row.own_counts) for row in rows]
            widths = [(room - sum(own)) / len(rows) + more for more in own]
        lefts = accumulate((width + _GAP for width in widths), initial=_NOTES + _GAP)
        self._places = [
            QRectF(left, 0, width, self.rect.height()) for left, width in zip(lefts, widths, strict=False)
        ]
        self._legend.set_columns(() if self._in_words else self._scoreboard.columns)

    def _show_legend(self) -> None:
        self._legend.setVisible(self.notice.change is None)


def _counts(score: Score, columns: Sequence[Column]) -> tuple[Count, ...]:
    lines = ((column, line_of(score, column.category)) for column in columns)
    return tuple(Count(column, line.count, leads=line.bonus > 0) for column, line in lines)


def _spoken(look: SeatLook, points: int) -> str:
    text = trn("{name}, {role}, {n} point", "{name}, {role}, {n} points", points)
    return text.format(name=look.name, role=look.role, n=points)

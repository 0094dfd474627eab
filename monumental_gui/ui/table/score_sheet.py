"""The end of a game: a card for each seat, the verdict, what there is to tell, and the ways on."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF

from monumental_gui.engine import AnyGame
from monumental_gui.engine.words import listed, trn
from monumental_gui.ui.kit import ButtonRow, LogRow, LogView, PanelItem, RowModel, centred, inset, tr
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.table.chronicle import log_row
from monumental_gui.ui.table.contract import GameTable, Moment, SeatLook
from monumental_gui.ui.table.end_sheet import BUTTONS, GAP, EndSheet
from monumental_gui.ui.table.scoreboard import Fact
from monumental_gui.ui.table.scores.counting import count_up
from monumental_gui.ui.table.scores.podium import Podium

_MARGIN = 24
_HEADLINE = 46
_CROWN_ROOM = 46
_TALLEST_CARD = 480
_FACTS = 66
_STEPS = 330
# All but the cards and the steps.
_AROUND = _HEADLINE + _CROWN_ROOM + _FACTS + BUTTONS + 2 * GAP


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


class ScoreSheet(EndSheet):
    def __init__(
        self,
        moment: Moment[Any],
        table: GameTable[Any],
        backdrop: str,
        facts: Sequence[Fact],
        news: Sequence[Fact],
        buttons: Sequence[ButtonRow],
    ) -> None:
        game, seats = moment.game, moment.seats
        super().__init__(tr("Final score"), backdrop, verdict(game, seats), facts, news, buttons)
        self.podium = self.add(Podium(game, seats, table.scoreboard, table.tie_break))
        steps = [log_row(line, seats, index) for index, line in enumerate(table.score_steps(game, seats))]
        self._steps_panel = self.add(PanelItem(tr("Step by step")))
        self._steps = self._steps_panel.add(LogView(RowModel[LogRow](steps)))
        self._steps_panel.setVisible(bool(steps))
        self._steps_width = _STEPS if steps else 0

    def _build_up(self, director: Director) -> None:
        self._steps.go_to_first()
        count_up(self.podium, director, self.headline.set_text)
        with director.beat(sound="victory"):
            director.cue(self._give_result)
            self.podium.crown()

    def lay_out(self) -> None:
        super().lay_out()
        room = inset(self.rect, _MARGIN)
        cards = min(_TALLEST_CARD, room.height() - _AROUND)
        room = centred(room.center(), room.width(), cards + _AROUND)
        self.headline.set_place(QRectF(room.left() + 130, room.top(), room.width() - 260, _HEADLINE))
        middle = QRectF(room.left(), room.top() + _HEADLINE + _CROWN_ROOM, room.width(), cards)
        self._lay_out_middle(middle)
        self._lay_out_foot(QRectF(room.left(), middle.bottom() + GAP, room.width(), _FACTS))

    def _lay_out_middle(self, room: QRectF) -> None:
        aside = self._steps_width and self._steps_width + GAP
        room = centred(room.center(), min(room.width(), self.podium.widest + aside), room.height())
        self.podium.set_place(room.adjusted(0, 0, -aside, 0))
        self._steps_panel.set_place(room.adjusted(room.width() - _STEPS, 0, 0, 0))
        self._steps.set_place(self._steps_panel.body)

"""The end of a game: a card for each seat, the verdict, what there is to tell, and the ways on."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QLinearGradient, QPainter

from monumental_gui.engine import AnyGame
from monumental_gui.engine.words import listed, trn
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Label,
    LogRow,
    LogView,
    PanelItem,
    RowModel,
    Sheet,
    centred,
    draw_backdrop,
    grid,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import lined_up
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.table.chronicle import log_row
from monumental_gui.ui.table.contract import GameTable, Moment, SeatLook
from monumental_gui.ui.table.scoreboard import Fact
from monumental_gui.ui.table.scores.counting import count_up
from monumental_gui.ui.table.scores.facts import FactRow, FactSpot
from monumental_gui.ui.table.scores.podium import Podium

_MARGIN = 24
_HEADLINE = 46
_CROWN_ROOM = 46
_TALLEST_CARD = 480
_FACTS = 66
_WIDEST_FACT = 340
_BUTTONS = 42
_GAP = 14
_STEPS = 330
_ALL_BUT_CLEAR = 0.005
# All but the cards and the steps.
_AROUND = _HEADLINE + _CROWN_ROOM + _FACTS + _BUTTONS + 2 * _GAP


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


class ScoreSheet(Sheet):
    """It covers the whole stage, since the bars would give the result away."""

    margin = 0.0
    radius = 0.0

    def __init__(
        self,
        moment: Moment[Any],
        table: GameTable[Any],
        backdrop: str,
        facts: Sequence[Fact],
        buttons: Sequence[ButtonRow],
    ) -> None:
        super().__init__(tr("Final score"), "scores")
        game, seats = moment.game, moment.seats
        self._verdict = verdict(game, seats)
        self._backdrop = backdrop
        self._counting = False
        self._ways_on = self.add(Item())
        self._buttons = [self._ways_on.add(ButtonSpot(row)) for row in buttons]
        self.headline = self.add(Label("", 34, theme.ACCENT, weight=700, align="centre", elide=True))
        self.podium = self.add(Podium(game, seats, table.scoreboard, table.tie_break))
        self._story = self.add(Item())
        self._facts = [
            self._story.add(FactSpot(FactRow(f"scores:fact:{at}", fact.text, fact.glyph)))
            for at, fact in enumerate(facts)
        ]
        steps = [log_row(line, seats, index) for index, line in enumerate(table.score_steps(game, seats))]
        self._steps_panel = self.add(PanelItem(tr("Step by step")))
        self._steps = self._steps_panel.add(LogView(RowModel[LogRow](steps)))
        self._steps_panel.setVisible(bool(steps))
        self._steps_width = _STEPS if steps else 0

    def count_up(self, director: Director) -> None:
        self._counting = True
        self._story.hide()
        self._ways_on.hide()
        self._steps.go_to_first()
        with director.beat():
            self.open()
        if motion.enabled():
            # Qt paints nothing that is quite clear. So the slow first drawing comes before the motion begins.
            self.setOpacity(_ALL_BUT_CLEAR)
        count_up(self.podium, director, self.headline.set_text)
        with director.beat(sound="victory"):
            director.cue(self._give_result)
            self.podium.crown()

    def _give_result(self) -> None:
        self.headline.set_text(self._verdict)
        self._story.show()
        if motion.enabled():
            # The click or key that has skipped the count must do nothing else.
            QTimer.singleShot(0, self, self._offer_ways_on)
        else:
            self._offer_ways_on()

    def _offer_ways_on(self) -> None:
        self._counting = False
        self._ways_on.show()
        for part in (self._story, self._ways_on):
            motion.fade_in(part)

    def on_key(self, key: int) -> bool:
        return (self._counting and key == Qt.Key.Key_Escape) or super().on_key(key)

    def lay_out(self) -> None:
        super().lay_out()
        room = inset(self.rect, _MARGIN)
        cards = min(_TALLEST_CARD, room.height() - _AROUND)
        room = centred(room.center(), room.width(), cards + _AROUND)
        self.headline.set_place(QRectF(room.left() + 130, room.top(), room.width() - 260, _HEADLINE))
        middle = QRectF(room.left(), room.top() + _HEADLINE + _CROWN_ROOM, room.width(), cards)
        self._lay_out_middle(middle)
        self._lay_out_facts(QRectF(room.left(), middle.bottom() + _GAP, room.width(), _FACTS))
        strip = room.adjusted(0, room.height() - _BUTTONS, 0, 0)
        places = lined_up([spot.row for spot in self._buttons], strip, 0.5, primary=210)
        for spot, place in zip(self._buttons, places, strict=True):
            spot.set_place(place)

    def _lay_out_middle(self, room: QRectF) -> None:
        aside = self._steps_width and self._steps_width + _GAP
        room = centred(room.center(), min(room.width(), self.podium.widest + aside), room.height())
        self.podium.set_place(room.adjusted(0, 0, -aside, 0))
        self._steps_panel.set_place(room.adjusted(room.width() - _STEPS, 0, 0, 0))
        self._steps.set_place(self._steps_panel.body)

    def _lay_out_facts(self, room: QRectF) -> None:
        if count := len(self._facts):
            room = centred(room.center(), min(room.width(), _WIDEST_FACT * count), room.height())
            for spot, place in zip(self._facts, grid(room, count, count, _GAP), strict=True):
                spot.set_place(place)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_backdrop(painter, self._backdrop, rect)
        # Darkest behind the headline and the buttons.
        dusk = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        for at, opacity in ((0.1, 0.88), (0.45, 0.45), (0.95, 0.88)):
            dusk.setColorAt(at, theme.faded(theme.TABLE, opacity))
        painter.fillRect(rect, dusk)

"""What the end of every game has: a headline that is built up to, things to tell, and the ways on."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QLinearGradient, QPainter

from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Label,
    Layer,
    RowModel,
    Sheet,
    Text,
    centred,
    draw_backdrop,
    grid,
    motion,
    theme,
)
from monumental_gui.ui.kit.scene.buttons import lined_up
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.table.scoreboard import Fact
from monumental_gui.ui.table.scores.facts import FactRow, FactSpot

BUTTONS = 42
GAP = 14
_MOST_FACTS = 4
_WIDEST_FACT = 380
_ALL_BUT_CLEAR = 0.005


class EndSheet(Sheet):
    """It covers the whole stage, since the bars would give the result away.

    `facts` are about this game. `news` is about the player's progress, and they make way for it.
    """

    margin = 0.0
    radius = 0.0

    def __init__(
        self,
        title: Text,
        backdrop: str,
        verdict: Text,
        facts: Sequence[Fact],
        news: Sequence[Fact],
        buttons: Sequence[ButtonRow],
    ) -> None:
        super().__init__(title, "scores")
        self._backdrop = backdrop
        self._verdict = verdict
        self._facts = facts
        self._facts_room = QRectF()
        self._building_up = False
        self._ways_on = self.add(Item())
        self._buttons = [self._ways_on.add(ButtonSpot(row)) for row in buttons]
        self.headline = self.add(Label("", 34, theme.ACCENT, weight=700, align="centre", elide=True))
        self._told = RowModel[FactRow]()
        self._story: Layer[FactRow] = self.add(Layer(self._told, FactSpot, self._place_fact))
        self.tell(news)

    def tell(self, news: Sequence[Fact]) -> None:
        facts = self._facts[: _MOST_FACTS - len(news)]
        self._told.set_rows([*_rows("fact", facts, stand_out=False), *_rows("news", news, stand_out=True)])

    def unveil(self, director: Director) -> None:
        self._building_up = True
        self._story.hide()
        self._ways_on.hide()
        with director.beat():
            self.open()
        if motion.enabled():
            # Qt paints nothing that is quite clear. So the slow first drawing comes before the motion begins.
            self.setOpacity(_ALL_BUT_CLEAR)
        self._build_up(director)

    def _build_up(self, director: Director) -> None:
        """Its last beat cues `_give_result`."""
        raise NotImplementedError

    def _give_result(self) -> None:
        self.headline.set_text(self._verdict)
        self._story.show()
        if stage := self.stage:
            stage.say(self._verdict)
        if motion.enabled():
            # The click or key that has skipped to here must do nothing else.
            QTimer.singleShot(0, self, self._offer_ways_on)
        else:
            self._offer_ways_on()

    def _offer_ways_on(self) -> None:
        self._building_up = False
        self._ways_on.show()
        for part in (self._story, self._ways_on):
            motion.fade_in(part)

    def on_key(self, key: int) -> bool:
        return (self._building_up and key == Qt.Key.Key_Escape) or super().on_key(key)

    def _lay_out_foot(self, facts: QRectF) -> None:
        """The buttons go below."""
        self._facts_room = facts
        self._story.lay_out()
        strip = QRectF(facts.left(), facts.bottom() + GAP, facts.width(), BUTTONS)
        places = lined_up([spot.row for spot in self._buttons], strip, 0.5, primary=210)
        for spot, place in zip(self._buttons, places, strict=True):
            spot.set_place(place)

    def _place_fact(self, row: FactRow, index: int) -> QRectF:
        count = self._story.count
        room = self._facts_room
        room = centred(room.center(), min(room.width(), _WIDEST_FACT * count), room.height())
        return grid(room, count, count, GAP)[index]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_backdrop(painter, self._backdrop, rect)
        # Darkest behind the headline and the buttons.
        dusk = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        for at, opacity in ((0.1, 0.88), (0.45, 0.45), (0.95, 0.88)):
            dusk.setColorAt(at, theme.faded(theme.TABLE, opacity))
        painter.fillRect(rect, dusk)


def _rows(kind: str, facts: Sequence[Fact], *, stand_out: bool) -> Iterator[FactRow]:
    return (FactRow(f"scores:{kind}:{at}", fact.text, fact.glyph, stand_out) for at, fact in enumerate(facts))

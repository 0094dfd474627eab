"""The bars above and below every game's table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Layer,
    RowModel,
    Text,
    draw_disc,
    draw_panel,
    draw_text,
    theme,
)
from monumental_gui.ui.kit.scene.buttons import RepeatingButton, lined_up
from monumental_gui.ui.kit.scene.spinner import Spinner
from monumental_gui.ui.table.clock import Clock, ClockSpot
from monumental_gui.ui.table.contract import LEAST_ROOM, Moment
from monumental_gui.ui.table.replay import Scrubber
from monumental_gui.ui.table.scoreboard import Scoreboard
from monumental_gui.ui.table.scores.notice import Notice
from monumental_gui.ui.table.scores.tab import SeatRow
from monumental_gui.ui.table.standings import Standings

TOP_HEIGHT = 44
BOTTOM_HEIGHT = 44
_CLOCK = 196
_TOOL = 33
_REPEATING = frozenset(("undo", "redo", "next", "step-back", "step-on", "turn-back", "turn-on"))


class TopBar(Item):
    """The clock, the standings and the tools."""

    margin = 0.0

    def __init__(self, scoreboard: Scoreboard[Any]) -> None:
        super().__init__()
        self._clock = RowModel[Clock]()
        self.tools = RowModel[ButtonRow]()
        self.add(Layer(self._clock, ClockSpot, lambda row, index: self._clock_place()))
        self.standings = self.add(Standings(scoreboard))
        self._tools = self.add(Layer(self.tools, ButtonSpot, self._place_tool))
        self._tools.arranging.connect(self.lay_out)

    @property
    def seats(self) -> RowModel[SeatRow]:
        return self.standings.seats

    @property
    def status(self) -> Notice:
        """Where news is told. Nothing there takes a click."""
        return self.standings.notice

    def present(self, moment: Moment[Any], deciding: int, clock: Clock) -> None:
        self._clock.set_rows([clock])
        self.standings.present(moment, deciding)

    def lay_out(self) -> None:
        left = self._clock_place().right() + 8
        right = self.rect.width() - 8 - _TOOL * self._tools.count
        self.standings.set_place(QRectF(left, 3, right - left, TOP_HEIGHT - 6))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, theme.PANEL)

    def _clock_place(self) -> QRectF:
        spare = max(0, self.rect.width() - LEAST_ROOM.width())
        return QRectF(5, 3, _CLOCK + min(100, spare / 4), TOP_HEIGHT - 6)

    def _place_tool(self, row: ButtonRow, index: int) -> QRectF:
        return QRectF(self.rect.width() - 4 - _TOOL * (self._tools.count - index), 6, _TOOL - 1, 32)


class BarText(NamedTuple):
    """Who is to decide what, and below it a refusal or a hint."""

    text: Text = ""
    glyph: str = ""
    colour: str = theme.RAISED
    note: Text = ""
    note_colour: str = theme.WARNING
    # Whether the computer is at work, which a ring around the emblem shows.
    is_thinking: bool = False


class _Prompt(Item):
    words = BarText()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        words = self.words
        line = rect.adjusted(38, 0, 0, 0)
        draw_disc(painter, words.glyph, QRectF(0, rect.center().y() - 14, 28, 28), words.colour)
        if words.note:
            draw_text(painter, words.note, line.adjusted(0, 20, 0, 0), 14, words.note_colour, elide=True)
            line.setHeight(21)
        draw_text(painter, words.text, line, 15 if words.note else 17, weight=600, elide=True)


class BottomBar(Item):
    margin = 0.0

    def __init__(self) -> None:
        super().__init__()
        self.buttons = RowModel[ButtonRow]()
        self._places: list[QRectF] = []
        self._prompt = self.add(_Prompt())
        self.spinner = self.add(Spinner(), QRectF(14, 2.5, 36, 36))
        self.scrubber = self.add(Scrubber())
        self._layer = self.add(Layer(self.buttons, _spot, lambda row, index: self._places[index]))

    @property
    def words(self) -> BarText:
        return self._prompt.words

    def has_button(self, key: str) -> bool:
        return key in self._layer.spots

    def present(self, words: BarText, buttons: Sequence[ButtonRow]) -> None:
        if words != self.words:
            self._prompt.words = words
            self._prompt.update()
            self.spinner.setVisible(words.is_thinking)
        self._arrange(buttons)
        self.buttons.set_rows(buttons)

    def lay_out(self) -> None:
        self._arrange(self._layer.order)
        self._layer.lay_out()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect.adjusted(8, 0, -8, -3))

    def _arrange(self, buttons: Sequence[ButtonRow]) -> None:
        strip = QRectF(330, 4, max(100, self.rect.width() - 344), 33)
        self._places = lined_up(buttons, strip, primary=150)
        right = (self._places[0].left() if buttons else strip.right()) - 12
        if self.scrubber.isVisible():
            self.scrubber.set_place(QRectF(330, 4, max(40, right - 330), 33))
            right = 320
        self._prompt.set_place(QRectF(18, 0, right - 18, 41))


def _spot(row: ButtonRow) -> ButtonSpot:
    return RepeatingButton(row) if row.key in _REPEATING else ButtonSpot(row)

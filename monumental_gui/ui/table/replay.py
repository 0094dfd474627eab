"""Looking back at a match in the real table."""

from bisect import bisect_right
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine import ONLOOKER, TurnStarted
from monumental_gui.match import Match
from monumental_gui.ui.kit import Item, centred, draw_panel, theme, tr
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.seats import people
from monumental_gui.ui.table.view import View

_KNOB = 16


class Replay:
    """A place in the history, counted in decisions."""

    def __init__(self, match: Match, table: GameTable[Any], at: int) -> None:
        self._match, self._table, self._log = match, table, match.log()
        self.first, self.last = match.first_decision, match.decisions
        self.turns = sorted({entry.decision for entry in self._log if isinstance(entry.event, TurnStarted)})
        self.go_to(at)

    def go_to(self, decision: int) -> None:
        self.at = max(self.first, min(self.last, decision))

    def step(self, decisions: int) -> None:
        self.go_to(self.at + decisions)

    def turn_back(self) -> None:
        self.go_to(max((start for start in self.turns if start < self.at), default=self.first))

    def turn_on(self) -> None:
        self.go_to(min((start for start in self.turns if start > self.at), default=self.last))

    def view(self) -> View:
        match, seats = self._match, people(self._match)
        game = match.at(self.at)
        deciding = game.decision.seat if game.decision else game.state.active
        private = self._table.private(game) or self._table.private(match.game)
        if private and match.game.decision is not None:
            viewer = seats[0] if len(seats) == 1 else ONLOOKER
        else:
            viewer = deciding if private or deciding in seats or not seats else seats[0]
        told = bisect_right(self._log, self.at, key=lambda entry: entry.decision)
        return View(game, told, viewer, tr("This is a replay."))


class Scrubber(Item):
    """The whole game as a line with a notch for each turn. A click or a drag picks a moment."""

    picked = Signal(int)

    solid = True

    def __init__(self) -> None:
        super().__init__()
        self._replay: Replay | None = None
        self._pointer = 0.0

    def follow(self, replay: Replay | None) -> None:
        self._replay = replay
        self.setVisible(replay is not None)
        self.update()

    def on_hover(self, point: QPointF | None) -> None:
        if point is not None:
            self._pointer = point.x()

    def on_click(self, point: QPointF) -> None:
        self._pick(point.x())

    def on_drag(self, shift: QPointF) -> bool:
        self._pick(self._pointer + shift.x())
        return True

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if (replay := self._replay) is None:
            return
        middle, length = rect.center().y(), rect.width() - _KNOB

        def x(decision: int) -> float:
            return _KNOB / 2 + length * (decision - replay.first) / max(1, replay.last - replay.first)

        for start in replay.turns:
            painter.fillRect(QRectF(x(start) - 0.5, middle - 8, 1, 16), theme.LINE)
        draw_panel(painter, QRectF(_KNOB / 2, middle - 3, length, 6), theme.LINE, 3)
        draw_panel(painter, QRectF(_KNOB / 2, middle - 3, x(replay.at) - _KNOB / 2, 6), theme.ACCENT, 3)
        knob = centred(QPointF(x(replay.at), middle), _KNOB)
        draw_panel(painter, knob, theme.PARCHMENT, _KNOB, shadow=True)

    def _pick(self, x: float) -> None:
        self._pointer = x
        if replay := self._replay:
            share = (x - _KNOB / 2) / (self.rect.width() - _KNOB)
            self.picked.emit(replay.first + round(share * (replay.last - replay.first)))

"""Looking back at a match in the real table."""

from bisect import bisect_right
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame, TurnStarted
from monumental_gui.match import Match
from monumental_gui.ui.kit import Item, centred, draw_panel, theme, tr
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.seats import people
from monumental_gui.ui.table.view import View

_KNOB = 16


class Replay:
    """A place in the history: after so many decisions, or at an event that the last of them led to."""

    def __init__(self, match: Match, table: GameTable[Any], sole_viewer: int) -> None:
        self._match = match
        self._table = table
        self._log = match.log()
        self._sole_viewer = sole_viewer
        self.first = match.first_decision
        self.last = match.decisions
        # The place of each turn's beginning in the log.
        self._starts = [at for at, entry in enumerate(self._log) if isinstance(entry.event, TurnStarted)]
        self.turns = sorted({self._log[at].decision for at in self._starts})
        self.go_to(self.first)

    @property
    def is_at_beginning(self) -> bool:
        return self.at == self.first and self._event_count <= self._starts[0] + 1

    @property
    def is_at_end(self) -> bool:
        return self.at == self.last and self._is_whole

    def go_to(self, decision: int) -> None:
        self.at = max(self.first, min(self.last, decision))
        # How many of the log's events have happened.
        self._event_count = self._events_by(self.at)

    def go_to_entry(self, entry: int) -> None:
        """One decision may be followed by several turns of the computer's."""
        self.at = self._log[entry].decision
        self._event_count = entry + 1

    def step(self, decisions: int) -> None:
        if decisions < 0 and self.at == self.first:
            self.go_to_entry(self._starts[0])
        else:
            self.go_to(self.at + decisions if self._is_whole or decisions < 0 else self.at + decisions - 1)

    def turn_back(self) -> None:
        self.go_to_entry(
            max((at for at in self._starts if at + 1 < self._event_count), default=self._starts[0])
        )

    def turn_on(self) -> None:
        if later := [at for at in self._starts if at >= self._event_count]:
            self.go_to_entry(later[0])
        else:
            self.go_to(self.last)

    def view(self) -> View:
        match = self._match
        seats = people(self._match)
        game = self._game()
        deciding = game.decision.seat if game.decision else game.state.active
        private = self._table.private(game) or self._table.private(match.game)
        if private and match.game.decision is not None:
            viewer = self._sole_viewer
        else:
            viewer = deciding if private or deciding in seats or not seats else seats[0]
        return View(game, self._event_count, viewer, tr("This is a replay."))

    @property
    def _is_whole(self) -> bool:
        return self._event_count == self._events_by(self.at)

    def _events_by(self, decision: int) -> int:
        return bisect_right(self._log, decision, key=lambda entry: entry.decision)

    def _game(self) -> AnyGame:
        if self._is_whole:
            return self._match.at(self.at)
        return self._match.frames(self.at)[self._event_count - self._events_by(self.at - 1) - 1].game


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
        middle = rect.center().y()
        length = rect.width() - _KNOB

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

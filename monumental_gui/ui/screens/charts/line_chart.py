"""A chart with a line for every seat, turn by turn."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from monumental_gui.ui.kit import centred, draw_disc, draw_text, theme
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.charts.chart import Chart

# By seat, so that the lines differ without their colours.
DASHES = ((), (4, 2), (0.2, 2), (5, 2, 0.2, 2), (1.6, 2))
_NAMES = 176
_PITCH = 26


class _InRound(Protocol):
    @property
    def round(self) -> int: ...


TurnT = TypeVar("TurnT", bound=_InRound)


class LineChart(Chart[TurnT]):
    def __init__(self, overlay: Overlay, name: str) -> None:
        super().__init__(overlay, name)
        self.lines = [pg.PlotCurveItem(antialias=True) for _ in theme.SEATS]
        for line in self.lines:
            self.addItem(line)

    def dress(self) -> None:
        super().dress()
        self.plotItem.layout.setContentsMargins(0, self.overlay.px(6), self.overlay.px(_NAMES), 0)
        for line, colour, dashes in zip(self.lines, theme.SEATS, DASHES, strict=True):
            pen = QPen(pg.mkPen(theme.readable(colour), width=self.overlay.px(3)))
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            pen.setDashPattern(dashes)
            line.setPen(pen)

    def heights(self, turn: TurnT) -> Sequence[float]:
        """By seat."""
        raise NotImplementedError

    def round_starts(self) -> dict[int, float]:
        starts = {turn.round: float(index) for index, turn in reversed(list(enumerate(self.turns)))}
        return dict(sorted(starts.items()))

    def plot_data(self) -> None:
        """Subclasses set the axes."""
        heights = [self.heights(turn) for turn in self.turns]
        for seat, line in enumerate(self.lines):
            line.setData([each[seat] for each in heights] if seat < len(self.seats) else [])
        self.view.setXRange(min(0, len(self.turns) - 2), len(self.turns) - 1, padding=0.015)

    def stops(self) -> dict[int, float]:
        return {turn: turn for turn in range(len(self.turns))}

    def annotate(self, painter: QPainter, room: QRectF) -> None:
        x = self.place_of(self.at, 0).x()
        painter.fillRect(QRectF(x - 0.75, room.top(), 1.5, room.height()), theme.faded(theme.PARCHMENT, 0.55))
        # At the last turn the names are near, with the same emblems.
        if self.at < len(self.turns) - 1:
            for look, height in zip(self.seats, self.heights(self.turns[self.at]), strict=True):
                disc = centred(self.place_of(self.at, height), 20)
                draw_disc(painter, look.glyph, disc, look.colour, border=theme.PANEL)
        # Names stand where their lines end, and make way for each other.
        last = self.heights(self.turns[-1])
        ends = sorted((self.place_of(0, height).y(), seat) for seat, height in enumerate(last))
        y = room.top() - _PITCH / 2
        for rank, (end, seat) in enumerate(ends):
            y = min(max(end, y + _PITCH), room.bottom() - _PITCH * (len(ends) - 1 - rank))
            look = self.seats[seat]
            draw_disc(painter, look.glyph, centred(QPointF(room.right() + 20, y), 22), look.colour)
            name = QRectF(room.right() + 36, y - _PITCH / 2, _NAMES - 38, _PITCH)
            self.draw_legend(painter, seat, name)

    def draw_legend(self, painter: QPainter, seat: int, rect: QRectF) -> None:
        draw_text(painter, self.seats[seat].name, rect, 14, weight=600, elide=True)

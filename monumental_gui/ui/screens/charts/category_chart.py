"""Where the points come from, at the turn that is pointed at."""

from collections.abc import Iterator
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import paragraph
from monumental_gui.match import TurnSummary
from monumental_gui.ui.kit import centred, draw_disc, draw_text, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.charts.chart import Chart

# The room for a category's title, and the least height of the chart, in bars.
_TITLE = 1.5
_LEAST = 22


class Bar(NamedTuple):
    y: float
    category: str
    seat: int
    points: int


class CategoryChart(Chart[TurnSummary]):
    def __init__(self, overlay: Overlay) -> None:
        super().__init__(overlay, tr("Score by category"))
        self._item = pg.BarGraphItem(x0=[0], y=[0], width=[0], height=0.72)
        self._titles: dict[str, str] = {}
        self.addItem(self._item)
        self.view.invertY()
        self.plotItem.hideAxis("left")
        self.plotItem.hideAxis("bottom")

    def dress(self) -> None:
        self.plotItem.layout.setContentsMargins(self.overlay.px(34), 0, self.overlay.px(40), 0)

    def plot_data(self) -> None:
        lines = [line for turn in self.turns for score in turn.scores for line in score.lines]
        self._titles = {line.category: str(line.title) for line in lines}
        # One scale for all turns, so that bars are seen to grow.
        points = [line.points + line.bonus for line in lines]
        self.view.setXRange(min([0, *points]), max([5, *points]), padding=0)
        self.view.setYRange(0, max(_LEAST, len(self._titles) * (len(self.seats) + _TITLE)), padding=0.005)
        self.point_at(self.at)

    def bars(self) -> Iterator[Bar]:
        for row, category in enumerate(self._titles):
            top = row * (len(self.seats) + _TITLE) + _TITLE
            for seat, score in enumerate(self.turns[self.at].scores):
                points = sum(line.points + line.bonus for line in score.lines if line.category == category)
                yield Bar(top + seat + 0.5, category, seat, points)

    def point_at(self, turn: int) -> None:
        super().point_at(turn)
        bars = list(self.bars())
        self._item.setOpts(
            x0=[min(0, bar.points) for bar in bars],
            width=[abs(bar.points) for bar in bars],
            y=[bar.y for bar in bars],
            brushes=[self.seats[bar.seat].colour for bar in bars],
            pen=pg.mkPen(None),
        )
        self.setAccessibleDescription(str(paragraph(map(self._describe, bars))))

    def _describe(self, bar: Bar) -> str:
        words = tr("{category}, {name}: {n}.")
        return words.format(category=self._titles[bar.category], name=self.seats[bar.seat].name, n=bar.points)

    def annotate(self, painter: QPainter, room: QRectF) -> None:
        pitch = self.place_of(0, 1).y() - self.place_of(0, 0).y()
        for bar in self.bars():
            look = self.seats[bar.seat]
            end = self.place_of(max(0, bar.points), bar.y)
            if bar.seat == 0:
                title = QRectF(room.left() - 28, end.y() - pitch * 1.75, room.width() + 60, pitch * 1.25)
                draw_text(painter, self._titles[bar.category], title, 15, weight=600, elide=True)
            painter.fillRect(QRectF(self.place_of(0, 0).x(), end.y() - pitch / 2, 1, pitch), theme.LINE)
            disc = centred(QPointF(room.left() - 17, end.y()), min(22, pitch - 1))
            draw_disc(painter, look.glyph, disc, look.colour)
            figure = QRectF(end.x() + 6, end.y() - 9, 34, 18)
            colour = theme.PARCHMENT
            draw_text(painter, str(bar.points), figure, 14, colour if bar.points else theme.MUTED, weight=600)

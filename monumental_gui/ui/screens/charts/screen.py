"""The charts of a match. They are drawn from its timeline, which holds nothing that was hidden."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QIcon, QPainter
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from monumental_gui import catalog
from monumental_gui.engine.words import listed, plural
from monumental_gui.match import Match, TurnSummary
from monumental_gui.ui.kit import draw_disc, to_pixmap, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay, label, panel
from monumental_gui.ui.screens.charts.category_chart import CategoryChart
from monumental_gui.ui.screens.charts.chart import Chart
from monumental_gui.ui.screens.charts.resource_chart import ResourceChart
from monumental_gui.ui.screens.charts.score_chart import ScoreChart
from monumental_gui.ui.table.contract import SeatLook


class ChartsScreen(Overlay):
    moment_picked = Signal(int)  # After so many decisions.

    def __init__(self) -> None:
        super().__init__(tr("Charts"))
        self.scores = ScoreChart(self)
        self.categories = CategoryChart(self)
        self.resources = ResourceChart(self)
        self._charts = (self.scores, self.resources, self.categories)
        self.caption = label("", 16)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.seat = QComboBox()
        self.seat.setAccessibleName(tr("Whose resources"))
        self.seat.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.seat.activated.connect(self._show_seat)
        self.tools.addWidget(self.caption, 1)
        self.tools.addWidget(label(tr("A click or Enter opens the replay there."), 14, "muted"))
        self._resource_panel = titled_panel(self.resources, tr("by round"), self.seat)
        column = QVBoxLayout()
        column.addWidget(titled_panel(self.scores, tr("by round")), 6)
        column.addWidget(self._resource_panel, 5)
        self.body.addLayout(column, 5)
        self.body.addWidget(titled_panel(self.categories, ""), 2)
        for chart in self._charts:
            chart.pointed.connect(self._point_at)
            chart.picked.connect(self._pick)

    def dress(self) -> None:
        super().dress()
        self.seat.setIconSize(QSize(self.px(20), self.px(20)))
        for chart in self._charts:
            chart.dress()

    def open(self, match: Match, seats: Sequence[SeatLook], seat: int) -> None:
        """`seat` is the one whose resources are shown first."""
        game = match.game
        # Before the first turn there is only the table as it was dealt.
        turns = match.timeline() or [
            TurnSummary(match.decisions, 0, game.state.round, tuple(game.running_scores()), {})
        ]
        self.resources.looks = catalog.GAMES[game.setup.game].load_window().resources()
        self.resources.seat = max(0, seat)
        self._resource_panel.setVisible(any(turn.gains.keys() & self.resources.looks for turn in turns))
        self.seat.clear()
        for look in seats:
            self.seat.addItem(emblem_icon(look), look.name)
        self.seat.setCurrentIndex(self.resources.seat)
        for chart in self._charts:
            chart.present(turns, seats)
        self._point_at(len(turns) - 1)
        self.scores.setFocus()

    def _show_seat(self, seat: int) -> None:
        self.resources.seat = seat
        self.resources.plot_data()

    def _point_at(self, index: int) -> None:
        turn = self.scores.turns[index]
        seats = self.scores.seats
        for chart in self._charts:
            chart.point_at(index)
        totals = " · ".join(
            tr("{name} {points}").format(name=look.name, points=score.total)
            for look, score in zip(seats, turn.scores, strict=True)
        )
        gains = listed(
            plural("{n} {resource}", "{n} {resource}", turn.gains[id], resource=look.name)
            for id, look in self.resources.looks.items()
            if id in turn.gains
        )
        about = partial(
            tr("Round {n}, turn of {name}: {figures}").format, n=turn.round, name=seats[turn.seat].name
        )
        self.caption.setText(about(figures=totals))
        self.scores.setAccessibleDescription(about(figures=totals))
        self.resources.setAccessibleDescription(about(figures=gains))
        if QAccessible.isActive() and (focused := self.focusWidget()):
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(focused, focused.accessibleDescription())
            )

    def _pick(self) -> None:
        self.moment_picked.emit(self.scores.turns[self.scores.at].decision)


def titled_panel(chart: Chart[Any], note: str, *tools: QWidget) -> QWidget:
    head = QWidget()
    line = QHBoxLayout(head)
    line.setContentsMargins(6, 0, 0, 0)
    line.setSpacing(12)
    line.addWidget(label(chart.accessibleName(), 17, heading=True))
    line.addWidget(label(note, 14, "muted"), 1)
    for tool in tools:
        line.addWidget(tool)
    chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    head.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return panel(head, chart)


def emblem_icon(look: SeatLook) -> QIcon:
    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_disc(painter, look.glyph, rect, look.colour)

    return QIcon(to_pixmap(QSizeF(64, 64), 1, draw))

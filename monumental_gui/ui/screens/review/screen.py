"""The review of a match: the chart and its turning points above, and one seat's decisions below."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from monumental_gui.engine.words import listed, paragraph
from monumental_gui.review import GradedMove, Review, Turn
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.kit.widgets.overlay import Overlay, SteadyButton, panel
from monumental_gui.ui.screens.charts.screen import titled_panel
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.chart import ChanceChart
from monumental_gui.ui.screens.review.decisions import Decisions
from monumental_gui.ui.screens.review.looks import percent
from monumental_gui.ui.screens.review.turning_points import TurningPoints
from monumental_gui.ui.table.contract import SeatLook

_TOPIC = "review"


class ReviewScreen(Overlay):
    """One serves for the life of the window, as its chart must."""

    turn_picked = Signal(int)  # An index of the chart's points.
    move_picked = Signal(object)
    try_wanted = Signal(object)  # A mistake.
    line_wanted = Signal(object)
    help_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Review"))
        self._analysis: Analysis | None = None
        self.caption = Paragraph("", 16, theme.PARCHMENT, height=30)
        self.help = SteadyButton(tr("How it judges"))
        self.chart = ChanceChart(self)
        self.turning_points = TurningPoints(self)
        self.decisions = Decisions(self)
        # Where the focus was when the player went away, to the help or to a table.
        self._last_focus: QWidget = self.chart
        self.tools.addWidget(self.caption, 1)
        self.tools.addWidget(self.help)
        upper = QHBoxLayout()
        upper.addWidget(titled_panel(self.chart, tr("by round. A click or Enter opens the replay there.")), 7)
        upper.addWidget(panel(self.turning_points), 3)
        column = QVBoxLayout()
        column.addLayout(upper, 46)
        column.addWidget(panel(self.decisions), 54)
        self.body.addLayout(column)
        self._connect()
        self.dress()

    def _connect(self) -> None:
        self.help.clicked.connect(lambda: self.help_wanted.emit(_TOPIC))
        self.chart.pointed.connect(self._point_at)
        self.chart.picked.connect(lambda: self.turn_picked.emit(self.chart.at))
        self.turning_points.attended.connect(self._point_at)
        self.turning_points.picked.connect(self.turn_picked)
        self.decisions.whose.currentChanged.connect(self.refresh)
        self.decisions.progress.button.clicked.connect(self._start_or_cancel)
        for card in self.decisions.cards:
            card.move_attended.connect(self._point_at_move)
            card.move_picked.connect(self.move_picked)
            card.try_wanted.connect(self.try_wanted)
            card.line_wanted.connect(self.line_wanted)

    def dress(self) -> None:
        super().dress()
        self.chart.dress()
        self.decisions.dress()

    def open(self, analysis: Analysis, seats: Sequence[SeatLook]) -> None:
        chart = analysis.review.chart
        state = analysis.match.game.state
        self.decisions.name_seats([seats[seat] for seat in analysis.review.seats])
        self._analysis = analysis
        last_round = chart.turns[-1].round if chart.turns else state.round
        now = Turn(analysis.match.decisions, last_round, state.active, chart.last)
        self.chart.turning_points = chart.turning_points
        self.chart.present((*chart.turns, now), seats)
        self.turning_points.present(chart, seats)
        self._last_focus = self.chart
        self.refresh()
        self._point_at(len(chart.turns))

    def close_review(self) -> None:
        self._analysis = None

    def refresh(self) -> None:
        """Follows the work, and what the player has learnt."""
        if self._analysis is None:
            return
        decisions = self.decisions
        state = decisions.progress.words
        said = state.text()
        decisions.present(self._analysis)
        self.chart.mark(decisions.seat, decisions.marks)
        if state.text() != said:
            self._say(tr("The review is ready.") if decisions.marks else state.text())

    def _start_or_cancel(self) -> None:
        if analysis := self._analysis:
            (analysis.cancel if analysis.errand.busy else analysis.work)()

    # Pointing

    def _point_at_move(self, move: GradedMove) -> None:
        self._point_at(move.turn)

    def _point_at(self, index: int) -> None:
        if self._analysis is None:
            return
        self.chart.point_at(index)
        caption = _caption(self._analysis.review, index, self.chart.seats)
        self.caption.setText(caption)
        cards = zip(self.decisions.marks, self.decisions.cards, strict=False)
        marked = [card.face.accessibleName() for (move, _), card in cards if move.turn == index]
        self.chart.setAccessibleDescription(
            str(paragraph([caption, self.turning_points.words_at(index), *marked]))
        )
        if self.chart.hasFocus():
            self._say(self.chart.accessibleDescription())

    def _say(self, text: str) -> None:
        if QAccessible.isActive() and self.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    # The keyboard

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F1:
            # Taken from the menu, which would open the help at its beginning.
            event.accept()
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.help.click()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self._last_focus if self._last_focus.isVisible() else self.chart).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        focused = self.focusWidget()
        self._last_focus = focused if focused not in (None, self) else self.chart


def _caption(review: Review, index: int, seats: Sequence[SeatLook]) -> str:
    chart = review.chart
    chances = list(zip(seats, chart.points[index], strict=True))
    figures = side_by_side(
        tr("{name} {chance}").format(name=look.name, chance=percent(chance)) for look, chance in chances
    )
    if index < len(chart.turns):
        turn = chart.turns[index]
        about = tr("Round {n}, turn of {name}: {figures}")
        return about.format(n=turn.round, name=seats[turn.seat].name, figures=figures)
    if chart.is_over:
        winners = listed(look.name for look, share in chances if share)
        end = tr("The end: most points for {names}") if review.basis else tr("The end: victory for {names}")
        return end.format(names=winners)
    return tr("Now: {figures}").format(figures=figures)

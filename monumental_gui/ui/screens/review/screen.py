"""The review of a match: the chart and its turning points above, and one seat's decisions below."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent, QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from monumental_gui import catalog
from monumental_gui.engine.words import Text, listed, paragraph
from monumental_gui.review import GradedMove, Mistake, Turn
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.kit.widgets.overlay import Overlay, SteadyButton, label, panel
from monumental_gui.ui.screens.charts.screen import emblem_icon, titled_panel
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.chart import ChanceChart
from monumental_gui.ui.screens.review.decisions import DecisionCard, Progress, tally
from monumental_gui.ui.screens.review.faces import DecisionFace, TurningFace
from monumental_gui.ui.screens.review.looks import mark_of, percent
from monumental_gui.ui.screens.review.painted_button import PaintedButton
from monumental_gui.ui.table.contract import SeatLook

HELP = "review"
# Five mistakes and the best move.
_CARDS = 6
_WIDEST_CARD = 260
_TURNING_POINTS = 3
_Policy = QSizePolicy.Policy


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
        self._seats: Sequence[SeatLook] = ()
        self.chart = ChanceChart(self)
        self.chart.pointed.connect(self._point_at)
        self.chart.picked.connect(lambda: self.turn_picked.emit(self.chart.at))
        self.caption = Paragraph("", 16, theme.PARCHMENT, height=30)
        self.help = SteadyButton(tr("How it judges"))
        self.help.clicked.connect(lambda: self.help_wanted.emit(HELP))
        self.tools.addWidget(self.caption, 1)
        self.tools.addWidget(self.help)
        # Where the focus was when the player went away, to the help or to a table.
        self._last_focus: QWidget = self.chart
        upper = QHBoxLayout()
        upper.addWidget(titled_panel(self.chart, tr("by round. A click or Enter opens the replay there.")), 7)
        upper.addWidget(self._turning_panel(), 3)
        column = QVBoxLayout()
        column.addLayout(upper, 46)
        column.addWidget(self._decisions_panel(), 54)
        self.body.addLayout(column)
        self.dress()

    def _turning_panel(self) -> QWidget:
        self.turning_points = [PaintedButton(self) for _ in range(_TURNING_POINTS)]
        self.no_turning = label(tr("No single turn changed the chances much."), 15, "muted")
        self.no_turning.setWordWrap(True)
        self.no_turning.setAlignment(Qt.AlignmentFlag.AlignCenter)
        rows = QWidget()
        rows.setSizePolicy(_Policy.Ignored, _Policy.Ignored)
        column = QVBoxLayout(rows)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.no_turning)
        for nth, button in enumerate(self.turning_points):
            button.setAccessibleDescription(tr("Opens the replay at the beginning of this turn."))
            button.attended.connect(partial(self._attend_turning_point, nth))
            button.clicked.connect(partial(self._pick_turning_point, nth))
            column.addWidget(button, 1)
        heading = label(tr("Turning points"), 17, heading=True)
        heading.setIndent(6)
        heading.setSizePolicy(_Policy.Ignored, _Policy.Fixed)
        return panel(heading, rows)

    def _decisions_panel(self) -> QWidget:
        self.whose = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.whose.setElideMode(Qt.TextElideMode.ElideRight)
        self.whose.setAccessibleName(tr("Whose decisions"))
        self.whose.currentChanged.connect(self.refresh)
        self.tally = Paragraph("", 14, align="right", height=30)
        head = QWidget()
        head.setSizePolicy(_Policy.Ignored, _Policy.Fixed)
        line = QHBoxLayout(head)
        line.setContentsMargins(6, 0, 6, 0)
        line.setSpacing(14)
        line.addWidget(label(tr("Decisions"), 17, heading=True))
        line.addWidget(self.whose)
        line.addWidget(self.tally, 1)
        self.progress = Progress()
        self.progress.button.clicked.connect(self._start_or_cancel)
        self.cards = [DecisionCard(self) for _ in range(_CARDS)]
        self._row = QWidget()
        row = QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        for card in self.cards:
            card.move_attended.connect(self._attend_move)
            card.move_picked.connect(self.move_picked)
            card.try_wanted.connect(self.try_wanted)
            card.line_wanted.connect(self.line_wanted)
            row.addWidget(card, 1)
        self._pages = QStackedWidget()
        self._pages.setSizePolicy(_Policy.Ignored, _Policy.Ignored)
        self._pages.addWidget(self.progress)
        self._pages.addWidget(self._row)
        self.caveat = label("", 14, "warning")
        self.caveat.setWordWrap(True)
        self.caveat.setSizePolicy(_Policy.Preferred, _Policy.Fixed)
        return panel(head, self._pages, self.caveat)

    def dress(self) -> None:
        super().dress()
        self.chart.dress()
        self.whose.setIconSize(QSize(self.px(20), self.px(20)))
        for card in self.cards:
            card.setMaximumWidth(self.px(_WIDEST_CARD))

    def open(self, analysis: Analysis, seats: Sequence[SeatLook]) -> None:
        review = analysis.review
        chart = review.chart
        game = analysis.match.game
        self._analysis = None
        self._seats = seats
        while self.whose.count():
            self.whose.removeTab(0)
        for judged in review.seats:
            self.whose.addTab(emblem_icon(seats[judged]), seats[judged].name.replace("&", "&&"))
        self.whose.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if len(review.seats) > 1 else Qt.FocusPolicy.NoFocus
        )
        self._analysis = analysis
        last_round = chart.turns[-1].round if chart.turns else game.state.round
        now = Turn(analysis.match.decisions, last_round, game.state.active, chart.last)
        self.chart.turning_points = chart.turning_points
        self.chart.present((*chart.turns, now), seats)
        self.no_turning.setVisible(not chart.turning_points)
        for nth, button in enumerate(self.turning_points):
            button.setVisible(nth < len(chart.turning_points))
            if nth < len(chart.turning_points):
                face = TurningFace.of(nth, chart, seats)
                button.present(face.words, face.draw)
        self._last_focus = self.chart
        self.refresh()
        self._point_at(len(chart.turns))

    def close_review(self) -> None:
        self._analysis = None

    def refresh(self) -> None:
        """Follows the work, and what the player has learnt."""
        if (analysis := self._analysis) is None:
            return
        review = analysis.review
        seat = review.seats[self.whose.currentIndex()] if review.seats else 0
        shown = self._faces(analysis, seat)
        for card in self.cards[len(shown) :]:
            card.hide()
        for card, decision in zip(self.cards, shown, strict=False):
            card.present(*decision)
            card.show()
        self.chart.mark(seat, [(move, face.mark) for move, face, _ in shown])
        moves = [move for move in review.moves if move.seat == seat]
        self.tally.setText(tally(moves) if review.is_complete else "")
        said = self.progress.words.text()
        self.progress.present(analysis, seat)
        self._pages.setCurrentWidget(self._row if shown else self.progress)
        self.caveat.setText(str(_caveat(analysis)) if shown else "")
        self.caveat.setVisible(bool(self.caveat.text()))
        if said != self.progress.words.text():
            self._say(tr("The review is ready.") if shown else self.progress.words.text())

    def _faces(self, analysis: Analysis, seat: int) -> list[tuple[GradedMove, DecisionFace, Mistake | None]]:
        review = analysis.review
        backdrop = catalog.GAMES[analysis.match.game.setup.game].load_window().backdrop
        shown: list[tuple[GradedMove, DecisionFace, Mistake | None]] = []
        for rank, mistake in enumerate(review.mistakes_of(seat), 1):
            move = mistake.move
            face = DecisionFace.of_mistake(mistake, mark_of(move, rank), review.chart, backdrop)
            if move.decision in analysis.revealed:
                answer = tr("Better: {move}").format(move=mistake.instead)
                face = face._replace(answer=answer, picture=mistake.picture or face.picture)
            shown.append((move, face._replace(is_solved=move.decision in analysis.solved), mistake))
        for best in review.best_moves:
            if best.move.seat == seat:
                shown.append((best.move, DecisionFace.of_best(best, review.chart, backdrop), None))
        return shown

    def _start_or_cancel(self) -> None:
        if analysis := self._analysis:
            (analysis.cancel if analysis.errand.busy else analysis.work)()

    # Pointing

    def _attend_turning_point(self, nth: int) -> None:
        self._point_at(self.chart.turning_points[nth].turn)

    def _pick_turning_point(self, nth: int) -> None:
        self.turn_picked.emit(self.chart.turning_points[nth].turn)

    def _attend_move(self, move: GradedMove) -> None:
        self._point_at(move.turn)

    def _point_at(self, index: int) -> None:
        if (analysis := self._analysis) is None:
            return
        chart = analysis.review.chart
        self.chart.point_at(index)
        turn = self.chart.turns[index]
        figures = side_by_side(
            tr("{name} {chance}").format(name=look.name, chance=percent(chance))
            for look, chance in zip(self._seats, turn.chances, strict=True)
        )
        if index < len(chart.turns):
            about = tr("Round {n}, turn of {name}: {figures}")
            caption = about.format(n=turn.round, name=self._seats[turn.seat].name, figures=figures)
        elif chart.is_over:
            winners = listed(look.name for look, share in zip(self._seats, chart.last, strict=True) if share)
            caption = tr("The end: victory for {names}").format(names=winners)
        else:
            caption = tr("Now: {figures}").format(figures=figures)
        self.caption.setText(caption)
        self.chart.setAccessibleDescription(str(paragraph([caption, *self._marked_at(index)])))
        if self.chart.hasFocus():
            self._say(self.chart.accessibleDescription())

    def _marked_at(self, turn: int) -> list[Text]:
        """What the chart's marks at that turn stand for."""
        points = zip(self.chart.turning_points, self.turning_points, strict=False)
        cards = zip(self.chart.marks, self.cards, strict=False)
        return [
            *(button.accessibleName() for point, button in points if point.turn == turn),
            *(card.face.accessibleName() for (move, _), card in cards if move.turn == turn),
        ]

    def _say(self, text: str) -> None:
        if QAccessible.isActive() and self.isVisible():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    # The keyboard

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self._last_focus if self._last_focus.isVisible() else self.chart).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        focused = self.focusWidget()
        self._last_focus = focused if focused not in (None, self) else self.chart


def _caveat(analysis: Analysis) -> Text:
    challenge = analysis.match.game.setup.challenge
    has_other_goals = challenge and not challenge.is_about_winning
    by_points = tr("The review judges by the chance of winning on points, not by this challenge's own goals.")
    return paragraph([analysis.review.withheld, by_points if has_other_goals else ""])

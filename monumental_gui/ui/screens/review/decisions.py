"""The review's lower half: one seat's decisions as cards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from monumental_gui import catalog
from monumental_gui.engine.words import paragraph, plural
from monumental_gui.review import MOST_MISTAKES, GradedMove, Mistake
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.kit.widgets.overlay import Overlay, SteadyButton, label
from monumental_gui.ui.screens.charts.screen import emblem_icon
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.faces import DecisionFace
from monumental_gui.ui.screens.review.looks import Mark, mark_of
from monumental_gui.ui.screens.review.painted_button import PaintedButton
from monumental_gui.ui.screens.review.progress import ProgressPanel
from monumental_gui.ui.table.contract import SeatLook

# The last is for the best move.
_CARDS = MOST_MISTAKES + 1
_WIDEST_CARD = 260
_Policy = QSizePolicy.Policy


class DecisionCard(QWidget):
    """A face, which opens the replay, and for a mistake the two ways to learn from it."""

    move_attended = Signal(object)
    move_picked = Signal(object)
    try_wanted = Signal(object)  # The mistake.
    line_wanted = Signal(object)

    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self.graded: GradedMove | None = None
        self._mistake: Mistake | None = None
        self.face = PaintedButton(overlay)
        self.face.setAccessibleDescription(tr("Opens the replay just before this move."))
        self.retry = SteadyButton(tr("Try again"))
        self.retry.setProperty("primary", True)
        self.line = SteadyButton(tr("Show the better line"))
        self.face.attended.connect(lambda: self.move_attended.emit(self.graded))
        self.face.clicked.connect(lambda: self.move_picked.emit(self.graded))
        self.retry.clicked.connect(lambda: self.try_wanted.emit(self._mistake))
        self.line.clicked.connect(lambda: self.line_wanted.emit(self._mistake))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.face, 1)
        for button in (self.retry, self.line):
            button.setStyleSheet("QPushButton { padding: 3px 2px; margin: 1px 3px; }")
            button.setProperty("text_size", 14)
            button.setMinimumWidth(1)
            column.addWidget(button)

    def present(self, move: GradedMove, face: DecisionFace, mistake: Mistake | None) -> None:
        self.graded = move
        self._mistake = mistake
        self.face.present(face.words, face.draw)
        for button in (self.retry, self.line):
            button.setVisible(mistake is not None)
            button.setAccessibleDescription(str(face.words))


class Decisions(QWidget):
    """A tab for each seat that is judged, and its cards, or the progress in their place."""

    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self._overlay = overlay
        self.seat = 0
        # Of the cards in view, in order.
        self.marks: list[tuple[GradedMove, Mark]] = []
        self.whose = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.whose.setElideMode(Qt.TextElideMode.ElideRight)
        self.whose.setAccessibleName(tr("Whose decisions"))
        self.tally = Paragraph("", 14, align="right", height=30)
        self.progress = ProgressPanel()
        self.cards = [DecisionCard(overlay) for _ in range(_CARDS)]
        self.caveat = label("", 14, "warning")
        self.caveat.setWordWrap(True)
        self._row = QWidget()
        self._pages = QStackedWidget()
        self._arrange()

    def _arrange(self) -> None:
        head = QHBoxLayout()
        head.setContentsMargins(6, 0, 6, 0)
        head.setSpacing(14)
        head.addWidget(label(tr("Decisions"), 17, heading=True))
        head.addWidget(self.whose)
        head.addWidget(self.tally, 1)
        row = QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addStretch()
        for card in self.cards:
            row.addWidget(card, 1)
        row.addStretch()
        self._pages.addWidget(self.progress)
        self._pages.addWidget(self._row)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(head)
        column.addWidget(self._pages, 1)
        column.addWidget(self.caveat)
        for part in (self, self._pages):
            part.setSizePolicy(_Policy.Ignored, _Policy.Ignored)

    def dress(self) -> None:
        px = self._overlay.px
        self.whose.setIconSize(QSize(px(20), px(20)))
        for card in self.cards:
            card.setMaximumWidth(px(_WIDEST_CARD))

    def name_seats(self, looks: Sequence[SeatLook]) -> None:
        while self.whose.count():
            self.whose.removeTab(0)
        for look in looks:
            self.whose.addTab(emblem_icon(look), look.name.replace("&", "&&"))
        self.whose.setFocusPolicy(Qt.FocusPolicy.TabFocus if len(looks) > 1 else Qt.FocusPolicy.NoFocus)

    def present(self, analysis: Analysis) -> None:
        review = analysis.review
        self.seat = review.seats[self.whose.currentIndex()] if review.seats else 0
        shown = list(_faces(analysis, self.seat))
        self.marks = [(move, face.mark) for move, face, _ in shown]
        for card, decision in zip(self.cards, shown, strict=False):
            card.present(*decision)
        for nth, card in enumerate(self.cards):
            card.setVisible(nth < len(shown))
        moves = [move for move in review.moves if move.seat == self.seat]
        self.tally.setText(_tally(moves) if review.is_complete else "")
        was_waiting = self.progress.button.hasFocus()
        self.progress.present(analysis, self.seat)
        self._pages.setCurrentWidget(self._row if shown else self.progress)
        if was_waiting and shown:
            self.cards[0].face.setFocus()
        self.caveat.setText(str(paragraph([review.withheld, review.basis])) if shown else "")
        self.caveat.setVisible(bool(self.caveat.text()))


def _faces(analysis: Analysis, seat: int) -> Iterator[tuple[GradedMove, DecisionFace, Mistake | None]]:
    review = analysis.review
    backdrop = catalog.GAMES[analysis.match.game.setup.game].load_window().backdrop
    for rank, mistake in enumerate(review.mistakes_of(seat), 1):
        move = mistake.move
        face = DecisionFace.of_mistake(mistake, mark_of(move, rank), review.chart, backdrop)
        if move.decision in analysis.revealed:
            answer = tr("Better: {move}").format(move=mistake.instead)
            face = face._replace(answer=answer, picture=mistake.picture or face.picture)
        yield move, face._replace(is_solved=move.decision in analysis.solved), mistake
    for best in review.best_moves:
        if best.move.seat == seat:
            yield best.move, DecisionFace.of_best(best, review.chart, backdrop), None


def _tally(moves: Sequence[GradedMove]) -> str:
    """How many moves got each grade."""
    counts = Counter(move.grade for move in moves)
    parts = (
        plural("{n} best move", "{n} best moves", counts["best"]),
        plural("{n} good move", "{n} good moves", counts["good"]),
        plural("{n} inaccuracy", "{n} inaccuracies", counts["inaccuracy"]),
        plural("{n} mistake", "{n} mistakes", counts["mistake"]),
        plural("{n} blunder", "{n} blunders", counts["blunder"]),
    )
    return side_by_side(parts) if moves else ""

"""The review's lower half: one seat's decisions as cards, or how far the work on them has come."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from monumental_gui.engine.words import Text, plural
from monumental_gui.review import GradedMove, Mistake
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.overlay import Overlay, SteadyButton, label
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.faces import DecisionFace
from monumental_gui.ui.screens.review.painted_button import PaintedButton

_STEPS = 100
_BAR_STYLE = f"""
QProgressBar {{ background: {theme.WELL}; border: none; border-radius: 6px; max-height: 12px; }}
QProgressBar::chunk {{ background: {theme.ACCENT}; border-radius: 6px; }}
"""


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


class Progress(QWidget):
    """Stands where the cards will be, or says why there are none."""

    def __init__(self) -> None:
        super().__init__()
        self.words = label("", 19)
        self.detail = label("", 15, "muted")
        self.bar = QProgressBar(maximum=_STEPS, textVisible=False)
        self.bar.setAccessibleName(tr("Progress of the review"))
        self.bar.setStyleSheet(_BAR_STYLE)
        self.button = SteadyButton()
        column = QVBoxLayout()
        column.setSpacing(12)
        column.addStretch()
        for text in (self.words, self.detail):
            text.setWordWrap(True)
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(text)
        column.addWidget(self.bar)
        column.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        middle = QHBoxLayout(self)
        middle.addStretch(1)
        middle.addLayout(column, 2)
        middle.addStretch(1)

    def present(self, analysis: Analysis, seat: int) -> None:
        review = analysis.review
        is_working = analysis.errand.busy and not review.is_complete
        words, detail = _state_in_words(analysis, seat)
        self.words.setText(words)
        self.detail.setText(str(detail))
        self.bar.setValue(round(review.progress * _STEPS))
        self.bar.setVisible(is_working)
        self.button.setText(tr("Cancel") if is_working else tr("Judge the moves"))
        self.button.setVisible(not review.is_complete)


def _state_in_words(analysis: Analysis, seat: int) -> tuple[str, Text]:
    review = analysis.review
    if review.is_complete:
        if any(move.seat == seat for move in review.moves):
            return tr("No move gave anything away."), review.withheld
        return tr("No move can be judged yet."), review.withheld
    if analysis.trouble:
        return tr("The moves could not be judged. The game itself is safe."), analysis.trouble
    if analysis.errand.busy:
        return tr("Judging the moves…"), tr(
            "Meanwhile you can look through the chart and its turning points."
        )
    return tr("The judging was cancelled."), ""


def tally(moves: Sequence[GradedMove]) -> str:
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

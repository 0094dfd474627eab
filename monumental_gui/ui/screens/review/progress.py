"""How far the work on a review has come."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.widgets.overlay import SteadyButton, label
from monumental_gui.ui.screens.review.analysis import Analysis

_STEPS = 100
_BAR_STYLE = f"""
QProgressBar {{ background: {theme.WELL}; border: none; border-radius: 6px; max-height: 12px; }}
QProgressBar::chunk {{ background: {theme.ACCENT}; border-radius: 6px; }}
"""


class ProgressPanel(QWidget):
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

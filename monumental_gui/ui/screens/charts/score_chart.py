"""Every seat's score, turn by turn."""

from collections.abc import Sequence

from monumental_gui.match import TurnSummary
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.charts.line_chart import LineChart


class ScoreChart(LineChart[TurnSummary]):
    def __init__(self, overlay: Overlay) -> None:
        super().__init__(overlay, tr("Score over time"))

    def heights(self, turn: TurnSummary) -> Sequence[float]:
        return [score.total for score in turn.scores]

    def plot_data(self) -> None:
        super().plot_data()
        totals = [score.total for turn in self.turns for score in turn.scores]
        self.set_axes(min(0, *totals), max(totals), self.round_starts())

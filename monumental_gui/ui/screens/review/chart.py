"""Each seat's chance of winning, turn by turn, with the turning points and one seat's decisions marked."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from monumental_gui.review import GradedMove, Turn, TurningPoint
from monumental_gui.ui.kit import centred, draw_outline, draw_text, inset, measure_text, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.charts.line_chart import LineChart
from monumental_gui.ui.screens.review.looks import TURNING, Mark, draw_mark, draw_turning_mark, percent

_MARK = 22
# Above 100%, for the turning points' letters.
_HEADROOM = 0.16


class ChanceChart(LineChart[Turn]):
    """Its last turn stands for the result, or for the game as it is now."""

    turning_points: Sequence[TurningPoint] = ()
    # The seat whose line is shaded, and its decisions.
    seat = 0
    marks: Sequence[tuple[GradedMove, Mark]] = ()

    def __init__(self, overlay: Overlay) -> None:
        super().__init__(overlay, tr("Chance of winning"))

    def dress(self) -> None:
        super().dress()
        self.plotItem.getAxis("left").setWidth(self.overlay.text_px(13) * 3.4)

    def mark(self, seat: int, marks: Sequence[tuple[GradedMove, Mark]]) -> None:
        self.seat = seat
        self.marks = marks
        self.viewport().update()

    def heights(self, turn: Turn) -> Sequence[float]:
        return turn.chances

    def plot_data(self) -> None:
        super().plot_data()
        self.set_ticks({quarter / 4: percent(quarter / 4) for quarter in range(5)}, self.round_starts())
        self.view.setYRange(-0.08, 1 + _HEADROOM, padding=0)

    def stops(self) -> dict[int, float]:
        """A turn reaches from its point to the next, and its marks stand between them."""
        last = len(self.turns) - 1
        return {turn: min(turn + 0.5, last) for turn in range(last + 1)}

    def draw_legend(self, painter: QPainter, seat: int, rect: QRectF) -> None:
        """With the chance at the turn that is pointed at."""
        figure = percent(self.turns[self.at].chances[seat])
        draw_text(painter, figure, rect, 14, theme.readable(self.seats[seat].colour), weight=700)
        widest = measure_text(percent(1), 14, weight=700).width()
        super().draw_legend(painter, seat, rect.adjusted(widest + 4, 0, 0, 0))

    def annotate(self, painter: QPainter, room: QRectF) -> None:
        self._shade(painter)
        self._flag_turning_points(painter)
        super().annotate(painter, room)
        self._pin_marks(painter)

    def _flag_turning_points(self, painter: QPainter) -> None:
        """The letters of neighbouring turns make way for each other."""
        x = 0.0
        for nth, point in enumerate(self.turning_points):
            band = QRectF(self.place_of(point.turn, 1), self.place_of(point.turn + 1, 0))
            painter.fillRect(inset(band, 1, 0), theme.faded(TURNING, 0.2))
            x = max(band.center().x(), x + _MARK)
            draw_turning_mark(painter, nth, centred(QPointF(x, band.top() - _MARK / 2), _MARK - 2))

    def _shade(self, painter: QPainter) -> None:
        line = [self.place_of(at, turn.chances[self.seat]) for at, turn in enumerate(self.turns)]
        area = QPainterPath()
        area.addPolygon(QPolygonF([self.place_of(0, 0), *line, self.place_of(len(line) - 1, 0)]))
        colour = theme.readable(self.seats[self.seat].colour)
        fading = QLinearGradient(self.place_of(0, 1), self.place_of(0, 0))
        fading.setStops([(0, theme.faded(colour, 0.34)), (1, theme.faded(colour, 0.08))])
        painter.fillPath(area, fading)

    def _pin_marks(self, painter: QPainter) -> None:
        """Each on a stalk from the seat's line, towards the middle. Those of one turn share the stalk."""
        pinned: Counter[int] = Counter()
        for move, mark in self.marks:
            chances = [turn.chances[move.seat] for turn in self.turns[move.turn : move.turn + 2]]
            chance = sum(chances) / len(chances)
            foot = self.place_of(move.turn + 0.5, chance)
            step = QPointF(0, _MARK if chance > 0.5 else -_MARK)
            if not pinned[move.turn]:
                stalk = QPainterPath(foot)
                stalk.lineTo(foot + step)
                draw_outline(painter, stalk, QColor(mark.colour), 2)
            pinned[move.turn] += 1
            draw_mark(painter, mark, centred(foot + step * (pinned[move.turn] + 0.2), _MARK))

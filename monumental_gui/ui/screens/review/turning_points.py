"""The review's turning points, one below the other."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from monumental_gui.engine.words import Text, paragraph
from monumental_gui.review import MOST_TURNING_POINTS, Chart
from monumental_gui.ui.kit import centred, draw_disc, draw_panel, draw_text, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay, label
from monumental_gui.ui.screens.review.looks import draw_turning_mark, percent
from monumental_gui.ui.screens.review.painted_button import RADIUS, PaintedButton
from monumental_gui.ui.table.contract import SeatLook


class TurningPoints(QWidget):
    # Each with the index of a turn.
    attended = Signal(int)
    picked = Signal(int)

    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self._turns: list[int] = []
        self.buttons = [PaintedButton(overlay) for _ in range(MOST_TURNING_POINTS)]
        self._none = label(tr("No single turn changed the chances much."), 15, "muted")
        self._none.setWordWrap(True)
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        heading = label(tr("Turning points"), 17, heading=True)
        heading.setIndent(6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(heading)
        column.addWidget(self._none, 1)
        for nth, button in enumerate(self.buttons):
            button.setAccessibleDescription(tr("Opens the replay at the beginning of this turn."))
            button.attended.connect(partial(self._attend, nth))
            button.clicked.connect(partial(self._pick, nth))
            column.addWidget(button, 1)
        column.addStretch()

    def present(self, chart: Chart, seats: Sequence[SeatLook]) -> None:
        self._turns = [point.turn for point in chart.turning_points]
        self._none.setVisible(not self._turns)
        # One alone takes half the room.
        self._column.setStretch(self._column.count() - 1, len(self._turns) == 1)
        for nth, button in enumerate(self.buttons):
            button.setVisible(nth < len(self._turns))
            if nth < len(self._turns):
                face = _Face.of(nth, chart, seats)
                button.present(face.words, face.draw)

    def words_at(self, turn: int) -> str:
        return self.buttons[self._turns.index(turn)].accessibleName() if turn in self._turns else ""

    def _attend(self, nth: int) -> None:
        self.attended.emit(self._turns[nth])

    def _pick(self, nth: int) -> None:
        self.picked.emit(self._turns[nth])


class _Face(NamedTuple):
    nth: int
    when: str
    story: Text
    # Whose chance rose, from what and to what.
    gainer: SeatLook
    before: str
    after: str

    @classmethod
    def of(cls, nth: int, chart: Chart, seats: Sequence[SeatLook]) -> "_Face":
        point = chart.turning_points[nth]
        turn = chart.turns[point.turn]
        when = tr("Round {n}, turn of {name}").format(n=turn.round, name=seats[turn.seat].name)
        before, after = (percent(chart.points[at][point.gainer]) for at in (point.turn, point.turn + 1))
        return cls(nth, when, point.story, seats[point.gainer], before, after)

    @property
    def words(self) -> Text:
        swing = tr("The chance of {name} rose from {before} to {after}.")
        rise = swing.format(name=self.gainer.name, before=self.before, after=self.after)
        return paragraph([tr("Turning point. {when}.").format(when=self.when), self.story, rise])

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.WELL, RADIUS)
        line = QRectF(7, 5, rect.width() - 14, 22)
        draw_turning_mark(painter, self.nth, QRectF(line.left(), line.top(), 22, 22))
        rise = tr("{before} → {after}").format(before=self.before, after=self.after)
        colour = theme.readable(self.gainer.colour, theme.WELL)
        figures = draw_text(painter, rise, line, 14, colour, weight=700, align="right")
        emblem = centred(QPointF(figures.left() - 15, line.center().y()), 20)
        draw_disc(painter, self.gainer.glyph, emblem, self.gainer.colour)
        line.setLeft(36)
        line.setRight(emblem.left() - 6)
        draw_text(painter, self.when, line, 15, weight=700, wrap=False, elide=True)
        draw_text(painter, self.story, rect.adjusted(8, 30, -7, -3), 13, theme.MUTED, top=True, elide=True)

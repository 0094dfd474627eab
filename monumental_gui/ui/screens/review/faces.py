"""The face of a decision's card."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, paragraph, sentence
from monumental_gui.review import BestMove, Chart, Mistake
from monumental_gui.ui.kit import (
    centred,
    draw_disc,
    draw_picture,
    draw_text,
    inset,
    measure_text,
    rounded,
    theme,
    tr,
)
from monumental_gui.ui.screens.review.looks import (
    BEST,
    Mark,
    cost,
    draw_mark,
)
from monumental_gui.ui.screens.review.painted_button import RADIUS

_HEAD = 30
_PAD = 9
_LEAST_PICTURE = 30
_BETTER = theme.mix(theme.PARCHMENT, theme.GOOD, 0.45)
_NOTE = theme.mix(theme.INK, theme.PARCHMENT, 0.2)


class DecisionFace(NamedTuple):
    mark: Mark
    round: int
    picture: str
    move: Text
    note: Text
    # The better move, once the player knows it.
    answer: Text = ""
    is_solved: bool = False

    @classmethod
    def of_mistake(cls, mistake: Mistake, mark: Mark, chart: Chart, backdrop: str) -> "DecisionFace":
        move = mistake.move
        played = tr("Played: {move}").format(move=move.words)
        return cls(mark, chart.turns[move.turn].round, mistake.played_picture or backdrop, played, cost(move))

    @classmethod
    def of_best(cls, best: BestMove, chart: Chart, backdrop: str) -> "DecisionFace":
        return cls(
            BEST, chart.turns[best.move.turn].round, best.picture or backdrop, best.move.words, best.reason
        )

    @property
    def words(self) -> Text:
        heading = tr("{grade}, round {n}. {move}.").format(
            grade=self.mark.title, n=self.round, move=self.move
        )
        solved = tr("You have found a better move.") if self.is_solved else ""
        return paragraph([heading, self.note, self.answer and sentence(self.answer), solved])

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """The picture has what room the words leave."""
        width = rect.width() - 2 * _PAD
        heights = [
            measure_text(self.move, 15, width, weight=700).height() + 4,
            measure_text(self.note, 13, width).height() + 6,
            measure_text(self.answer, 13, width, weight=600).height() + 10 if self.answer else 0,
        ]
        room = rect.height() - _HEAD - _LEAST_PICTURE - 6
        move, note, answer = (height * min(1, room / sum(heights)) for height in heights)
        top = max(_HEAD + _LEAST_PICTURE, min(rect.height() * 0.55, rect.height() - move - note - answer - 6))
        painter.save()
        painter.setClipPath(rounded(rect, RADIUS))
        painter.fillRect(rect, theme.PARCHMENT)
        draw_picture(painter, self.picture, QRectF(0, _HEAD, rect.width(), top - _HEAD))
        painter.fillRect(QRectF(0, 0, rect.width(), _HEAD), self.mark.colour)
        strip = QRectF(0, rect.height() - answer, rect.width(), answer)
        painter.fillRect(strip, _BETTER)
        painter.restore()
        self._draw_head(painter, QRectF(5, 0, rect.width() - _PAD - 5, _HEAD))
        draw_text(
            painter, self.move, QRectF(_PAD, top + 4, width, move), 15, theme.INK, weight=700, elide=True
        )
        draw_text(painter, self.note, QRectF(_PAD, top + 4 + move, width, note), 13, _NOTE, elide=True)
        draw_text(painter, self.answer, inset(strip, _PAD, 2), 13, theme.INK, weight=600, elide=True)
        if self.is_solved:
            badge = centred(QPointF(rect.width() - 18, _HEAD + 15), 24)
            draw_disc(painter, "mdi6.check-bold", badge, theme.GOOD, border=theme.TABLE)

    def _draw_head(self, painter: QPainter, line: QRectF) -> None:
        draw_mark(painter, self.mark, centred(QPointF(line.left() + 11, line.center().y()), 22))
        when = tr("Round {n}").format(n=self.round)
        corner = line.adjusted(line.width() * 0.66, 0, 0, 0)
        taken = draw_text(painter, when, corner, 13, theme.INK, weight=600, align="right", wrap=False)
        title = QRectF(line.left() + 27, 0, taken.left() - line.left() - 32, line.height())
        draw_text(painter, self.mark.title, title, 14, theme.INK, heading=True, wrap=False, elide=True)

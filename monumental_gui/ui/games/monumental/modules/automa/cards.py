"""The card that the automa is playing. It ticks off its lines; what came of each is told in the bar."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import paragraph
from monumental_gui.ui.games.monumental.modules.automa.plays import MARKS, PlayedCard
from monumental_gui.ui.kit import (
    Row,
    Spot,
    Tip,
    centred,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    has_art,
    measure_text,
    theme,
)

_BAND = 22
_INDENT = 26
_MARGIN = 4
_TEXT = 13
_PICTURE_SIZE = (240, 160)
_LIT = "#ffd978"


class PlayRow(Row, frozen=True):
    play: PlayedCard
    colour: str
    # The line that is being carried out, or has just been.
    lit: int | None


class _Picture(Struct, frozen=True):
    """Equal for equal names, as a `partial` is not, so that a row which has not changed is left alone."""

    name: str

    def __call__(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, self.name, rect, 8)


def play_row(play: PlayedCard, colour: str, lit: int | None) -> PlayRow:
    lines = (*(paragraph([line.order, line.result]) for line in play.lines), play.note)
    key = f"automa-card:{play.seat}:{play.number}"
    tip = Tip(play.title, tuple(filter(None, lines)))
    if has_art(play.picture):
        tip = replace(tip, picture=_Picture(play.picture), picture_size=_PICTURE_SIZE)
    return PlayRow(key, play.title, play, colour, lit, tip=tip, topic=f"automa:{play.card}")


def _heights(play: PlayedCard, width: float, size: float) -> list[float]:
    return [measure_text(line.order, size, width - _INDENT - 8).height() + 3 for line in play.lines]


def natural_height(play: PlayedCard, width: float) -> float:
    return _BAND + 2 * _MARGIN + max(36, sum(_heights(play, width, _TEXT)) + 2)


class PlaySpot(Spot[PlayRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        play = self.row.play
        colour = self.row.colour
        draw_panel(painter, rect, colour, 9, shadow=True)
        draw_panel(painter, rect.adjusted(3, _BAND, -3, -3), theme.PARCHMENT, 7)
        band = QRectF(9, 0, rect.width() - 18, _BAND)
        draw_text(painter, play.title, band, 14, theme.ink_on(colour), heading=True, elide=True)
        body = rect.adjusted(_INDENT, _BAND + _MARGIN - 1, -8, -_MARGIN - 1)
        if not play.lines:
            draw_text(painter, play.note, body.adjusted(-16, 0, 0, 0), _TEXT, theme.INK, elide=True)
            return
        size, heights = self._fitted(body.height())
        top = body.top()
        for index, height in enumerate(heights):
            self._draw_line(painter, index, QRectF(body.left(), top, body.width(), height), size)
            top += height

    def _fitted(self, room: float) -> tuple[float, list[float]]:
        """The largest type in which all the lines fit, and their shares of the room."""
        for size in range(_TEXT, 7, -1):
            heights = _heights(self.row.play, self.rect.width(), size)
            if sum(heights) <= room:
                break
        return size, [height * room / sum(heights) for height in heights]

    def _draw_line(self, painter: QPainter, index: int, box: QRectF, size: float) -> None:
        line = self.row.play.lines[index]
        if index == self.row.lit:
            draw_panel(painter, box.adjusted(5 - _INDENT, 0, 3, 0), _LIT, 5)
        mark = MARKS[line.status]
        disc = centred(box.center(), min(15, box.height() - 1)).translated(-box.width() / 2 - 11, 0)
        draw_disc(painter, mark.glyph, disc, mark.colour)
        draw_text(painter, line.order, box, size, theme.INK, elide=True)

"""The automa's cards, laid over the city while it plays."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, paragraph
from monumental_gui.ui.games.monumental.modules.automa.plays import MARKS, PlayedCard, PlayedLine
from monumental_gui.ui.kit import (
    Icon,
    Layer,
    Row,
    RowModel,
    Sheet,
    Spot,
    Tip,
    draw_disc,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
)
from monumental_gui.ui.table.contract import SeatLook

_BAND = 26
_INDENT = 32
_GAP = 8
_FAINT = "#5b4c3c"


class PlayRow(Row, frozen=True):
    play: PlayedCard
    emblem: Icon
    # The line that is being carried out, or has just been.
    lit: int | None


def _heights(play: PlayedCard, width: float) -> list[tuple[float, float]]:
    """Of each line's order and result, and last of the note."""
    words: list[tuple[Text, Text]] = [*((line.order, line.result) for line in play.lines), ("", play.note)]
    room = width - _INDENT - 10
    return [
        (measure_text(order, 13, room, weight=600).height(), measure_text(result, 12, room).height())
        for order, result in words
    ]


def _height(play: PlayedCard, width: float) -> float:
    return _BAND + 8 + sum(order + result + 7 for order, result in _heights(play, width) if order or result)


class PlaySpot(Spot[PlayRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        play = self.row.play
        (glyph, colour) = self.row.emblem
        draw_panel(painter, rect, colour, 9, shadow=True)
        draw_panel(painter, rect.adjusted(3, _BAND, -3, -3), theme.PARCHMENT, 7)
        draw_disc(painter, glyph, QRectF(5, 2, 22, 22), colour)
        band = QRectF(_INDENT, 0, rect.width() - _INDENT - 8, _BAND)
        draw_text(painter, play.title, band, 14, theme.ink_on(colour), heading=True, elide=True)
        # A card too long for the sheet gives up the same share of every result; its tip has them whole.
        heights = _heights(play, rect.width())
        excess = max(0, _height(play, rect.width()) - rect.height())
        share = 1 - excess / max(1, sum(result for _, result in heights))
        top = _BAND + 5.0
        for index, (line, (order, result)) in enumerate(zip((*play.lines, None), heights, strict=True)):
            box = QRectF(_INDENT, top, rect.width() - _INDENT - 10, order + result * share)
            if line is None:
                draw_text(painter, play.note, box, 12, _FAINT, elide=True)
            else:
                self._draw_line(painter, box, line, order, lit=index == self.row.lit)
            top = box.bottom() + 7

    def _draw_line(
        self, painter: QPainter, box: QRectF, line: PlayedLine, order: float, *, lit: bool
    ) -> None:
        if lit:
            draw_panel(painter, inset(box, -3).adjusted(8 - _INDENT, 0, 1, 0), "#ffd978", 6)
        mark = MARKS[line.status]
        draw_disc(painter, mark.glyph, QRectF(9, box.top() - 1, 17, 17), mark.colour)
        draw_text(
            painter, line.order, QRectF(box.left(), box.top(), box.width(), order), 13, theme.INK, weight=600
        )
        draw_text(painter, line.result, box.adjusted(0, order, 0, 0), 12, theme.INK, top=True, elide=True)


class CardSheet(Sheet):
    """Shows the latest cards that it has room for."""

    def __init__(self) -> None:
        super().__init__(key="automa-cards")
        self.cards = RowModel[PlayRow]()
        self._plays: list[PlayRow] = []
        self._layer = self.add(Layer(self.cards, PlaySpot, self._place_of))

    def present(self, plays: Sequence[PlayedCard], seats: Sequence[SeatLook], lit: int | None) -> None:
        """`lit` is a line of the last card."""
        self._plays = [
            PlayRow(
                f"automa-card:{play.seat}:{play.number}",
                play.title,
                play,
                Icon(seats[play.seat].glyph, seats[play.seat].colour),
                lit if play is plays[-1] else None,
                tip=Tip(play.title, tuple(paragraph([line.order, line.result]) for line in play.lines)),
                topic=f"automa:{play.card}",
            )
            for play in plays
        ]
        self._fill()

    def lay_out(self) -> None:
        super().lay_out()
        self._fill()

    def _fill(self) -> None:
        shown = self._plays
        room = self.body
        while len(shown) > 1 and sum(_height(row.play, room.width()) + _GAP for row in shown) > room.height():
            shown = shown[1:]
        self.cards.set_rows(shown)

    def _place_of(self, row: PlayRow, index: int) -> QRectF:
        room = self.body
        top = room.top() + sum(
            _height(above.play, room.width()) + _GAP for above in self._layer.order[:index]
        )
        return QRectF(room.left(), top, room.width(), min(room.height(), _height(row.play, room.width())))

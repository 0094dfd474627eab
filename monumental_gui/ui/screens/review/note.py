"""The card on which the review speaks at a table."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    CHOOSING_KEYS,
    Item,
    Text,
    centred,
    draw_disc,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
)

_PAD = 9
_HEAD = 28
_TEXT = 14


class Note(NamedTuple):
    title: Text = ""
    text: Text = ""
    glyph: str = ""
    colour: str = theme.ACCENT


class NoteCard(Item):
    solid = True
    floats = True
    radius = 10.0

    def __init__(self) -> None:
        super().__init__()
        self.note = Note()
        # The button that Enter stands for while nothing has the focus.
        self.default_key = ""
        # Over the table, and under its sheets.
        self.setZValue(50)

    def present(self, note: Note) -> None:
        if note != self.note:
            self.note = note
            self.update()

    def height_for(self, width: float) -> float:
        return _HEAD + 2 * _PAD + measure_text(self.note.text, _TEXT, width - 2 * _PAD).height()

    def on_key(self, key: int) -> bool:
        stage = self.stage
        if key in CHOOSING_KEYS and stage and (spot := stage.spot(self.default_key)):
            stage.activate(spot)
            return True
        return False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        note = self.note
        draw_panel(
            painter, rect, theme.PARCHMENT, self.radius, border=note.colour, border_width=3, shadow=True
        )
        draw_disc(
            painter, note.glyph, centred(QPointF(_PAD + 12, _PAD + 11), 24), note.colour, border=theme.INK
        )
        head = QRectF(_PAD + 31, _PAD - 1, rect.width() - 2 * _PAD - 31, _HEAD - 4)
        draw_text(painter, note.title, head, 15, theme.INK, heading=True, elide=True)
        body = inset(rect, _PAD).adjusted(0, _HEAD, 0, 3)
        draw_text(painter, note.text, body, _TEXT, theme.INK, top=True, elide=True)

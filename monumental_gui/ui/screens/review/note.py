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
from monumental_gui.ui.table.screen import TableScreen

_PAD = 9
_HEAD = 28
_TEXT = 14
# The least height in which a card or the recap is of use.
_LEAST = 76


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

    def find_room(self, screen: TableScreen, *, is_needed: bool) -> None:
        """Over the recap, and further up if need be, wherever it hides nothing that glows or is ringed.

        Failing that it makes way, unless it `is_needed`: then it goes to the top of the recap's column.
        """
        recap = screen.table.recap
        home = recap.stage_rect
        height = _HEAD + 2 * _PAD + measure_text(self.note.text, _TEXT, home.width() - 2 * _PAD).height()
        spare = home.height() - height
        places = [home if 0 < spare < _LEAST else home.adjusted(0, spare, 0, 0)]
        if is_needed:
            places.append(QRectF(home.left(), screen.table.place.top() + 4, home.width(), height))
        elif home.height() >= _LEAST:
            places.append(home)
        spots = (spot for spot in screen.spots() if recap not in spot.lineage())
        wanted = [spot.stage_rect for spot in spots if spot.marked or (spot.can_choose and not is_needed)]
        clear = [place for place in places if not any(map(place.intersects, wanted))]
        self.set_place((clear or places)[0])
        self.setVisible(screen.replay is None and (is_needed or bool(clear)))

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

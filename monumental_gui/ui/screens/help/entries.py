"""What a game or a module puts into the catalogue."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.content import Record
from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import draw_panel, draw_text, theme
from monumental_gui.ui.kit.paint.art import Draw

# Every picture is drawn at this size, and scaled to where it is shown.
PICTURE = QSizeF(218, 292)


class Entry(NamedTuple):
    """A card, a piece or a tile. All its words are plain text, since a pack may have written them."""

    # What the stage asks for: "card:mine".
    topic: str
    name: Text
    # What sort of thing it is, below the name.
    kind: Text
    lines: Sequence[Text]
    # None for what no pack can change.
    record: Record | None
    draw: Draw
    # The topic of the rules that govern it: "page#Heading", with the heading as the page's file has it.
    rules: str

    @property
    def origin(self) -> str:
        return self.record.origin if self.record else "original"

    @property
    def text(self) -> str:
        return " ".join(map(str, (self.name, self.kind, *self.lines)))


class Shelf(NamedTuple):
    """A page of the catalogue. Its groups go by their headings."""

    title: Text
    # By `Text`, which a mapping of plain strings would not pass for.
    groups: Mapping[Any, Sequence[Entry]]

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups.values() for entry in group]


def plaque(name: Text, note: Text, art: Draw) -> Draw:
    """The picture of a thing that is no card. `art` gets a square."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        left, top, width = rect.left(), rect.top(), rect.width()
        draw_panel(painter, rect, theme.WELL, 12, border=theme.LINE)
        title = QRectF(left + 10, top + 10, width - 20, 32)
        draw_text(painter, str(name), title, 19, theme.ACCENT, heading=True, align="centre", elide=True)
        art(painter, QRectF(rect.center().x() - 70, top + 50, 140, 140))
        below = QRectF(left + 12, top + 198, width - 24, rect.height() - 208)
        draw_text(painter, str(note), below, 17, align="centre", elide=True)

    return draw


def draw_entry(painter: QPainter, entry: Entry, place: QRectF) -> None:
    """Fills the width of the place."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(place.topLeft())
    painter.scale(place.width() / PICTURE.width(), place.width() / PICTURE.width())
    entry.draw(painter, QRectF(0, 0, PICTURE.width(), PICTURE.height()))
    painter.restore()

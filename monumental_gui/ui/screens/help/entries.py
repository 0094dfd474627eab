"""What a game or a module puts into the catalogue."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import draw_panel, draw_text, theme
from monumental_gui.ui.kit.paint.art import Draw

# Every picture is drawn at this size, and scaled to where it is shown.
PICTURE = QSizeF(218, 292)


class Entry(NamedTuple):
    """A card, a piece or a tile. All its words are plain text, since a pack may have written them."""

    # What the stage asks for: "card:mine".
    topic: str
    name: str
    # What sort of thing it is, below the name.
    kind: str
    lines: Sequence[str]
    origin: str
    draw: Draw
    # The topic of the rules that govern it.
    rules: str

    @property
    def text(self) -> str:
        return " ".join((self.name, self.kind, *self.lines))


class Shelf(NamedTuple):
    """A page of the catalogue. Its groups go by their headings."""

    title: str
    groups: Mapping[str, Sequence[Entry]]

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups.values() for entry in group]


def plaque(name: str, note: str, art: Draw) -> Draw:
    """The picture of a thing that is no card. `art` gets a square."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        left, top, width = rect.left(), rect.top(), rect.width()
        draw_panel(painter, rect, theme.WELL, 12, border=theme.LINE)
        title = QRectF(left + 10, top + 10, width - 20, 32)
        draw_text(painter, name, title, 19, theme.ACCENT, heading=True, align="centre", elide=True)
        art(painter, QRectF(rect.center().x() - 70, top + 50, 140, 140))
        below = QRectF(left + 12, top + 198, width - 24, rect.height() - 208)
        draw_text(painter, note, below, 17, align="centre", elide=True)

    return draw


def draw_entry(painter: QPainter, entry: Entry, place: QRectF) -> None:
    """Fills the width of the place."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(place.topLeft())
    painter.scale(place.width() / PICTURE.width(), place.width() / PICTURE.width())
    entry.draw(painter, QRectF(0, 0, PICTURE.width(), PICTURE.height()))
    painter.restore()

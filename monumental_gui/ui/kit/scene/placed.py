"""What the title and the list of lessons are made of: rows of any kind, each put in its place."""

from collections.abc import Hashable, Iterable
from typing import Any, ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from monumental_gui.ui.kit import (
    ENTER_KEYS,
    ButtonRow,
    ButtonSpot,
    Item,
    Layer,
    Row,
    RowModel,
    Spot,
    Stage,
    draw_backdrop,
    draw_text,
    theme,
)
from monumental_gui.ui.kit.paint.text import Align

Placed = tuple[Row, QRectF]


class PaintedRow(Row, frozen=True):
    """A row that paints itself, for things that need no spot of their own."""

    radius: ClassVar[float] = 8

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        raise NotImplementedError


class Caption(PaintedRow, frozen=True):
    size: int = 13
    colour: str = theme.MUTED
    align: Align = "centre"

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_text(painter, self.name, rect, self.size, self.colour, align=self.align, elide=True)


class _PaintedSpot(Spot[PaintedRow]):
    lift = 0.0
    glows = False

    def __init__(self, row: PaintedRow) -> None:
        self.radius = row.radius
        super().__init__(row)

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        if self.can_choose:
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self.row.draw(painter, rect, self.hovered and self.can_choose)


class PlacedLayer(Layer[Any]):
    """Shows painted rows and buttons. Tab follows the order in which they are given."""

    def __init__(self) -> None:
        self._places: dict[Hashable, QRectF] = {}
        self._rows = RowModel[Any]()
        super().__init__(self._rows, _spot, lambda row, index: self._places[row.key])

    def present(self, things: Iterable[Placed]) -> None:
        placed = list(things)
        kinds = {row.key: type(row) for row, _ in placed}
        # A painted row that has become a button, or the reverse, needs another kind of spot.
        self._rows.set_rows(row for row in self.order if kinds.get(row.key, type(row)) is type(row))
        self._places = {row.key: place for row, place in placed}
        self._rows.set_rows(row for row, _ in placed)


def _spot(row: PaintedRow | ButtonRow) -> Spot[Any]:
    if isinstance(row, PaintedRow):
        return _PaintedSpot(row)
    spot = ButtonSpot(row)
    spot.repeats = row.glyph in ("mdi6.chevron-left", "mdi6.chevron-right")
    return spot


def is_default_key(stage: Stage, event: QKeyEvent) -> bool:
    """Enter, pressed afresh while nothing has the focus: it stands for a screen's main button."""
    enter = event.key() in ENTER_KEYS
    return enter and not event.isAutoRepeat() and stage.attention.focused is None


class Backdrop(Item):
    """The title's picture behind a whole screen, perhaps dimmed."""

    margin = 0.0

    def __init__(self, dimness: float = 0) -> None:
        super().__init__()
        self._dimness = dimness

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_backdrop(painter, "title", rect)
        if self._dimness:
            painter.fillRect(rect, theme.faded(theme.TABLE, self._dimness))

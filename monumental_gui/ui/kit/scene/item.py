"""The base of everything on a stage."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform
from PySide6.QtWidgets import QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from monumental_gui.ui.kit.paint.art import SMOOTH
from monumental_gui.ui.kit.paint.shapes import inset, rounded
from monumental_gui.ui.kit.paint.text import draw_cached_with_text

if TYPE_CHECKING:
    from monumental_gui.ui.kit.scene.stage import Stage

ItemT = TypeVar("ItemT", bound="Item")


class Item(QGraphicsObject):
    """Something drawn: override `draw`, and call `update()` when the picture should change.

    The picture is cached. An item may hold others (`add`), which are placed in its own coordinates and
    drawn over it in the order added, unless `setZValue` says otherwise. A bare `Item()` is just a group.
    """

    margin = 8.0  # How far beyond its rectangle it may paint, for a shadow.
    radius = 8.0  # Of the default outline's corners.
    solid = False  # Whether it takes the pointer; if not, clicks pass through it.
    floats = False  # Whether it is meant to cover other things, as a sheet or a tip is.

    def __init__(self) -> None:
        super().__init__()
        self.holder: Item | None = None
        self.parts: list[Item] = []
        self._place = QRectF()
        self._rect = QRectF()
        self._bounds = QRectF()
        self.setFlag(QGraphicsObject.GraphicsItemFlag.ItemHasNoContents, type(self).draw is Item.draw)
        self.setCacheMode(QGraphicsObject.CacheMode.DeviceCoordinateCache)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        """Paint into `rect`, which starts at the origin."""

    def likeness(self) -> Hashable:
        """All that `draw` depends on besides the size, if the same few looks keep coming back. Else None.

        Items of one class that are alike share a picture, which outlasts them.
        """
        return None

    def outline(self) -> QPainterPath:
        """The shape that takes the pointer, and that a spot's glow follows."""
        return rounded(self.rect, self.radius)

    def lay_out(self) -> None:
        """Place the parts. Called when the item's size or the stage's has changed."""

    @property
    def place(self) -> QRectF:
        """Where it lies in its holder, or will lie once it has stopped moving."""
        return QRectF(self._place)

    @property
    def rect(self) -> QRectF:
        return QRectF(self._rect)

    @property
    def stage_rect(self) -> QRectF:
        """Its `place` in the stage's coordinates."""
        return self.to_stage().mapRect(self.rect)

    @property
    def stage(self) -> Stage | None:
        return self.holder.stage if self.holder else None

    def set_place(self, place: QRectF) -> None:
        """Put it there at once; `motion.slide` does so gradually."""
        resized = place.size() != self._place.size()
        self._place = QRectF(place)
        self.setPos(place.topLeft())
        if resized:
            self.prepareGeometryChange()
            self._rect = QRectF(QPointF(), place.size())
            self._bounds = inset(self._rect, -self.margin)
            self.update()
            self.lay_out()

    def add(self, part: ItemT, place: QRectF | None = None) -> ItemT:
        """Hold another item, and return it."""
        part.holder = self
        part.setParentItem(self)
        self.parts.append(part)
        if place is not None:
            part.set_place(place)
        part.on_added()
        return part

    def remove(self) -> None:
        """Take it off the stage for good. To bring it back later, use `setVisible` instead."""
        if self.holder is None:
            return
        if stage := self.stage:
            stage.attention.forget(self)
        self.holder.parts.remove(self)
        self.holder = None
        self.hide()
        self.deleteLater()

    def walk(self, *, hidden: bool = False) -> Iterator[Item]:
        """The item and all that it holds, in the order added."""
        waiting: list[Item] = [self]
        while waiting:
            item = waiting.pop()
            if hidden or item.isVisible():
                yield item
                waiting += item.parts[::-1]

    def lineage(self) -> Iterator[Item]:
        """The item, its holder, and so on outwards."""
        yield self
        if self.holder:
            yield from self.holder.lineage()

    def to_stage(self) -> QTransform:
        """From its own coordinates to the stage's, as if nothing were moving."""
        own = QTransform(self.scale(), 0, 0, self.scale(), self._place.x(), self._place.y())
        return own * self.holder.to_stage() if self.holder else own

    @property
    def pixel_scale(self) -> float:
        """Screen pixels to a unit of its own, as if nothing were moving."""
        return self.scale() * (self.holder.pixel_scale if self.holder else 1)

    def item_at(self, point: QPointF) -> Item | None:
        """The topmost solid item at a point of the holder. Moving things count where they will land."""
        inside = self.solid and self._place.contains(point)
        if not (inside or self.parts) or not self.isVisible():
            return None
        point = (point - self._place.topLeft()) / self.scale()
        # The parts of a solid item lie within it, and those of a group anywhere.
        near = [part for part in self.parts if part._place.contains(point) or (not part.solid and part.parts)]
        for part in sorted(near, key=Item.zValue)[::-1]:
            if found := part.item_at(point):
                return found
        return self if inside and self.outline().contains(point) else None

    def on_added(self) -> None:
        """It has just been given a holder."""

    def on_hover(self, point: QPointF | None) -> None:
        """The pointer is at this point of a solid item, or has left it."""

    def on_click(self, point: QPointF) -> None:
        """A solid item that is not a spot was clicked."""

    def on_wheel(self, steps: float, point: QPointF) -> bool:
        """The wheel turned over it or its parts (away from the player is positive). True if used."""
        return False

    def on_drag(self, shift: QPointF) -> bool:
        """The pointer dragged it or its parts. True if used, and then the drag is no click."""
        return False

    def on_key(self, key: int) -> bool:
        """A key was pressed anywhere on the stage. True if used."""
        return False

    def reveal(self, stage_rect: QRectF) -> None:
        """Scroll, if it can, so that a part with the keyboard focus is in view."""

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.paint_face(painter)

    def paint_face(self, painter: QPainter) -> None:
        painter.setRenderHints(SMOOTH)
        if (likeness := self.likeness()) is None:
            self.draw(painter, self.rect)
        else:
            key = f"{type(self).__name__} {hash(likeness)}"
            draw_cached_with_text(painter, key, self._bounds, self._draw_in_bounds, self.pixel_scale)

    def _draw_in_bounds(self, painter: QPainter, bounds: QRectF) -> None:
        painter.translate(self.margin, self.margin)
        self.draw(painter, self.rect)

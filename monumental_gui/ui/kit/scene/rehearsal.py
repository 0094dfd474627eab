"""The drawings that a table plans for the stage's `rehearsal`."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from monumental_gui.ui.kit.scene.item import Item

Drawing = Callable[[], object]


def rehearse(item: Item, holder: Item, place: QRectF) -> None:
    """Draws a new item as if it lay there, on nothing, and then drops it."""
    item.holder = holder
    item.set_place(place)
    scratch = QPixmap(1, 1)
    with QPainter(scratch) as painter:
        painter.scale(item.pixel_scale, item.pixel_scale)
        item.paint_face(painter)
    item.holder = None
    item.deleteLater()

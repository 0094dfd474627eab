"""Where the parts of Monumental's table lie. The map gets all that the others can spare."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.ui.kit import inset
from monumental_gui.ui.table.contract import LEAST_ROOM

_COLUMN = 316
_BAND = 184
_STRIP = 44
# Of a strip's height, the first takes this much from the map and the rest from the cards.
_FROM_THE_MAP = 16
_BESIDE = 270
_PAD = 5
# Up to this much more height than the least, the map needs it all.
_SHORT = 28


class Rooms(NamedTuple):
    # All that lies above the map: the display, and the places beside and under it.
    band: QRectF
    beside_display: QRectF
    display: QRectF
    under_display: QRectF
    map: QRectF
    column: QRectF


def rooms_in(table: QRectF, *, boxes_beside: int, strips_under: int) -> Rooms:
    spare_width = max(0, table.width() - LEAST_ROOM.width())
    spare_height = max(0, table.height() - LEAST_ROOM.height() - _SHORT)
    width = table.width() - round(_COLUMN + min(70, spare_width * 0.25))
    height = _BAND + round(min(30, spare_height * 0.3))
    if strips_under:
        height += _FROM_THE_MAP + _STRIP * (strips_under - 1)
    band = QRectF(0, 0, width, height)
    room = inset(band, _PAD, 4)
    beside = QRectF(room.left(), room.top(), _BESIDE if boxes_beside else 0, room.height())
    if boxes_beside:
        room.setLeft(beside.right() + 2 * _PAD)
    under = room.adjusted(0, room.height() - _STRIP * strips_under + 2, 0, 0)
    return Rooms(
        band,
        beside,
        room.adjusted(0, 0, 0, -_STRIP * strips_under),
        under,
        QRectF(0, height, width, table.height() - height),
        table.adjusted(width, 0, 0, 0),
    )

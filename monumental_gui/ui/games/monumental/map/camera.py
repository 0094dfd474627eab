"""The buttons that zoom the map."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Offer,
    Viewport,
    draw_panel,
    grid,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import RepeatingButton

ZOOM_IN, ZOOM_OUT, WHOLE_MAP = KEYS = ("zoom-in", "zoom-out", "whole-map")
_BUTTON = 26
_MARGIN = 5
# The room that they need beside a map that leaves no corner free.
GUTTER = _BUTTON + _MARGIN


class CameraButtons(Item):
    solid = True

    def __init__(self, viewport: Viewport) -> None:
        super().__init__()
        self._viewport = viewport
        self._buttons: list[ButtonSpot] = [self.add(RepeatingButton(row)) for row in self._rows()]
        acts = (partial(viewport.zoom_by, 2), partial(viewport.zoom_by, -2), partial(viewport.zoom_to, 1))
        for button, act in zip(self._buttons, acts, strict=True):
            button.pressed.connect(act)
        viewport.moved.connect(self._follow_zoom)

    def lay_out(self) -> None:
        columns = 3 if self.rect.width() > self.rect.height() else 1
        for button, place in zip(self._buttons, grid(self.rect, 3, columns, 0), strict=True):
            button.set_place(place)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(
            painter, rect, theme.faded(theme.TABLE, 0.85), self.radius, border=theme.LINE, border_width=1
        )

    def _follow_zoom(self) -> None:
        for button, row in zip(self._buttons, self._rows(), strict=True):
            button.set_row(row)

    def _rows(self) -> list[ButtonRow]:
        nearest = Offer(reason=tr("The map is as large as it gets.")) if self._viewport.at_most_zoom else None
        whole = Offer(reason=tr("The whole map is in view.")) if self._viewport.zoom == 1 else None
        return [
            ButtonRow(ZOOM_IN, tr("Zoom in"), "icon", "mdi6.plus", offer=nearest),
            ButtonRow(ZOOM_OUT, tr("Zoom out"), "icon", "mdi6.minus", offer=whole),
            ButtonRow(WHOLE_MAP, tr("Show the whole map"), "icon", "mdi6.fit-to-screen-outline", offer=whole),
        ]


def corner_places(room: QRectF) -> list[QRectF]:
    """Where the buttons might lie, the best first. The first needs no more than the gutter."""
    room = inset(room, _MARGIN)
    return [
        QRectF(QPointF(x, y), size)
        for size in (QSizeF(_BUTTON, 3 * _BUTTON), QSizeF(3 * _BUTTON, _BUTTON))
        for y in (room.bottom() - size.height(), room.top())
        for x in (room.right() - size.width(), room.left())
    ]


def free_corner(room: QRectF, land: Sequence[QPainterPath]) -> QRectF | None:
    return next(
        (place for place in corner_places(room) if not any(tile.intersects(place) for tile in land)), None
    )

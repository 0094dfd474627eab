"""Arrows at what is to be clicked, since a glow around a small piece is easily missed."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from monumental_gui.ui.kit import Item, Spot, Stage, Viewport, draw_outline, theme

_SIDE = 24
_SHAPE = ((0.5, 1), (0, 0.42), (0.28, 0.42), (0.28, 0), (0.72, 0), (0.72, 0.42), (1, 0.42), (0.5, 1))


class _Arrow(Item):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        path = QPainterPath()
        path.addPolygon(QPolygonF([QPointF(x * rect.width(), y * rect.height()) for x, y in _SHAPE]))
        draw_outline(painter, path, theme.TABLE, 5)
        painter.fillPath(path, QColor(self._colour))


class Arrows(Item):
    def __init__(self, stage: Stage, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self._targets: Sequence[Spot[Any]] = ()
        # Over the sheets too, since a move may be made on one.
        self.setZValue(200)
        for item in stage.root.walk(hidden=True):
            if isinstance(item, Viewport):
                for moved in (item.content.xChanged, item.content.yChanged):
                    moved.connect(self.lay_out)

    def aim_at(self, targets: Sequence[Spot[Any]]) -> None:
        self._targets = targets
        self.lay_out()

    def lay_out(self) -> None:
        rects = [spot.stage_rect for spot in self._targets if _in_view(spot)]
        while len(self.parts) < len(rects):
            self.add(_Arrow(self._colour))
        for index, arrow in enumerate(self.parts):
            arrow.setVisible(index < len(rects))
        for arrow, rect in zip(self.parts, rects, strict=False):
            arrow.set_place(QRectF(rect.center().x() - _SIDE / 2, rect.top() - _SIDE + 1, _SIDE, _SIDE))


def _in_view(spot: Spot[Any]) -> bool:
    viewports = (item for item in spot.lineage() if isinstance(item, Viewport))
    return all(viewport.stage_rect.contains(spot.stage_rect.center()) for viewport in viewports)

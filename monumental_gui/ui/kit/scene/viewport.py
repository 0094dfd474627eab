"""A window onto something that zooms and pans, such as a map."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath

from monumental_gui.ui.kit.paint.shapes import inset
from monumental_gui.ui.kit.scene.item import Item

_STEP = 1.25
_MOST_ZOOM = 3.0
_KEY_STEPS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Viewport(Item):
    """Add things to `content`, in coordinates of your own, and say with `set_world` how far they reach.

    At zoom 1 the whole world is in view. The wheel and the keys +, - and 0 zoom; dragging pans.
    Override `draw` for a backdrop that stays still.
    """

    margin = 0.0
    solid = True

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.content = self.add(Item())
        self.zoom = 1.0
        self._world = QRectF()
        self._centre = QPointF()

    def set_world(self, world: QRectF) -> None:
        if world != self._world:
            self._world = QRectF(world)
            self.zoom_to(1)

    def zoom_to(self, zoom: float, about: QPointF | None = None) -> None:
        """Zoom, keeping still what is at a point of the viewport (by default its middle)."""
        zoom = max(1.0, min(_MOST_ZOOM, zoom))
        if about is not None:
            self._centre += (about - self.rect.center()) / self.content.scale() * (1 - self.zoom / zoom)
        self.zoom = zoom
        self.lay_out()

    def lay_out(self) -> None:
        rect = self.rect
        world = self._world
        if rect.isEmpty() or world.isEmpty():
            return
        scale = self.zoom * min(rect.width() / world.width(), rect.height() / world.height())
        slack_x = max(0, world.width() - rect.width() / scale) / 2
        slack_y = max(0, world.height() - rect.height() / scale) / 2
        off = self._centre - world.center()
        self._centre = world.center() + QPointF(
            max(-slack_x, min(slack_x, off.x())), max(-slack_y, min(slack_y, off.y()))
        )
        self.content.setScale(scale)
        self.content.set_place(QRectF(rect.center() - self._centre * scale, world.size()))
        if stage := self.stage:
            stage.attention.refresh_soon()

    def item_at(self, point: QPointF) -> Item | None:
        return super().item_at(point) if self.place.contains(point) else None

    def on_wheel(self, steps: float, point: QPointF) -> bool:
        self.zoom_to(self.zoom * _STEP**steps, point)
        return True

    def on_drag(self, shift: QPointF) -> bool:
        self._centre -= shift / self.content.scale()
        self.lay_out()
        return True

    def on_key(self, key: int) -> bool:
        if key in _KEY_STEPS:
            self.zoom_to(self.zoom * _STEP ** _KEY_STEPS[key])
        elif key == Qt.Key.Key_0:
            self.zoom_to(1)
        else:
            return False
        return True

    def reveal(self, stage_rect: QRectF) -> None:
        view = inset(self.stage_rect, 12)
        x = max(0, view.left() - stage_rect.left()) + min(0, view.right() - stage_rect.right())
        y = max(0, view.top() - stage_rect.top()) + min(0, view.bottom() - stage_rect.bottom())
        self.on_drag(QPointF(x, y))

    def shape(self) -> QPainterPath:
        # Qt clips to a plain rectangle far faster than to a rounded one.
        path = QPainterPath()
        path.addRect(self.rect)
        return path

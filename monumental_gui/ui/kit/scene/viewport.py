"""A window onto something that zooms and pans, such as a map."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainterPath, QTransform

from monumental_gui.ui.kit.paint.shapes import inset
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.item import Item

_STEP = 1.25
_MOST_ZOOM = 3.0
_KEY_STEPS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class Viewport(Item):
    """Add things to `content`, in coordinates of your own, and say with `set_world` how far they reach.

    At zoom 1 the whole world is in view. The wheel and the keys +, - and 0 zoom; dragging pans.
    Override `draw` for a backdrop that stays still.
    """

    moved = Signal()  # Another part of the world is in view.

    margin = 0.0
    solid = True

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.content = self.add(Item())
        self.zoom = 1.0
        self._world = QRectF()
        self._centre = QPointF()

    @property
    def at_most_zoom(self) -> bool:
        return self.zoom == _MOST_ZOOM

    @property
    def in_view(self) -> QRectF:
        """In the world's coordinates."""
        return QRectF(
            -self.content.place.topLeft() / self.content.scale(), self.rect.size() / self.content.scale()
        )

    def whole_view(self) -> QTransform:
        """From the world's coordinates to its own, at zoom 1."""
        scale = self._whole_scale()
        corner = self.rect.center() - self._world.center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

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

    def zoom_by(self, steps: float, about: QPointF | None = None) -> None:
        self.zoom_to(round(self.zoom * _STEP**steps, 6), about)

    def follow(self, place: QRectF) -> None:
        """Glide to a place of the world, unless it is in view by the time that its turn comes."""
        if self.zoom == 1:
            return
        start: QPointF | None = None

        def step(t: float) -> None:
            nonlocal start
            if start is None and t > 0 and not self.in_view.contains(place):
                start = self._centre
            if start is not None:
                self._centre = start + (place.center() - start) * t
                self.lay_out()

        motion.animate(self, "camera", 380, step)

    def lay_out(self) -> None:
        rect = self.rect
        world = self._world
        if rect.isEmpty() or world.isEmpty():
            return
        scale = self.zoom * self._whole_scale()
        slack_x = max(0, world.width() - rect.width() / scale) / 2
        slack_y = max(0, world.height() - rect.height() / scale) / 2
        off = self._centre - world.center()
        self._centre = world.center() + QPointF(
            max(-slack_x, min(slack_x, off.x())), max(-slack_y, min(slack_y, off.y()))
        )
        self.content.setScale(scale)
        self.content.set_place(QRectF(rect.center() - self._centre * scale, world.size()))
        self.moved.emit()
        if stage := self.stage:
            stage.attention.refresh_soon()

    def item_at(self, point: QPointF) -> Item | None:
        return super().item_at(point) if self.place.contains(point) else None

    def on_wheel(self, steps: float, point: QPointF) -> bool:
        self.zoom_by(steps, point)
        return True

    def on_drag(self, shift: QPointF) -> bool:
        self._centre -= shift / self.content.scale()
        self.lay_out()
        return True

    def on_key(self, key: int) -> bool:
        if key in _KEY_STEPS:
            self.zoom_by(_KEY_STEPS[key])
        elif key == Qt.Key.Key_0:
            self.zoom_to(1)
        else:
            return False
        return True

    def reveal(self, stage_rect: QRectF) -> None:
        view = inset(self.stage_rect, 4)
        x = max(0, view.left() - stage_rect.left()) + min(0, view.right() - stage_rect.right())
        y = max(0, view.top() - stage_rect.top()) + min(0, view.bottom() - stage_rect.bottom())
        self.on_drag(QPointF(x, y))

    def shape(self) -> QPainterPath:
        # Qt clips to a plain rectangle far faster than to a rounded one.
        path = QPainterPath()
        path.addRect(self.rect)
        return path

    def _whole_scale(self) -> float:
        return min(self.rect.width() / self._world.width(), self.rect.height() / self._world.height())

"""A photo with a frame on it, which the mouse and the keys move and size."""

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from monumental_gui.ui.kit import centred, draw_outline, draw_panel, inset, rounded, theme, tr
from monumental_gui.ui.kit.paint.art import SMOOTH
from monumental_gui.ui.kit.paint.photos import to_qimage
from monumental_gui.ui.screens.workshop.pictures.framing import Framing

_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: QPointF(-1, 0),
    _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1),
    _Key.Key_Down: QPointF(0, 1),
}
_ZOOM_KEYS = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_ZOOM_STEP = 1.1
# Of the frame's width, for one press of an arrow.
_MOVE_STEP = 0.03
_WHEEL_NOTCH = 120
_MARGIN = 12
_HANDLE = 12
_REACH = 22
# Quick to repaint while the frame is dragged.
_SHOWN_SIDE = 1400


class Cropper(QWidget):
    changed = Signal()

    def __init__(self, photo: Image.Image, shape: float) -> None:
        super().__init__()
        self.setObjectName("crop:photo")
        self.setAccessibleName(tr("The photo, with a frame around the part to keep"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.framing = Framing.whole(QSizeF(*photo.size), shape)
        # While the frame is moved: where it is held, from its centre. While it is sized: the fixed corner.
        self._grip: QPointF | None = None
        self._anchor: QPointF | None = None
        self._show(photo)

    def cropped(self) -> Image.Image:
        frame = self.framing.frame
        left, top = int(frame.left()), int(frame.top())
        return self._photo.crop(
            (left, top, left + max(1, int(frame.width())), top + max(1, int(frame.height())))
        )

    def turn(self) -> None:
        self._show(self._photo.transpose(Image.Transpose.ROTATE_270))
        self._take(self.framing.turned())

    def zoom(self, steps: float) -> None:
        self._take(self.framing.zoomed(self.framing.zoom * _ZOOM_STEP**steps))

    def frame_on_screen(self) -> QRectF:
        return self._to_screen().mapRect(self.framing.frame)

    def sizeHint(self) -> QSize:
        return QSize(640, 420)

    def paintEvent(self, event: QPaintEvent) -> None:
        photo = self._to_screen().mapRect(QRectF(QPointF(), self.framing.photo))
        frame = self.frame_on_screen()
        spare = QPainterPath()
        spare.addRect(photo)
        spare.addRect(frame)
        colour = theme.ACCENT if self.hasFocus() else theme.WHITE
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_panel(painter, QRectF(self.rect()), theme.WELL, 8)
            painter.drawImage(photo, self._shown)
            painter.fillPath(spare, theme.faded(theme.TABLE, 0.7))
            draw_outline(painter, rounded(frame, 0), colour, 2)
            for corner in _corners(frame):
                draw_panel(painter, centred(corner, _HANDLE), colour, 3, border=theme.INK, border_width=1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A drag sizes the frame by a corner, moves it from within, and draws a new one from without."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point = self._in_photo(event)
        frame = self.framing.frame
        if (corner := self._corner_at(event.position())) is not None:
            self._anchor = _corners(frame)[corner - 2]
        elif frame.contains(point):
            self._grip = point - frame.center()
        elif QRectF(QPointF(), self.framing.photo).contains(point):
            self._anchor = point

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._in_photo(event)
        if self._anchor is not None:
            self._take(self.framing.spanned(self._anchor, point))
        elif self._grip is not None:
            self._take(self.framing.moved(point - self._grip - self.framing.frame.center()))
        else:
            self.setCursor(self._cursor_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = self._anchor = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / _WHEEL_NOTCH)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if key in _ARROWS:
            self._take(self.framing.moved(_ARROWS[key] * self.framing.frame.width() * _MOVE_STEP))
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def _show(self, photo: Image.Image) -> None:
        self._photo = photo
        shown = photo.copy()
        shown.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
        self._shown = to_qimage(shown)

    def _take(self, framing: Framing) -> None:
        self.framing = framing
        self.update()
        self.changed.emit()

    def _to_screen(self) -> QTransform:
        room = inset(QRectF(self.rect()), _MARGIN)
        photo = self.framing.photo
        scale = min(room.width() / photo.width(), room.height() / photo.height())
        corner = centred(room.center(), photo.width() * scale, photo.height() * scale).topLeft()
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def _in_photo(self, event: QMouseEvent) -> QPointF:
        from_screen: QTransform = self._to_screen().inverted()[0]
        return from_screen.map(event.position())

    def _corner_at(self, point: QPointF) -> int | None:
        corners = enumerate(_corners(self.frame_on_screen()))
        return next((index for index, corner in corners if centred(corner, _REACH).contains(point)), None)

    def _cursor_at(self, point: QPointF) -> Qt.CursorShape:
        shapes = Qt.CursorShape
        if (corner := self._corner_at(point)) is not None:
            return shapes.SizeBDiagCursor if corner % 2 else shapes.SizeFDiagCursor
        return shapes.SizeAllCursor if self.frame_on_screen().contains(point) else shapes.CrossCursor


def _corners(frame: QRectF) -> tuple[QPointF, ...]:
    """Clockwise, so that opposite ones are two apart."""
    return frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()

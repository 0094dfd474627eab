"""The map that is painted on, by pointer or by keyboard."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from monumental_gui.engine.words import tr
from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.games.monumental.maps.survey import Survey
from monumental_gui.ui.games.monumental.map.terrain.land import Coat
from monumental_gui.ui.games.monumental.painter.coats import GRID, Coats, coats_of, draw_vacancy
from monumental_gui.ui.games.monumental.painter.frame import Frame
from monumental_gui.ui.games.monumental.painter.picture import SketchPicture
from monumental_gui.ui.kit import CHOOSING_KEYS, draw_outline, inset, rounded, theme
from monumental_gui.ui.kit.widgets.form_controls import named

_Key = Qt.Key
_Button = Qt.MouseButton
# Rows down, and columns to the right.
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Up: (-1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Left: (0, -1),
    _Key.Key_Right: (0, 1),
}
_TURNS: dict[int, int] = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}
_VACANT: Coats = (Coat(draw_vacancy),)
# A quick drag is followed in steps of so many pixels, so that it skips no hexagon.
_STEP = 6
_WORTH_A_ZOOM = 1.25


class Canvas(QWidget):
    """It reports strokes, and shows the survey that it is given."""

    # Where, and whether it erases whatever the brush.
    stroke_begun = Signal(object, bool)
    # The hexagons that it has gone over.
    stroke_moved = Signal(object)
    stroke_ended = Signal()
    stroke_cancelled = Signal()
    # So many places on in the palette.
    brush_wanted = Signal(int)
    pointed = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "canvas", tr("Map"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.setMinimumSize(1, 1)
        # Under the pointer, or where the keys have led.
        self.spot: Hex | None = None
        self._sketch = Sketch.read("")
        self._coats: dict[Hex, Coats] = {}
        self._lit: Sequence[Hex] = ()
        self._picture: SketchPicture | None = None
        self._is_stroking = False
        # From a click until the pointer leaves. If the map moved then, the next click would miss.
        self._lies_still = False
        self._last_point = QPointF()
        self._reframe()

    def present(self, survey: Survey, *, is_another_map: bool = False) -> None:
        self._sketch = survey.sketch
        self._coats = coats_of(survey)
        self._lit = ()
        if is_another_map:
            self.spot = None
            self._reframe()
        else:
            self._fit()
        self._is_stale = True
        self.update()

    @property
    def is_cramped(self) -> bool:
        return not self.frame.leaves_room_for(self._sketch)

    def light(self, places: Sequence[Hex]) -> None:
        self._lit = places
        self._point_at(places[0] if places else self.spot)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reframe()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None:
            self._picture = SketchPicture(self.frame, self.devicePixelRatioF())
        if self._is_stale:
            self._is_stale = False
            vacant = filter(self._sketch.has_room_for, self.frame.hexes())
            self._picture.show(dict.fromkeys(vacant, _VACANT) | self._coats)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._picture.pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.spot:
                can_paint = self._sketch.has_room_for(self.spot)
                self._draw_ring(painter, self.spot, theme.FOCUS if can_paint else theme.LINE)
            for place in self._lit:
                self._draw_ring(painter, place, theme.FLASH)
            if self.hasFocus():
                draw_outline(painter, rounded(inset(QRectF(self.rect()), 1), 2), theme.FOCUS, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (_Button.LeftButton, _Button.RightButton) and not self._is_stroking:
            self._lies_still = True
            self._last_point = event.position()
            self._point_at(self.frame.hex_at(event.position()))
            self._begin(erases=event.button() == _Button.RightButton)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It paints once: the second click would take a Market away again."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        way = QLineF(self._last_point, event.position())
        self._last_point = event.position()
        steps = int(way.length() / _STEP) + 1
        points = (way.pointAt(step / steps) for step in range(1, steps + 1))
        if self._is_stroking and event.buttons():
            passed = [self.frame.hex_at(point) for point in points if self.rect().contains(point.toPoint())]
            if fresh := [place for place in dict.fromkeys(passed) if place != self.spot]:
                self._point_at(passed[-1])
                self.stroke_moved.emit(fresh)
        elif not self._is_stroking:
            self._point_at(self.frame.hex_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            self._end()

    def leaveEvent(self, event: QEvent) -> None:
        self._lies_still = False
        if not self._is_stroking:
            self._point_at(None)
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ARROWS:
            self._step(*_ARROWS[key], paints=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in (*CHOOSING_KEYS, _Key.Key_Delete, _Key.Key_Backspace):
            if not (event.isAutoRepeat() or self._is_stroking):
                self._begin(erases=key not in CHOOSING_KEYS)
                self._end()
        elif key in _TURNS:
            self.brush_wanted.emit(_TURNS[key])
        elif key == _Key.Key_Escape and self._is_stroking:
            self._is_stroking = False
            self.stroke_cancelled.emit()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Shift:
            self._end()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._point_at(self.spot or self._middle())
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end()
        self.update()

    def _reframe(self, spare: int = 1) -> None:
        self.frame = Frame.around(self._sketch, QSizeF(self.size()), spare)
        self._picture = None
        self._is_stale = True
        self.update()

    def _fit(self) -> None:
        """With more room than it needs, so that the map seldom moves."""
        if self._lies_still or self._is_stroking:
            return
        roomy = Frame.around(self._sketch, QSizeF(self.size()), spare=2)
        if self.is_cramped or roomy.scale > self.frame.scale * _WORTH_A_ZOOM:
            self._reframe(spare=2)

    def _middle(self) -> Hex:
        return self.frame.hex_at(QRectF(self.rect()).center())

    def _point_at(self, place: Hex | None) -> None:
        if place != self.spot:
            self.spot = place
            self.pointed.emit()
            self.update()

    def _step(self, down: int, right: int, *, paints: bool) -> None:
        self._lies_still = False
        self._lit = ()
        self._fit()
        if self.spot is None:
            self._point_at(self._middle())
            return
        goal = Hex.at(self.spot.row + down, self.spot.column + right)
        if paints and not self._is_stroking:
            self._begin(erases=False)
        if self.rect().contains(self.frame.centre(goal).toPoint()):
            self._point_at(goal)
            if self._is_stroking:
                self.stroke_moved.emit([goal])

    def _begin(self, *, erases: bool) -> None:
        if self.spot:
            self._is_stroking = True
            self.stroke_begun.emit(self.spot, erases)

    def _end(self) -> None:
        if self._is_stroking:
            self._is_stroking = False
            self.stroke_ended.emit()
            self._fit()

    def _draw_ring(self, painter: QPainter, place: Hex, colour: str) -> None:
        painter.save()
        painter.translate(self.frame.centre(place))
        painter.scale(self.frame.scale, self.frame.scale)
        draw_outline(painter, GRID.outline(1), theme.TABLE, 5 / self.frame.scale)
        draw_outline(painter, GRID.outline(1), colour, 3 / self.frame.scale)
        painter.restore()

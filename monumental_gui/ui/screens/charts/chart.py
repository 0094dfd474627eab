"""What the charts share: pyqtgraph in our theme, and a turn that the pointer or the keys pick."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from monumental_gui.ui.kit import CHOOSING_KEYS, theme
from monumental_gui.ui.kit.paint.art import SMOOTH
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.table.contract import SeatLook

TurnT = TypeVar("TurnT")

_Key = Qt.Key
_FAR = 10**9
_STEPS: dict[int, int] = {_Key.Key_Left: -1, _Key.Key_Right: 1, _Key.Key_Home: -_FAR, _Key.Key_End: _FAR}


class Chart(pg.PlotWidget, Generic[TurnT]):  # type: ignore[misc]
    """pyqtgraph frees its items late or never, so a chart makes them once and only changes their data.

    Emblems and figures are painted over the plot in `annotate`, in logical pixels like a stage's.
    """

    pointed = Signal(int)  # The index of a turn.
    picked = Signal()  # The turn that is pointed at.

    turns: Sequence[TurnT] = ()
    seats: Sequence[SeatLook] = ()
    at = 0
    _pressed = False

    def __init__(self, overlay: Overlay, name: str) -> None:
        super().__init__(background=theme.PANEL, enableMenu=False)
        self.overlay = overlay
        self.view = self.plotItem.getViewBox()
        self.view.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        for side in ("left", "bottom"):
            axis = self.plotItem.getAxis(side)
            axis.setPen(theme.LINE)
            axis.setTextPen(theme.MUTED)
            axis.setStyle(maxTickLevel=0, tickLength=0, tickAlpha=150, hideOverlappingLabels=False)
            axis.setZValue(-1000)

    def dress(self) -> None:
        size = self.overlay.text_px(13)
        for side in ("left", "bottom"):
            self.plotItem.getAxis(side).setStyle(tickFont=theme.font(size), tickTextOffset=size // 2)
        self.plotItem.getAxis("left").setWidth(size * 2.6)
        self.plotItem.getAxis("bottom").setHeight(size * 2)

    def present(self, turns: Sequence[TurnT], seats: Sequence[SeatLook]) -> None:
        self.turns = turns
        self.seats = seats
        self.at = len(turns) - 1
        self.plot_data()

    def point_at(self, turn: int) -> None:
        self.at = turn
        self.viewport().update()

    def plot_data(self) -> None:
        raise NotImplementedError

    def annotate(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError

    def stops(self) -> dict[int, float]:
        """The turns that can be pointed at, each with its place along the bottom."""
        return {}

    def pixel_of(self, x: float, y: float) -> QPointF:
        return QPointF(self.view.mapViewToScene(QPointF(x, y)))

    def place_of(self, x: float, y: float) -> QPointF:
        """In the coordinates of `annotate`."""
        return self.pixel_of(x, y) / self.overlay.zoom

    def set_axes(self, low: int, high: int, rounds: dict[int, float]) -> None:
        """Whole numbers up the side with a line across for each, and rounds along the bottom."""
        step = next((step for step in (1, 2, 5, 10, 20, 50, 100) if (high - low) / step <= 7), 500)
        values = range(low - low % step, high + step, step)
        self.view.setYRange(values[0], max(values[-1], step), padding=0.06)
        self.set_ticks({value: str(value) for value in values}, rounds)

    def set_ticks(self, levels: Mapping[float, str], rounds: dict[int, float]) -> None:
        self.plotItem.getAxis("left").setTicks([list(levels.items())])
        self.plotItem.showGrid(y=True)
        labels = [(x, str(number)) for number, x in rounds.items()]
        self.plotItem.getAxis("bottom").setTicks([labels[:: len(labels) // 25 + 1]])

    def drawForeground(self, painter: QPainter, rect: Any) -> None:
        if self.turns:
            zoom = self.overlay.zoom
            room = self.view.sceneBoundingRect()
            painter.save()
            painter.setRenderHints(SMOOTH)
            painter.scale(zoom, zoom)
            self.annotate(painter, QRectF(room.topLeft() / zoom, room.size() / zoom))
            painter.restore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if stops := self.stops():
            x = self.view.mapSceneToView(self.mapToScene(event.position().toPoint())).x()
            self.pointed.emit(min(stops, key=lambda turn: abs(stops[turn] - x)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.button() == Qt.MouseButton.LeftButton
        self.mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click was on whatever opened the charts."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = False
        if pressed and self.rect().contains(event.position().toPoint()):
            self.picked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            stops = sorted(self.stops() or range(len(self.turns)), reverse=step < 0)
            ahead = [turn for turn in stops if (turn - self.at) * step > 0]
            if ahead:
                self.pointed.emit(ahead[min(abs(step), len(ahead)) - 1])
        elif event.key() in CHOOSING_KEYS and not event.isAutoRepeat():
            self.picked.emit()
        else:
            event.ignore()

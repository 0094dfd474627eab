"""The view that holds a whole table, and turns the player's input into signals."""

from collections.abc import Collection, Hashable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPixmapCache,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit.keyboard import CHOOSING_KEYS
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.attention import Attention
from monumental_gui.ui.kit.scene.banners import Banners, reading_ms
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.kit.scene.drawing_ahead import Rehearsal
from monumental_gui.ui.kit.scene.fleeting import Banner
from monumental_gui.ui.kit.scene.item import Item, ItemT
from monumental_gui.ui.kit.scene.spot import Spot

MIN_SIZE = QSizeF(1366, 720)
# Room for so many pictures of the whole stage. A table needs over half; the rest is what may come next.
_CACHED_FRAMES = 9
_LEAST_CACHE_KB = 49152
_Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
_COMMAND = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)


class _Root(Item):
    def __init__(self, stage: "Stage") -> None:
        super().__init__()
        self._stage = stage

    @property
    def stage(self) -> "Stage":
        return self._stage

    @property
    def pixel_scale(self) -> float:
        return self._stage.pixel_scale


class Stage(QGraphicsView):
    """A table of at least 1366×720 logical pixels, scaled to fill the widget; what is spare is extra room."""

    laid_out = Signal(QSizeF)  # The logical size is known or has changed: place things.
    chosen = Signal(object)  # An offer's choices, or its alternative.
    refused = Signal(str)  # The reason of an offer without choices.
    clicked = Signal(object)  # A spot without an offer was activated.
    pointed = Signal(object)  # The spot now hovered or focused, or None.
    help_wanted = Signal(str)  # A row's topic; empty for F1 over nothing in particular.
    cancelled = Signal()  # Esc.

    def __init__(self) -> None:
        super().__init__()
        # To wrap the one that Qt makes, PySide would first load every class of widget.
        self.setViewport(QWidget())
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        # No render hints here: each item sets its own, and a smooth view doubles the time of a repaint.
        self.setBackgroundBrush(QColor(theme.TABLE))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # One background is enough.
        self.setInteractive(False)  # The stage finds what is under the pointer itself.
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Game table"))
        self.director = Director(self)
        self.rehearsal = Rehearsal(self, lambda: self.director.busy or motion.under_way())
        self.root = _Root(self)
        self.overlay = _Root(self)  # Tips, banners and things in flight; it never takes the pointer.
        for layer in (self.root, self.overlay):
            scene.addItem(layer)
            layer.set_place(QRectF(QPointF(), MIN_SIZE))
        self.banners = self.overlay.add(Banners())
        self.latest_banner: Banner | None = None
        self.attention = Attention(self)
        self._pressed: Item | None = None
        self._drag_from: QPointF | None = None
        self._dragging = False

    @property
    def logical_size(self) -> QSizeF:
        return self.root.rect.size()

    @property
    def pixel_scale(self) -> float:
        """Screen pixels to a logical pixel."""
        return self.transform().m11() * self.devicePixelRatioF()

    def add(self, item: ItemT, place: QRectF | None = None) -> ItemT:
        """Put an item on the table, over those added before, and return it."""
        return self.root.add(item, place)

    def spots(self) -> list[Spot[Any]]:
        """Every visible spot, in Tab's order."""
        return [item for item in self.root.walk() if isinstance(item, Spot)]

    def spot(self, key: Hashable) -> Spot[Any] | None:
        """The visible spot of the row with this key."""
        spots = (item for item in self.root.walk(hidden=True) if isinstance(item, Spot))
        return next((spot for spot in spots if spot.row.key == key and spot.isVisible()), None)

    def item_at(self, point: QPointF) -> Item | None:
        return self.root.item_at(point)

    def focus(self, key: Hashable | None) -> None:
        """Move the keyboard focus to a spot, or take it away."""
        self.attention.set_focus(None if key is None else self.spot(key))

    def flash(self, keys: Iterable[Hashable]) -> None:
        """Point at these spots for a moment; keys that are not on the table are passed over."""
        self.director.cue(partial(self._flash, set(keys)))

    def _flash(self, wanted: Collection[Hashable]) -> None:
        for spot in self.spots():
            if spot.row.key in wanted:
                spot.flash()

    def mark(self, keys: Collection[Hashable], instead_of: Collection[Hashable]) -> None:
        """Ring these spots, hidden ones too, and no longer those others."""
        if concerned := {*keys, *instead_of}:
            for spot in self.root.walk(hidden=True):
                if isinstance(spot, Spot) and spot.row.key in concerned:
                    spot.set_marked(spot.row.key in keys)

    def announce(
        self, title: Text, subtitle: Text = "", glyph: str = "", colour: str = theme.ACCENT, picture: str = ""
    ) -> Banner:
        """Lay a banner over the table for a moment, and have it spoken."""
        return self.raise_banner(Banner(title, subtitle, glyph, colour, picture))

    def raise_banner(self, banner: Banner) -> Banner:
        """In a beat it waits its turn, and the next beat waits until it has been read."""
        self.latest_banner = banner
        self.say(banner.title, banner.subtitle)
        self.director.cue(partial(self.banners.raise_up, banner))
        self.director.hold(motion.duration(reading_ms(banner)))
        return banner

    def say(self, *texts: Text) -> None:
        """Have a screen reader, if there is one, read these out, with a pause after each."""
        if QAccessible.isActive():
            text = "\n".join(str(text) for text in texts if text)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def activate(self, spot: Spot[Any], *, alternative: bool = False) -> None:
        """Do what a click on the spot does."""
        offer = spot.row.offer
        if offer is None:
            spot.pressed.emit()
            self.clicked.emit(spot)
        elif choices := offer.alternative if alternative and offer.alternative else offer.choices:
            self.attention.dismiss_tip()  # It would hide what happens next.
            spot.pressed.emit()
            self.chosen.emit(choices)
        elif reason := offer.why_not:
            self.say(reason)
            self.refused.emit(str(reason))
        self.attention.catch_up()
        self.rehearsal.give_way()

    def lay_out(self) -> None:
        """Fit the table to the widget and have everything placed afresh."""
        size = QSizeF(self.viewport().size().expandedTo(QSize(1, 1)))
        frame_kb = size.width() * size.height() * self.devicePixelRatioF() ** 2 * 4 / 1024
        QPixmapCache.setCacheLimit(
            max(_LEAST_CACHE_KB, round(_CACHED_FRAMES * frame_kb), QPixmapCache.cacheLimit())
        )
        scale = min(size.width() / MIN_SIZE.width(), size.height() / MIN_SIZE.height())
        room = QRectF(QPointF(), size / scale)
        self.setSceneRect(room)
        self.setTransform(QTransform.fromScale(scale, scale))
        self.root.set_place(room)
        self.overlay.set_place(room)
        self.laid_out.emit(room.size())
        for item in self.root.walk(hidden=True):
            item.lay_out()
        self.attention.refresh_soon()

    def sizeHint(self) -> QSize:
        return MIN_SIZE.toSize()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.lay_out()

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # F1 over a spot is about that spot, even where a menu has F1 as its shortcut.
            event.setAccepted(event.key() == _Key.Key_F1 and bool(self._topic()))
            return True
        if kind == QEvent.Type.Leave:
            self.attention.move_pointer(None)
        elif kind == QEvent.Type.FontChange and hasattr(self, "attention"):
            for item in self.root.walk(hidden=True):  # The text size setting has changed.
                item.update()
            self.lay_out()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.director.skip()
        self.attention.set_focus(None)
        self.attention.move_pointer(self._point(event))
        self._pressed = self.attention.hovered
        self._drag_from = self._point(event)
        self._dragging = False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if not (isinstance(self._pressed, Spot) and self._pressed.repeats):
            self._pressed = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        if self._pressed and self._drag_from is not None and event.buttons():
            shift = point - self._drag_from
            far = shift.manhattanLength() * self.transform().m11() >= QApplication.startDragDistance()
            if (far or self._dragging) and any(item.on_drag(shift) for item in self._pressed.lineage()):
                self._drag_from = point
                self._dragging = True
        self.banners.uncover(point)
        self.attention.move_pointer(None if self._dragging else point)
        if not event.buttons():
            self.rehearsal.go_on()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self._pressed
        dragged = self._dragging
        point = self._point(event)
        self._pressed = None
        self._dragging = False
        if dragged or point != self._drag_from:
            self.attention.move_pointer(point)
        if item is None or dragged or item is not self.attention.hovered:
            return
        left = event.button() == Qt.MouseButton.LeftButton
        right = event.button() == Qt.MouseButton.RightButton
        if not isinstance(item, Spot):
            if left:
                item.on_click(item.to_stage().inverted()[0].map(point))
        elif left or (right and item.row.offer and item.row.offer.alternative):
            self.activate(item, alternative=right or _shifted(event))
        elif right and item.row.topic:
            self.help_wanted.emit(item.row.topic)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.director.skip()
        point = self._point(event)
        under = self.item_at(point)
        for item in under.lineage() if under else ():
            if item.on_wheel(event.angleDelta().y() / 120, item.to_stage().inverted()[0].map(point)):
                return

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return (self.hasFocus() and self.attention.tab(forwards)) or super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.director.skip()
        key = event.key()
        if event.modifiers() & _COMMAND:
            event.ignore()
        elif key in _ARROWS:
            self.attention.step(*_ARROWS[key])
        elif key in (_Key.Key_Tab, _Key.Key_Backtab):
            self.attention.tab(key == _Key.Key_Tab and not _shifted(event))
        elif key in CHOOSING_KEYS and (spot := self.attention.focused):
            if not event.isAutoRepeat() and spot.isVisible():
                self.activate(spot, alternative=_shifted(event))
        elif event.isAutoRepeat() and key in (_Key.Key_Escape, _Key.Key_F1):
            return
        elif key == _Key.Key_F1:
            self.help_wanted.emit(self._topic())
        elif any(item.on_key(key) for item in reversed(list(self.root.walk()))):
            return
        elif key == _Key.Key_Escape:
            self.attention.dismiss_tip()
            self.cancelled.emit()
        else:
            event.ignore()

    def _topic(self) -> str:
        return str(spot.row.topic) if (spot := self.attention.pointed) else ""

    def _point(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())


def _shifted(event: QMouseEvent | QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)

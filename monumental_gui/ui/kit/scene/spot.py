"""The base of every card, tile, piece and button."""

from collections.abc import Hashable
from typing import Generic, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit.models.rows import Offer, RowT, Tip, tip_of
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import centred
from monumental_gui.ui.kit.paint.shapes import draw_disc, draw_outline
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.tips import ENDS_UNDO_GLYPH

_FLASH_MS = 1600


class Spot(Item, Generic[RowT]):
    """Shows one row. A subclass overrides `draw`, and perhaps `outline`, `tip` and the settings below.

    The kit adds the glow, the focus ring, the badge that warns of the end of undo, and the tip.
    """

    pressed = Signal()  # Activated and not refused; the stage's `chosen` or `clicked` follows.

    solid = True
    lift = 3.0  # How far it rises under the pointer when it can be chosen; 0 suits tiles.
    glows = True  # False if its own face shows that it can be chosen, as a button's does.
    fanned = False  # True if it overlaps its neighbours on purpose, so that glowing must not raise it.
    repeats = False  # True if a double click is two clicks, as on a stepper.
    draws_offer = True  # False saves repainting a costly face when only the offer has changed.

    def __init__(self, row: RowT) -> None:
        super().__init__()
        self.row = row
        self.hovered = False
        self.focused = False
        self.marked = False
        self._raised = False
        self._halo: _Halo | None = None  # Most spots never need one.
        self._flash_timer: QTimer | None = None
        self._dress()

    @property
    def can_choose(self) -> bool:
        return self.row.offer is not None and self.row.offer.is_open

    @property
    def tab_stop(self) -> bool:
        """Whether Tab stops here and the pointer is a hand. Arrow keys reach every spot.

        Override it for a spot that has no offer but answers `pressed`, such as a seat's tab.
        """
        return self.can_choose

    def tip(self) -> Tip | None:
        """Worked out only on hover or focus. Override it to add an enlarged picture."""
        return tip_of(self.row)

    def tip_avoids(self) -> QRectF:
        """What its tip must not cover, on the stage."""
        return self.stage_rect

    def badge_centre(self) -> QPointF:
        """Where the badge that warns of the end of undo sits: by default at the outline's upper left."""
        outline = self.outline()
        outline.setCachingEnabled(True)
        points = (outline.pointAtPercent(step / 48) for step in range(48))
        return min(points, key=lambda point: point.x() + point.y()) + QPointF(1, 1)

    def drawn_of(self, row: RowT) -> object:
        """All of a row that `draw` and `outline` depend on. Narrow it to save repainting a costly face."""
        return replace(row, tip=None, offer=row.offer if self.draws_offer else None)

    def row_changed(self, old: RowT) -> None:
        """The row was replaced: the place to start a `motion.pulse` or `motion.count_up`."""

    def set_row(self, row: RowT) -> None:
        old = self.row
        self.row = row
        if row == old:
            return
        if self.drawn_of(row) != self.drawn_of(old):
            self.update()
            if self._halo:
                self._halo.update()  # The outline may depend on the row.
        if _standing(row.offer) != _standing(old.offer):
            self._dress()
        self.row_changed(old)
        if (self.hovered or self.focused) and (stage := self.stage):
            stage.attention.refresh_soon()

    def set_marked(self, marked: bool) -> None:
        """Ring it, for as long as a log line, a hint or a lesson points at it."""
        if self._flash_timer:
            self._flash_timer.stop()
        self.marked = marked
        self._dress()

    def flash(self) -> None:
        """Ring it for a moment. The ring shows even with animations off, since it carries meaning."""
        self.set_marked(True)
        if self._flash_timer is None:
            self._flash_timer = QTimer(self, singleShot=True, interval=_FLASH_MS)
            self._flash_timer.timeout.connect(self._end_flash)
        self._flash_timer.start()
        if halo := self._halo:
            motion.animate(halo, "opacity", 700, lambda t: halo.setOpacity(abs(1 - t * 4 % 2)))

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        """Told by the stage."""
        self.hovered = hovered
        self.focused = focused
        self._dress()

    def set_place(self, place: QRectF) -> None:
        super().set_place(place)
        if self._halo:
            self._halo.set_place(self.rect)
        if self._raised:
            self.setY(place.y() - self.lift)

    def _end_flash(self) -> None:
        self.set_marked(False)

    def _dress(self) -> None:
        can_choose, warns = _standing(self.row.offer)
        lit = can_choose and self.glows
        attended = self.hovered or self.focused
        rings = _Rings(lit, self.hovered and self.glows, self.focused, self.marked)
        if self._halo is None and (any(rings) or warns):
            self._halo = _Halo(self)
        if self._halo:
            self._halo.set_look(rings, warns)
        # Rings reach past the outline, where a later neighbour would cover them.
        if self.fanned:
            self.setZValue(0)
        elif self.focused or self.marked:
            self.setZValue(2)
        else:
            self.setZValue(1 if lit else 0)
        if (raised := bool(attended and can_choose and self.lift)) != self._raised:
            self._raised = raised
            start = self.y() - self._place.y()
            end = -self.lift if raised else 0
            motion.animate(
                self, "lift", 110, lambda t: self.setY(self._place.y() + start + (end - start) * t)
            )


def _standing(offer: Offer | None) -> tuple[bool, bool]:
    """Whether it can be chosen, and whether that would end undo."""
    return (True, offer.ends_undo) if offer and offer.is_open else (False, False)


class _Rings(NamedTuple):
    lit: bool = False
    hovered: bool = False
    focused: bool = False
    marked: bool = False


class _Halo(Item):
    """A spot's rings and badge, apart from its face so that hovering never repaints a card."""

    margin = 10.0

    def __init__(self, spot: Spot[RowT]) -> None:
        super().__init__()
        self._spot = spot
        self._rings = _Rings()
        self._warns = False
        self.setParentItem(spot)
        self.setZValue(1)
        self.set_place(spot.rect)

    @property
    def pixel_scale(self) -> float:
        return self._spot.pixel_scale

    def set_look(self, rings: _Rings, warns: bool) -> None:
        if rings != self._rings or warns != self._warns:
            self._rings = rings
            self._warns = warns
            self.setVisible(any(rings) or warns)
            self.update()

    def likeness(self) -> Hashable:
        outline = self._spot.outline()
        shape = (
            type(self._spot),
            outline.currentPosition().toTuple(),
            outline.controlPointRect().getRect(),
            outline.elementCount(),
        )
        return self._rings, self._warns, self._weight(), shape

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if any(self._rings):
            self._draw_rings(painter)
        if self._warns:
            badge = centred(self._spot.badge_centre(), 17)
            draw_disc(painter, ENDS_UNDO_GLYPH, badge, theme.WARNING, border=theme.TABLE)

    def _weight(self) -> float:
        """On a map that is drawn small, a ring would be too thin to see if it shrank with the rest."""
        return round(min(1.8, max(1, 1.2 / self._spot.to_stage().m11() - 0.2)), 1)

    def _draw_rings(self, painter: QPainter) -> None:
        lit, hovered, focused, marked = self._rings
        outline = self._spot.outline()
        weight = self._weight()
        if focused:
            draw_outline(painter, outline, theme.TABLE, 14)
            draw_outline(painter, outline, theme.FOCUS, 11.5)
            draw_outline(painter, outline, theme.TABLE, 6)
        elif lit or marked:
            for width in (15, 12, 9, 6):
                haze = theme.faded(theme.FLASH if marked else theme.GLOW, 0.2 if hovered or marked else 0.12)
                draw_outline(painter, outline, haze, width)
        # The rings lie outside, and leave the face and its frame as they are.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(outline, Qt.GlobalColor.black)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if marked:
            draw_outline(painter, outline, theme.FLASH, 3.5 * weight)
        elif lit:
            draw_outline(painter, outline, theme.faded(theme.TABLE, 0.55), 5 * weight)  # Against pale ground.
            glow = theme.mix(theme.GLOW, theme.WHITE, 0.6) if hovered else theme.GLOW
            draw_outline(painter, outline, glow, 2.5 * weight)
        elif hovered:
            draw_outline(painter, outline, theme.faded(theme.WHITE, 0.45), 1.5)

"""Which spot the player is attending to, by pointer or by keyboard, and its tip."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QPointF, Qt, QTimer

from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.spot import Spot
from monumental_gui.ui.kit.scene.tips import TipItem, describe

if TYPE_CHECKING:
    from monumental_gui.ui.kit.scene.stage import Stage


class Attention(QObject):
    """The pointer and the keyboard focus each have a spot; the one used last shows its tip."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.tip = stage.overlay.add(TipItem())
        self.tip.setZValue(1)
        self.hovered: Item | None = None
        self.focused: Spot[Any] | None = None
        self.pointed: Spot[Any] | None = None
        self._pointer: QPointF | None = None
        self._by_keyboard = False
        self._tip_dismissed = False
        self._stage_name = ""  # What the stage is called while no spot is pointed at.
        self._lost_focus: tuple[int, QPointF] | None = None
        self._asking: Item | None = None  # The next Tab goes to its first answer.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self.refresh)

    def move_pointer(self, point: QPointF | None) -> None:
        self._pointer = point
        if point is not None:
            self._by_keyboard = False
        was_dismissed = self._tip_dismissed
        self._tip_dismissed = False
        self._hover()
        self._point(afresh=was_dismissed)

    def set_focus(self, spot: Spot[Any] | None) -> None:
        old = self.focused
        self.focused = spot
        self._by_keyboard = spot is not None
        self._lost_focus = None
        self._tip_dismissed = False
        self._tell(old, spot)
        if spot:
            self._asking = None
            for holder in spot.lineage():
                holder.reveal(spot.stage_rect)
            self._stage.say(spot.row.name, describe(spot.tip(), spot.row.offer, spot.row.name))
        self._point(afresh=False)

    def lead_into(self, item: Item) -> None:
        """The next Tab goes to its first answer. The focus does not, or a second Enter would choose it."""
        self._asking = item

    def is_led_into(self, item: Item) -> bool:
        return self._asking is item

    def dismiss_tip(self) -> None:
        """Put the tip away until the pointer or the focus moves."""
        self._tip_dismissed = True
        self.tip.hide()

    def forget(self, gone: Item) -> None:
        if self.hovered and gone in self.hovered.lineage():
            self.hovered = None
        if self._asking and gone in self._asking.lineage():
            self._asking = None
        if self.focused and gone in self.focused.lineage():
            self._lose_focus(self.focused)
        if self.pointed and gone in self.pointed.lineage():
            self.tip.hide()
        self.refresh_soon()

    def refresh_soon(self) -> None:
        """The table has changed under a still pointer; look again once all the changes are in."""
        self._timer.start()

    def catch_up(self) -> None:
        """All the changes are in. Looking again before the frame is painted saves a second frame."""
        if self._timer.isActive():
            self.refresh()

    def refresh(self) -> None:
        self._timer.stop()
        if self.focused and not self.focused.isVisible():
            self._lose_focus(self.focused)
        self._hover()
        self._point(afresh=True)

    def tab(self, forwards: bool) -> bool:
        """Focus the next spot that can be chosen; False if there is none."""
        if forwards and self._asking and (answer := self.first_answer(self._asking)):
            self.set_focus(answer)
            return True
        spots = self._stage.spots()
        if self.focused in spots:
            here = spots.index(self.focused)
            start = here + 1 if forwards else here
        else:
            start = self._lost_focus[0] if self._lost_focus else 0
        ring = spots[start:] + spots[:start]
        for spot in ring if forwards else reversed(ring):
            if spot.tab_stop and not self.covered(spot):
                self.set_focus(spot)
                return True
        return False

    def step(self, x: int, y: int) -> None:
        """Focus the nearest spot in a direction."""
        spots = [spot for spot in self._stage.spots() if spot is not self.focused]
        if self.focused:
            here = self.focused.stage_rect.center()
        elif self._lost_focus:
            here = self._lost_focus[1]
        else:
            if not self.tab(True):
                self.set_focus(next(iter(self.within_reach()), None))
            return
        ahead = []
        for spot in spots:
            way = spot.stage_rect.center() - here
            along = way.x() * x + way.y() * y
            aside = abs(way.x() * y + way.y() * x)
            if along > 1:
                ahead.append((along + 2.5 * aside, spot))
        for _, spot in sorted(ahead, key=lambda pair: pair[0]):
            if not self.covered(spot):
                self.set_focus(spot)
                return

    def first_answer(self, item: Item) -> Spot[Any] | None:
        """What glows comes before buttons."""
        answers = [part for part in item.walk() if isinstance(part, Spot) and part.can_choose]
        answers.sort(key=lambda spot: not spot.glows)
        return next((spot for spot in answers if not self.covered(spot)), None)

    def within_reach(self) -> list[Spot[Any]]:
        """The visible spots, but for those under a sheet or the like."""
        items = list(self._stage.root.walk())
        covers = [item.stage_rect for item in items if item.floats and item.solid]

        def is_hidden(spot: Spot[Any]) -> bool:
            return any(cover.contains(spot.stage_rect.center()) for cover in covers) and self.covered(spot)

        return [item for item in items if isinstance(item, Spot) and not is_hidden(item)]

    def covered(self, spot: Spot[Any]) -> bool:
        top = self._stage.item_at(spot.stage_rect.center())
        return top is not None and any(item.floats and item not in spot.lineage() for item in top.lineage())

    def _lose_focus(self, spot: Spot[Any]) -> None:
        # The focus does not jump by itself, or a second Enter would choose something unseen.
        spots = self._stage.spots()
        self._lost_focus = (spots.index(spot) if spot in spots else 0, spot.stage_rect.center())
        self.focused = None
        self._tell(spot)

    def _hover(self) -> None:
        old = self.hovered
        self.hovered = item = None if self._pointer is None else self._stage.item_at(self._pointer)
        if item is not old:
            if old:
                old.on_hover(None)
            self._tell(old, item)
        if item and self._pointer is not None:
            item.on_hover(item.to_stage().inverted()[0].map(self._pointer))
        hand = isinstance(item, Spot) and item.tab_stop
        self._stage.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor
        )

    def _tell(self, *items: Item | None) -> None:
        for item in items:
            if isinstance(item, Spot):
                item.set_attention(hovered=item is self.hovered, focused=item is self.focused)

    def _point(self, *, afresh: bool) -> None:
        item = self.focused if self._by_keyboard else self.hovered
        spot = item if isinstance(item, Spot) else None
        changed = spot is not self.pointed
        if self.pointed is None:
            self._stage_name = self._stage.accessibleName()
        if changed:
            self.pointed = spot
            self._stage.pointed.emit(spot)
        shown = not self._tip_dismissed
        if not (spot and shown):
            self.tip.hide()
        elif changed or afresh:
            self.tip.present(spot.tip(), spot.row.offer, spot.tip_avoids(), self._stage.overlay.rect)
        if changed or afresh:
            self._stage.setAccessibleName(str(spot.row.name) if spot else self._stage_name)
            self._stage.setAccessibleDescription(
                describe(self.tip.tip, spot.row.offer, spot.row.name) if spot and shown else ""
            )

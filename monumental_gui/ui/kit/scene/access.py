"""Shows a stage's spots to screen readers, each with its name, its tip and its place."""

from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QAccessible, QAccessibleInterface, QAccessibleObject
from PySide6.QtWidgets import QAccessibleWidget

from monumental_gui.ui.kit.scene.spot import Spot
from monumental_gui.ui.kit.scene.stage import Stage
from monumental_gui.ui.kit.scene.tips import describe

_of = QAccessible.queryAccessibleInterface


class _StageInterface(QAccessibleWidget):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, QAccessible.Role.Pane)
        self._stage = stage

    def childCount(self) -> int:
        return len(self._stage.attention.within_reach())

    def child(self, index: int) -> Any:
        spots = self._stage.attention.within_reach()
        return _of(spots[index]) if 0 <= index < len(spots) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        spots = self._stage.attention.within_reach()
        return spots.index(spot) if isinstance(spot := child.object(), Spot) and spot in spots else -1


class _SpotInterface(QAccessibleObject):
    def __init__(self, spot: Spot[Any]) -> None:
        super().__init__(spot)
        self._spot = spot

    def parent(self) -> Any:
        return _of(stage) if (stage := self._spot.stage) else None

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> Any:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def role(self) -> QAccessible.Role:
        spot = self._spot
        return QAccessible.Role.Button if spot.tab_stop or spot.row.offer else QAccessible.Role.Graphic

    def text(self, kind: QAccessible.Text) -> str:
        spot = self._spot
        if kind == QAccessible.Text.Description:
            return describe(spot.tip(), spot.row.offer, spot.row.name)
        return str(spot.row.name) if kind == QAccessible.Text.Name else ""

    def state(self) -> QAccessible.State:
        spot = self._spot
        state = QAccessible.State()
        state.focusable = True
        state.focused = spot.focused
        state.disabled = spot.row.offer is not None and not spot.can_choose
        return state

    def rect(self) -> QRect:
        if (stage := self._spot.stage) is None:
            return QRect()
        place = stage.viewportTransform().mapRect(self._spot.stage_rect).toRect()
        return QRect(stage.viewport().mapToGlobal(place.topLeft()), place.size())


def _interface_for(class_name: str, thing: QObject) -> QAccessibleInterface | None:
    if isinstance(thing, Stage):
        return _StageInterface(thing)
    return _SpotInterface(thing) if isinstance(thing, Spot) else None


@cache
def expose_spots() -> None:
    QAccessible.installFactory(_interface_for)

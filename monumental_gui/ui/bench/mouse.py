"""A player who knows no rules, and moves a mouse to whatever glows."""

from itertools import product
from random import Random
from typing import Any

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import Spot
from monumental_gui.ui.table.screen import TableScreen

_SHARES = (0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95)
_LEFT = Qt.MouseButton.LeftButton
_NONE = Qt.MouseButton.NoButton
# Taken less often than the rest, or a game would be all idle walks and empty turns.
_IDLE = ("piece:", "explorer:", "end-turn")
_BUTTONS = ("progress", "end-turn", "next")


def _is_a_move(spot: Spot[Any]) -> bool:
    offer = spot.row.offer
    return bool(spot.row.key in _BUTTONS or offer.leads_on or not callable(offer.choices[0]))


class Mouse:
    def __init__(self, screen: TableScreen, seed: int) -> None:
        self._screen = screen
        self._dice = Random(seed)
        self._point = QPointF()

    def aim(self) -> None:
        """Moves to the next thing to click."""
        # By way of the corner: a second press on the very spot may be taken for a double click.
        self._point = QPointF()
        self.click()
        self._point = self._uncovered(self._pick())
        self._send(QEvent.Type.MouseMove, _NONE, _NONE)

    def click(self) -> None:
        self._send(QEvent.Type.MouseButtonPress, _LEFT, _LEFT)
        self._send(QEvent.Type.MouseButtonRelease, _LEFT, _NONE)

    def _pick(self) -> Spot[Any]:
        screen = self._screen
        if screen.session.curtained:
            return screen.curtain
        spots = [item for item in screen.table.walk() if isinstance(item, Spot)]
        spots += filter(None, map(screen.spot, _BUTTONS))
        spots = [spot for spot in spots if spot.can_choose and _is_a_move(spot)]
        # What a sheet or the tray offers comes first, since it may lie over the rest.
        spots = [spot for spot in spots if any(item.floats for item in spot.lineage())] or spots
        weights = [1 if str(spot.row.key).startswith(_IDLE) else 12 for spot in spots]
        return self._dice.choices(spots, weights)[0]

    def _uncovered(self, spot: Spot[Any]) -> QPointF:
        rect = spot.stage_rect
        points = (
            rect.topLeft() + QPointF(rect.width() * x, rect.height() * y)
            for x, y in product(_SHARES, _SHARES)
        )
        point = next((point for point in points if self._screen.item_at(point) is spot), rect.center())
        return self._screen.viewportTransform().map(point)

    def _send(self, kind: QEvent.Type, button: Qt.MouseButton, held: Qt.MouseButton) -> None:
        view = self._screen.viewport()
        plain = Qt.KeyboardModifier.NoModifier
        event = QMouseEvent(kind, self._point, view.mapToGlobal(self._point), button, held, plain)
        QApplication.sendEvent(view, event)

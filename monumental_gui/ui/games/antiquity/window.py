"""Monuments: Wonders of Antiquity, as the window's screens see it.

The set-up screen loads this file, so the table and the preview are imported on first use.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from monumental_gui import catalog, starting
from monumental_gui.ui.kit import LogRow, RowModel, tr
from monumental_gui.ui.table.contract import GameTable, GameWindow

if TYPE_CHECKING:
    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from monumental_gui.content import Content
    from monumental_gui.engine import Setup
    from monumental_gui.games.antiquity import AntiquityGame

# The sign on each city's coins.
_COINS = ("mdi6.owl", "mdi6.white-balance-sunny", "fa6s.horse-head", "mdi6.lightning-bolt")


class AntiquityWindow(GameWindow):
    backdrop = "wonders/pharos"

    def solo(self) -> tuple[str, ...]:
        return catalog.HUMAN.id, "easy"

    def table(self, game: AntiquityGame, log: RowModel[LogRow]) -> GameTable[AntiquityGame]:
        from monumental_gui.ui.games.antiquity.table import AntiquityTable

        return AntiquityTable(game, log)

    def emblem(self, game: AntiquityGame, seat: int) -> tuple[str, str]:
        return _COINS[seat], self.seat_name(seat)

    def seat_name(self, seat: int) -> str:
        return (tr("Athens"), tr("Rhodes"), tr("Carthage"), tr("Olympia"))[seat]

    def draw_preview(self, painter: QPainter, rect: QRectF, setup: Setup, content: Content) -> None:
        from monumental_gui.ui.games.antiquity.faces import draw_gallery

        draw_gallery(painter, rect, list(starting.deal(setup, content).rules.monuments.values()))


WINDOW = AntiquityWindow()

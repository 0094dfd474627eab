"""What each of one seat's turns yielded."""

from collections.abc import Mapping
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.match import TurnSummary
from monumental_gui.ui.kit import Chip, centred, draw_chips, draw_disc, draw_panel, draw_text, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.charts.chart import Chart
from monumental_gui.ui.table.contract import ResourceLook

_LEGEND = 176
_WIDTH = 0.66
_LEAST_TURNS = 6


class Block(NamedTuple):
    """One resource in the stack of one turn."""

    x: int
    base: int
    amount: int
    resource: str


def _ground(look: ResourceLook) -> str:
    """Its colour as a chip has it, so that a figure can be read on it."""
    return theme.readable(look.icon.colour, theme.ink_on(look.icon.colour))


class ResourceChart(Chart[TurnSummary]):
    seat = 0

    def __init__(self, overlay: Overlay) -> None:
        super().__init__(overlay, tr("Resources per turn"))
        self.looks: Mapping[str, ResourceLook] = {}
        self.blocks: list[Block] = []
        self._item = pg.BarGraphItem(x=[0], y0=[0], height=[0], width=_WIDTH, pen=theme.PANEL)
        self.addItem(self._item)

    def dress(self) -> None:
        super().dress()
        self.plotItem.layout.setContentsMargins(0, self.overlay.px(6), self.overlay.px(_LEGEND), 0)

    def stops(self) -> dict[int, float]:
        own = (index for index, turn in enumerate(self.turns) if turn.seat == self.seat)
        return {turn: x for x, turn in enumerate(own)}

    @property
    def own_turn(self) -> int | None:
        """The seat's last turn up to the one that is pointed at."""
        return max((turn for turn in self.stops() if turn <= self.at), default=None)

    def plot_data(self) -> None:
        stops = self.stops()
        self.blocks = []
        for turn, x in stops.items():
            base = 0
            for resource in self.looks:
                if (amount := self.turns[turn].gains.get(resource, 0)) > 0:
                    self.blocks.append(Block(int(x), base, amount, resource))
                    base += amount
        self._item.setVisible(bool(self.blocks))
        if blocks := self.blocks:
            self._item.setOpts(
                x=[block.x for block in blocks],
                y0=[block.base for block in blocks],
                height=[block.amount for block in blocks],
                brushes=[_ground(self.looks[block.resource]) for block in blocks],
            )
        most = max((block.base + block.amount for block in self.blocks), default=0)
        self.set_axes(0, most, {self.turns[turn].round: x for turn, x in stops.items()})
        self.view.setXRange(-0.5, max(_LEAST_TURNS, len(stops)) - 0.5, padding=0)
        self.viewport().update()

    def annotate(self, painter: QPainter, room: QRectF) -> None:
        for block in self.blocks:
            box = QRectF(
                self.place_of(block.x - _WIDTH / 2, block.base + block.amount),
                self.place_of(block.x + _WIDTH / 2, block.base),
            )
            glyph = self.looks[block.resource].icon.glyph
            colour = _ground(self.looks[block.resource])
            if box.height() >= 15 and box.width() >= 36:
                line = centred(box.center(), box.width(), min(18, box.height()))
                draw_chips(painter, [Chip(glyph, colour, block.amount)], line, "centre")
            else:
                draw_disc(painter, glyph, centred(box.center(), min(16, box.height(), box.width())), colour)
        turn = self.own_turn
        if turn is not None:
            x = self.stops()[turn]
            left, right = (self.place_of(x + side, 0).x() for side in (-0.46, 0.46))
            column = QRectF(left, room.top(), right - left, room.height())
            draw_panel(painter, column, theme.faded(theme.WHITE, 0.07), 6)
        self._draw_legend(painter, room, {} if turn is None else self.turns[turn].gains)

    def _draw_legend(self, painter: QPainter, room: QRectF, gains: Mapping[str, int]) -> None:
        """In the order of the stacks, with the figures of the marked one."""
        used = {block.resource for block in self.blocks}
        top = room.top()
        for resource in sorted(used, key=list(self.looks).index, reverse=True):
            look = self.looks[resource]
            disc = centred(QPointF(room.right() + 20, top + 14), 22)
            draw_disc(painter, look.icon.glyph, disc, look.icon.colour)
            line = QRectF(room.right() + 36, top, _LEGEND - 44, 28)
            draw_text(painter, look.name, line.adjusted(0, 0, -22, 0), 14, elide=True)
            draw_text(
                painter, str(gains.get(resource, "")), line, 15, theme.ACCENT, weight=700, align="right"
            )
            top += min(30, room.height() / len(used))
        if not used:
            draw_text(painter, tr("This seat has gained nothing yet."), room, 15, theme.MUTED, align="centre")

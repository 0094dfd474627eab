"""What is on the map only while a scene plays."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from monumental_gui.ui.games.monumental.map.marker_spot import draw_marker
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.kit import Chip, Item, draw_chips, draw_outline, draw_panel, theme
from monumental_gui.ui.kit.paint.chips import chip_width

_CHIP = 20
_PAD = 6


class Double(Item):
    """Stands in for a marker, or for some of its figures."""

    floats = True

    def __init__(self, row: MarkerRow) -> None:
        super().__init__()
        self.row = row

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_marker(painter, self.row, rect, self.row.number)


class TokenFace(Item):
    """A beaten token's other side: a reward to a line."""

    floats = True

    def __init__(self, rewards: Sequence[Sequence[Chip]]) -> None:
        super().__init__()
        self._rewards = rewards

    def size(self) -> QSizeF:
        widths = (sum(chip_width(chip, _CHIP) + 3 for chip in reward) for reward in self._rewards)
        return QSizeF(max(widths, default=0) + 2 * _PAD, (_CHIP + 3) * len(self._rewards) - 3 + 2 * _PAD)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PARCHMENT, 14, border=theme.INK, shadow=True)
        for line, reward in enumerate(self._rewards):
            draw_chips(painter, reward, QRectF(0, _PAD + (_CHIP + 3) * line, rect.width(), _CHIP), "centre")


class Ripple(Item):
    """A tile's outline, to spread over the ground from its middle."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        outline = Grid(rect.width()).outline(2).translated(rect.center())
        painter.fillPath(outline, theme.faded(self._colour, 0.35))
        draw_outline(painter, outline, theme.mix(self._colour, theme.WHITE, 0.35), 4)


def pose(item: Item, about: QPointF, across: float, upright: float) -> None:
    """Show the item stretched about a point of its own."""
    stretch = QTransform.fromTranslate(about.x(), about.y()).scale(across, upright)
    item.setTransform(stretch.translate(-about.x(), -about.y()))


def foot_of(rect: QRectF) -> QPointF:
    return QPointF(rect.center().x(), rect.bottom())

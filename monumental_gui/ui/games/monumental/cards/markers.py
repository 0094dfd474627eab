"""What modules stand on the cards of the display and of the seat on show."""

from collections.abc import Iterable
from math import inf

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    Icon,
    Item,
    Layer,
    Row,
    RowModel,
    Spot,
    centred,
    draw_picture,
    draw_shadow,
    inset,
    theme,
)

_SIDE = 34
_SIDE_ON_A_LINE = 30
_LEAST_SIDE = 24
_GAP = 2
# Two yields take this much of the corner opposite.
_YIELDS = 79
# A card that is shown as a line has its price at the end.
_PRICE = 44


class CardMarkerRow(Row, frozen=True):
    """A medallion ringed in the icon's colour. `host` is the key of the card that it stands on."""

    host: str
    icon: Icon
    picture: str = ""


class CardMarkerSpot(Spot[CardMarkerRow]):
    radius = inf
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        glyph, colour = self.row.icon
        draw_shadow(painter, self.outline())
        painter.fillPath(self.outline(), theme.faded(colour, 1))
        draw_picture(painter, self.row.picture, inset(rect, 2.5), rect.height() / 2, fallback=glyph)


class CardMarkers(Item):
    """Markers on one card stand side by side, whichever modules they come from."""

    def __init__(self, *views: Item) -> None:
        super().__init__()
        self._views = views
        self.markers = RowModel[CardMarkerRow]()
        self._layer = self.add(Layer(self.markers, CardMarkerSpot, self._place_of))

    def present(self, markers: Iterable[CardMarkerRow]) -> None:
        """Those whose card is not on the table are left out."""
        self.markers.set_rows(marker for marker in markers if not self._card_place(marker.host).isEmpty())
        # The cards may have moved.
        self._layer.arrange()

    def _card_place(self, key: str) -> QRectF:
        for view in self._views:
            for item in view.walk(hidden=True):
                if isinstance(item, Spot) and item.row.key == key:
                    return self.to_stage().inverted()[0].mapRect(item.stage_rect)
        return QRectF()

    def _place_of(self, row: CardMarkerRow, index: int) -> QRectF:
        card = self._card_place(row.host)
        fellows = [other.key for other in self._layer.order if other.host == row.host]
        position = fellows.index(row.key)
        if card.width() > 2.5 * card.height():
            side = min(_SIDE_ON_A_LINE, card.height())
            right = card.right() - _PRICE - position * (side + _GAP)
            return centred(QPointF(right - side / 2, card.center().y()), side)
        beside_yields = card.width() - _YIELDS
        side = min(_SIDE, max(_LEAST_SIDE, beside_yields), (card.width() - 8 + _GAP) / len(fellows) - _GAP)
        # On a narrow card it shrinks and moves to the edge, rather than hide a yield.
        left = card.left() + max(0, min(4, beside_yields - side))
        return QRectF(left + position * (side + _GAP), card.top() + 19, side, side)

"""How a marker looks: up to a few figures in a file, and then a count."""

from collections.abc import Hashable
from functools import lru_cache
from math import inf

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.ui.games.monumental.map import figures
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.kit import Spot, centred, draw_disc, draw_panel, draw_text, theme

# From one figure of a file to the next, as a share of its width; and how far every other one stands back.
_STEP = 0.68
_STAGGER = 0.1
_COUNT = QSizeF(23, 14)


class MarkerSpot(Spot[MarkerRow]):
    lift = 0.0
    margin = 4.0
    radius = 6.0
    # Its figures do, each along its own outline.
    glows = False

    def __init__(self, row: MarkerRow) -> None:
        super().__init__(row)
        self.solid = not row.passive
        self._on_the_way: dict[Hashable, int] = {}

    @property
    def arrived(self) -> int:
        """How many of its figures are seen to stand here."""
        return max(0, self.row.number - sum(self._on_the_way.values()))

    def wait_for(self, party: Hashable, figures: int) -> None:
        """Leave out so many figures, which are still on their way. With 0 they have arrived."""
        if self._on_the_way.pop(party, 0) != figures:
            self.update()
        if figures:
            self._on_the_way[party] = figures

    def row_changed(self, old: MarkerRow) -> None:
        self.solid = not self.row.passive

    def drawn_of(self, row: MarkerRow) -> Hashable:
        choosable = bool(row.offer and row.offer.is_open)
        return (
            row.icon,
            row.number,
            row.picture,
            row.figure,
            row.most_drawn,
            row.badge,
            row.planned,
            choosable,
        )

    def likeness(self) -> Hashable:
        return self.drawn_of(self.row), self.arrived, self.hovered and self.can_choose

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rim = self.row.rim
        if self.can_choose:
            rim = theme.WHITE if self.hovered else theme.GLOW
        draw_marker(painter, self.row, rect, self.arrived, rim)


def natural_size(row: MarkerRow) -> QSizeF:
    """The room that it takes where there is no crowd."""
    return _natural_size("" if row.picture else row.figure, min(row.number, row.most_drawn), row.size)


@lru_cache(256)
def _natural_size(figure: str, drawn: int, size: float) -> QSizeF:
    one = (figures.size_of(figure) if figure else figures.STANDEE) * size
    return QSizeF(one.width() * (1 + _STEP * (drawn - 1)), one.height() * (1 + _STAGGER * (drawn > 1)))


def draw_marker(painter: QPainter, row: MarkerRow, rect: QRectF, number: int, rim: str = "") -> None:
    """`number` of the row's figures. `rim` is the colour of a line around them."""
    if not number:
        return
    painter.save()
    if row.planned:
        painter.setOpacity(0.6)
    file = _file(rect, min(row.number, row.most_drawn), number)
    if row.figure and not row.picture:
        # One rim round them all, or each would hide its neighbour.
        for place in file if rim else ():
            figures.draw_rim(painter, row.figure, row.icon.colour, rim, place)
        for place in file:
            figures.draw_figure(painter, row.figure, row.icon.colour, place)
    else:
        for place in file:
            figures.draw_standee(painter, row.picture, row.icon, place, rim)
    painter.restore()
    if number > row.most_drawn:
        _draw_count(painter, number, row.icon.colour, rect)
    if row.badge:
        badge = centred(rect.bottomRight() + QPointF(-6, -6), 13)
        draw_disc(painter, row.badge, badge, theme.TABLE, border=rim or theme.PARCHMENT)


def _file(rect: QRectF, places: int, taken: int) -> list[QRectF]:
    """Where the figures stand, those at the back first."""
    width = rect.width() / (1 + _STEP * (places - 1))
    height = rect.height() / (1 + _STAGGER * (places > 1))
    file = [
        QRectF(rect.left() + _STEP * width * index, rect.bottom() - height, width, height).translated(
            0, -_STAGGER * height * (index % 2)
        )
        for index in range(min(places, taken))
    ]
    return sorted(file, key=QRectF.top)


def _draw_count(painter: QPainter, number: int, colour: str, rect: QRectF) -> None:
    pill = centred(QPointF(rect.center().x(), rect.bottom() - 4), _COUNT.width(), _COUNT.height())
    ink = theme.ink_on(colour)
    draw_panel(painter, pill, theme.readable(colour, ink), inf, border=ink, border_width=1)
    draw_text(painter, f"×{number}", pill, 12, ink, weight=700, align="centre", wrap=False)

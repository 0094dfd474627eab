"""How cards are painted, from the enlarged one in a tip to the sliver in a monument."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from monumental_gui.games.antiquity import SYMBOL_NAMES, CardId, Monument, Symbol
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.kit import (
    Text,
    centred,
    draw_disc,
    draw_glyph,
    draw_outline,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    inset,
    rounded,
    theme,
    tr,
)

# A card's width to its height.
SHAPE = 0.7
_WIDTH = 84
_BACK = "#27405c"


class MonumentCardFace(NamedTuple):
    card: CardId
    monument: str
    # Of its monument, and of the card itself: "Petra" and "Petra 7".
    name: Text
    title: Text
    number: int
    symbol: Symbol
    tint: str
    picture: str

    @property
    def spoken(self) -> str:
        return tr("{card}, {symbol}").format(card=self.title, symbol=SYMBOL_NAMES[self.symbol])


def face_of(rules: Ruleset, id: CardId) -> MonumentCardFace:
    card = rules.cards[id]
    monument = rules.monuments[card.monument]
    return MonumentCardFace(
        id,
        monument.id,
        monument.title,
        rules.card_title(id),
        card.number,
        card.symbol,
        looks.tint(monument),
        looks.picture(monument),
    )


def draw_card(
    painter: QPainter, rect: QRectF, face: MonumentCardFace, covered: float = 0, *, selected: bool = False
) -> None:
    """The number and the symbol run down the left edge. The name keeps out of the `covered` width."""
    unit = rect.width() / _WIDTH
    stock = theme.ACCENT if selected else theme.PARCHMENT
    draw_panel(painter, rect, stock, 7 * unit, shadow=True)
    inner = inset(rect, 3 * unit)
    plate = inner.adjusted(0, inner.height() - 29 * unit, 0, 0)
    draw_panel(painter, inner, face.tint, 5 * unit)
    draw_picture(painter, face.picture, inner.adjusted(0, 0, 0, -plate.height()), 5 * unit)
    if covered < rect.width() / 4:
        room = inset(plate, 2, 1).adjusted(0, 0, -max(0, covered - 5), 0)
        draw_text(painter, face.name, room, 12 * unit, theme.WHITE, weight=600, align="centre", elide=True)
    index = QRectF(rect.left(), rect.top(), 25 * unit, 47 * unit)
    draw_panel(painter, index, stock, 7 * unit)
    number = QRectF(index.left(), index.top() + 2 * unit, index.width(), 21 * unit)
    draw_text(painter, str(face.number), number, 20 * unit, theme.INK, weight=800, align="centre")
    glyph, colour = looks.SYMBOL_ICONS[face.symbol]
    draw_disc(
        painter, glyph, centred(QPointF(index.center().x(), index.top() + 34 * unit), 21 * unit), colour
    )


def draw_piled(
    painter: QPainter, rect: QRectF, face: MonumentCardFace, header: float, *, selected: bool = False
) -> None:
    """The number and the symbol run along the top edge, which is all that a pile shows."""
    stock = theme.ACCENT if selected else theme.PARCHMENT
    draw_panel(painter, rect, stock, 5, border=face.tint, border_width=1, shadow=True)
    draw_picture(painter, face.picture, rect.adjusted(2, header, -2, -2), 3)
    half = QRectF(rect.left(), rect.top() + 1, rect.width() / 2 - 4, header - 1)
    draw_text(painter, str(face.number), half, header * 0.85, theme.INK, weight=800, align="right")
    glyph, colour = looks.SYMBOL_ICONS[face.symbol]
    draw_disc(painter, glyph, centred(QPointF(rect.center().x() + 9, half.center().y()), header - 3), colour)


def draw_sliver(
    painter: QPainter, rect: QRectF, face: MonumentCardFace, stock: str = theme.PARCHMENT
) -> None:
    draw_panel(painter, rect, stock, 3)
    half = rect.height() / 2
    draw_text(
        painter, str(face.number), rect.adjusted(0, 1, 0, -half), 13, theme.INK, weight=800, align="centre"
    )
    glyph, colour = looks.SYMBOL_ICONS[face.symbol]
    draw_glyph(painter, glyph, rect.adjusted(1, half, -1, -2), colour)


def draw_back(painter: QPainter, rect: QRectF) -> None:
    unit = rect.width() / _WIDTH
    draw_panel(painter, rect, _BACK, 7 * unit, border=theme.PARCHMENT, border_width=2.5 * unit, shadow=True)
    draw_outline(painter, rounded(inset(rect, 7 * unit), 3 * unit), theme.ACCENT, unit)
    medal = centred(rect.center(), 50 * unit)
    for step in range(24):
        angle = step * math.tau / 24
        bead = medal.center() + QPointF(math.cos(angle), math.sin(angle)) * 29 * unit
        draw_panel(painter, centred(bead, 2.6 * unit), theme.ACCENT, math.inf)
    draw_panel(painter, medal, theme.TABLE, math.inf, border=theme.ACCENT, border_width=unit)
    draw_glyph(painter, "mdi6.pillar", inset(medal, 8 * unit), theme.ACCENT)


def draw_view(painter: QPainter, rect: QRectF, picture: str, name: Text) -> None:
    """A monument's picture, with its name across the foot."""
    draw_picture(painter, picture, rect, 7)
    shade = QLinearGradient(0, rect.bottom() - 36, 0, rect.bottom())
    for at, opacity in ((0, 0), (0.45, 0.78), (1, 0.92)):
        shade.setColorAt(at, theme.faded(theme.TABLE, opacity))
    painter.fillPath(rounded(rect, 6.5), shade)
    line = rect.adjusted(4, rect.height() - 21, -4, -2)
    draw_text(painter, name, line, 14, theme.WHITE, heading=True, align="centre", wrap=False, elide=True)


def draw_gallery(painter: QPainter, rect: QRectF, monuments: Sequence[Monument]) -> None:
    columns = math.ceil(math.sqrt(len(monuments)))
    for monument, place in zip(monuments, grid(rect, len(monuments), columns), strict=True):
        draw_view(painter, place, looks.picture(monument), monument.title)

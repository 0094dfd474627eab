"""Paints a whole card, small on the table or enlarged in a tip."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from monumental_gui.engine.words import Text
from monumental_gui.ui.games.monumental.cards.frames import CardLook, Ribbon, card_outline
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import (
    Chip,
    Icon,
    centred,
    draw_chips,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_shadow,
    draw_text,
    inset,
    measure_text,
    rounded,
    theme,
)
from monumental_gui.ui.kit.paint.chips import chips_width
from monumental_gui.ui.kit.paint.text import text_fits

ENLARGED = (218, 292)
RIBBON_HEIGHT = 13
SHADE = theme.faded(theme.TABLE, 0.66)
_ZOOM = 1.3
_RIM = 2.5
_CHIP = 17
_TEXT = 12
_TEXT_SHARE = 0.42
_TYPE_LINE = 16
# So few characters fit an enlarged card, which spares measuring them.
_SHORT_TEXT = 150
_WELCOME = "#1c6b3c"
_WARNING = "#a3261c"


def draw_enlarged(face: CardLook, painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(_ZOOM, _ZOOM)
    draw_card(painter, QRectF(QPointF(), rect.size() / _ZOOM), face, in_full=True)
    painter.restore()


def is_whole_when_enlarged(face: CardLook) -> bool:
    """Whether there is room for all of its text. Only a pack's can be too long."""
    if len(str(face.text)) < _SHORT_TEXT:
        return True
    body = _body(QRectF(0, 0, ENLARGED[0] / _ZOOM, ENLARGED[1] / _ZOOM), face)
    needed = measure_text(face.text, theme.MIN_TEXT, body.width() - 4, scaled=False)
    room = body.height() - _TYPE_LINE - _least_art(face, body.width()) - 4
    return needed.height() <= room and needed.width() <= body.width()


def draw_card(painter: QPainter, rect: QRectF, face: CardLook, *, in_full: bool = False) -> None:
    """`in_full` spells out its icons and its type. A text that is too long is whole only there."""
    body = _draw_frame(painter, rect, face)
    if in_full:
        _draw_type(painter, QRectF(body.left() + 6, body.bottom() - 17, body.width() - 12, 15), face)
        body.setBottom(body.bottom() - _TYPE_LINE)
    icons = None if in_full else resource_icons()
    art = _art_room(body, face, icons)
    painter.save()
    painter.setClipPath(_inner_outline(rect, face))
    # A picture keeps to whole pixels, and would leave a seam at the rim.
    draw_art(painter, inset(art, -1, 0), face)
    painter.restore()
    _draw_figures(painter, art, face)
    room = body.adjusted(2, art.height() + 1, -2, -1)
    draw_text(painter, face.text, room, _TEXT, theme.INK, align="centre", icons=icons, elide=True)


def draw_shade(painter: QPainter, rect: QRectF, face: CardLook) -> None:
    """Darkens a card that has been drawn, all but its words and its yield, which must keep their contrast."""
    art = _art_room(_body(rect, face), face, resource_icons())
    picture = QPainterPath()
    picture.addRect(art)
    line = _yield_line(art)
    line.setLeft(line.right() - chips_width(gains(face), _CHIP))
    painter.fillPath((picture & _inner_outline(rect, face)) - rounded(line, _CHIP), SHADE)


def _art_room(body: QRectF, face: CardLook, icons: Mapping[str, Icon] | None) -> QRectF:
    """What the text leaves, at the largest size at which it takes no more than its share."""
    if not face.text:
        return body
    share = _TEXT_SHARE * theme.scaled(100) / 100
    for size in range(theme.scaled(_TEXT), theme.MIN_TEXT - 1, -1):
        height = measure_text(face.text, size, body.width() - 4, icons=icons, scaled=False).height()
        if height <= body.height() * share:
            break
    return body.adjusted(0, 0, 0, -min(height + 4, body.height() - _least_art(face, body.width())))


def _least_art(face: CardLook, width: float) -> float:
    """The price stands beside the yield if there is room, and else below it."""
    height = _CHIP + 3 + (RIBBON_HEIGHT if face.ribbon else 0)
    crowded = chips_width([*face.costs, *gains(face)], _CHIP) + 6 > width
    return height + _CHIP if face.costs and crowded else height


def _inner_outline(rect: QRectF, face: CardLook) -> QPainterPath:
    return card_outline(inset(rect, _RIM), face.frame._replace(radius=face.frame.radius - 2))


def _name_band(rect: QRectF, face: CardLook) -> QRectF:
    band = QRectF(rect.left() + 5, rect.top() + 1, rect.width() - 10, 16 if rect.height() < 130 else 18)
    if not text_fits(face.name, band.size(), heading=True):
        band.setHeight(26)
    return band


def _body(rect: QRectF, face: CardLook) -> QRectF:
    body = inset(rect, _RIM)
    body.setTop(_name_band(rect, face).bottom())
    return body


def draw_art(painter: QPainter, rect: QRectF, face: CardLook, radius: float = 0) -> None:
    draw_picture(painter, face.picture, rect, radius)
    if face.glyph:
        side = min(rect.height() * 0.8, rect.width() * 0.6)
        draw_glyph(painter, face.glyph, centred(rect.center(), side), "#3a2a1c")


def draw_title(painter: QPainter, name: Text, rect: QRectF, colour: str, size: int = 12) -> None:
    """In capitals, or if those are too wide, in plain letters."""
    in_capitals = text_fits(name, rect.size(), heading=True)
    draw_text(painter, name, rect, size, colour, weight=700, heading=in_capitals, align="centre", elide=True)


def draw_ribbon(painter: QPainter, note: Ribbon, rect: QRectF) -> None:
    draw_panel(painter, rect, _WARNING if note.warns else _WELCOME, 0)
    room = inset(rect, 3, 0)
    draw_text(painter, note.brief, room, 11, theme.WHITE, weight=600, wrap=False, elide=True)


def gains(face: CardLook) -> list[Chip]:
    """The sign tells a yield from a price."""
    return [chip._replace(number=f"+{chip.number}") if face.yield_words else chip for chip in face.yields]


def _draw_frame(painter: QPainter, rect: QRectF, face: CardLook) -> QRectF:
    """With the name. Returns the room inside."""
    frame = face.frame
    outline = card_outline(rect, frame)
    draw_shadow(painter, outline)
    rim = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    rim.setColorAt(0.3, QColor(frame.colour))
    rim.setColorAt(1, QColor(face.metal or frame.colour))
    painter.fillPath(outline, rim)
    draw_title(painter, face.name, _name_band(rect, face), theme.ink_on(frame.colour), 13)
    body = _body(rect, face)
    painter.fillPath(card_outline(body, frame._replace(radius=frame.radius - 2)), QColor(theme.PARCHMENT))
    return body


def _yield_line(art: QRectF) -> QRectF:
    return QRectF(art.left() + 2, art.top() + 1, art.width() - 4, _CHIP)


def _draw_figures(painter: QPainter, art: QRectF, face: CardLook) -> None:
    """The yield at the picture's top right, and the price at its foot."""
    draw_chips(painter, gains(face), _yield_line(art), "right", border=theme.faded(theme.WHITE, 0.85))
    foot = art.bottom()
    if face.ribbon:
        foot -= RIBBON_HEIGHT
        draw_ribbon(painter, face.ribbon, QRectF(art.left(), foot, art.width(), RIBBON_HEIGHT))
    if face.costs:
        draw_price(painter, face.costs, QPointF(art.left(), foot))


def draw_price(painter: QPainter, costs: tuple[Chip, ...], corner: QPointF) -> None:
    """On a tag of card stock, whose lower left corner is given."""
    tag = QRectF(corner.x(), corner.y() - _CHIP - 3, chips_width(costs, _CHIP) + 5, _CHIP + 3)
    draw_panel(painter, tag, theme.PARCHMENT, _CHIP / 2 + 1)
    painter.fillRect(tag.adjusted(0, 0, -_CHIP / 2, 0), QColor(theme.PARCHMENT))
    painter.fillRect(tag.adjusted(0, _CHIP / 2, 0, 0), QColor(theme.PARCHMENT))
    draw_chips(painter, costs, QRectF(tag.left() + 2, tag.top() + 2, tag.width(), _CHIP))


def _draw_type(painter: QPainter, line: QRectF, face: CardLook) -> None:
    ink = theme.readable(face.frame.colour, theme.PARCHMENT)
    draw_text(painter, face.frame.title, line, 11, ink, weight=600)
    draw_text(painter, face.era, line, 11, ink, heading=True, align="right", wrap=False, elide=True)

"""Paints a whole card, small on the table or enlarged in a tip."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.games.monumental.cards.frames import CardLook, Ribbon, card_outline
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import (
    Chip,
    centred,
    draw_chips,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_shadow,
    draw_text,
    inset,
    measure_text,
    theme,
)
from monumental_gui.ui.kit.paint.chips import chips_width

ENLARGED = (218, 292)
RIBBON_HEIGHT = 13
_ZOOM = 1.3
_RIM = 2.5
_CHIP = 17
_LEAST_ART = _CHIP + 2
# Letters that are squeezed further look wrong.
_NARROWEST = 0.78
_WELCOME = "#1c6b3c"
_WARNING = "#a3261c"


def draw_enlarged(face: CardLook, painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(_ZOOM, _ZOOM)
    draw_card(painter, QRectF(QPointF(), rect.size() / _ZOOM), face, in_full=True)
    painter.restore()


def draw_card(painter: QPainter, rect: QRectF, face: CardLook, *, in_full: bool = False) -> None:
    """The picture takes whatever room the name and the text leave. `in_full` spells out icons and type."""
    body = _draw_frame(painter, rect, face)
    if in_full:
        _draw_type(painter, QRectF(body.left() + 6, body.bottom() - 17, body.width() - 12, 15), face)
        body.setBottom(body.bottom() - 16)
    icons = None if in_full else resource_icons()
    width = body.width() - 4
    size = 12
    text_height = measure_text(face.text, size, width, icons=icons).height()
    if text_height > body.height() * 0.42:
        size = theme.MIN_TEXT
        text_height = measure_text(face.text, size, width, icons=icons, scaled=False).height()
    if face.text:
        text_height = min(text_height + 4, body.height() - _LEAST_ART)
    art = body.adjusted(0, 0, 0, -text_height)
    painter.save()
    painter.setClipPath(card_outline(inset(rect, _RIM), face.frame._replace(radius=face.frame.radius - 2)))
    # A picture keeps to whole pixels, and would leave a seam at the rim.
    draw_art(painter, inset(art, -1, 0), face)
    painter.restore()
    _draw_figures(painter, art, face)
    room = QRectF(body.left() + 2, art.bottom() + 1, width, text_height - 2)
    draw_text(painter, face.text, room, size, theme.INK, align="centre", icons=icons)


def draw_art(painter: QPainter, rect: QRectF, face: CardLook, radius: float = 0) -> None:
    draw_picture(painter, face.picture, rect, radius)
    if face.glyph:
        side = min(rect.height() * 0.8, rect.width() * 0.6)
        draw_glyph(painter, face.glyph, centred(rect.center(), side), "#3a2a1c")


def draw_title(painter: QPainter, name: Text, rect: QRectF, colour: str, size: int = 12) -> None:
    """In capitals on one line, narrowed if need be."""
    needed = measure_text(name, theme.MIN_TEXT, heading=True, scaled=False).width() + 1
    squeeze = max(_NARROWEST, min(1, rect.width() / needed))
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(squeeze, 1)
    room = QRectF(0, 0, rect.width() / squeeze, rect.height())
    draw_text(painter, name, room, size, colour, heading=True, align="centre", elide=True)
    painter.restore()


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
    band = QRectF(rect.left() + 5, rect.top() + 1, rect.width() - 10, 16 if rect.height() < 130 else 18)
    if measure_text(face.name, 11, heading=True, scaled=False).width() * _NARROWEST > band.width() - 1:
        band.setHeight(26)
    draw_title(painter, face.name, band, theme.ink_on(frame.colour), 13)
    body = inset(rect, _RIM)
    body.setTop(band.bottom())
    painter.fillPath(card_outline(body, frame._replace(radius=frame.radius - 2)), QColor(theme.PARCHMENT))
    return body


def _draw_figures(painter: QPainter, art: QRectF, face: CardLook) -> None:
    """The yield at the picture's top right, and the price at its foot."""
    line = QRectF(art.left() + 2, art.top() + 1, art.width() - 4, _CHIP)
    draw_chips(painter, gains(face), line, "right", border=theme.faded(theme.WHITE, 0.85))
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

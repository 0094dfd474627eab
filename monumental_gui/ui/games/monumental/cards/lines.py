"""Paints a card as a line, where a whole one has no room. Its name and its yield always show."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.cards.painting import SHADE, draw_art, gains
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import draw_chips, draw_panel, draw_text, inset, measure_text, theme
from monumental_gui.ui.kit.paint.chips import chips_width
from monumental_gui.ui.kit.paint.text import text_fits

_CHIP = 15
_TALL_CHIP = 19
# From this height on, the text stands under the name.
_TWO_LINES = 27
# From this width on, there is room for the text.
_WITH_TEXT = 200
# A name that is cut shorter than this says less than its picture.
_LEAST_NAME = 50
_LONG_NAME = 70
_NAME = 13
_BESIDE_NAME = 12
_LEFT = 11
_RIGHT = 3
_DIM_INK = theme.readable(theme.LINE, theme.WELL)


def draw_line(
    painter: QPainter,
    rect: QRectF,
    face: CardLook,
    copies: int = 1,
    *,
    lit: bool = False,
    dimmed: bool = False,
) -> None:
    """On the panel's ground, with a stripe in the colour of its frame."""
    draw_panel(painter, rect, theme.RAISED if lit else theme.WELL, 5)
    draw_panel(painter, QRectF(rect.left(), rect.top(), 8, rect.height()), face.frame.colour, 4)
    room = rect.adjusted(_LEFT, 0, -_RIGHT, 0)
    picture = QRectF(rect.left() + 3, rect.top(), round(rect.height() * 1.3), rect.height())
    if face.picture and _can_spare(picture.width(), rect, face, copies):
        draw_art(painter, picture, face, 2)
        if dimmed:
            draw_panel(painter, picture, SHADE, 2)
        room.setLeft(picture.right() + 6)
    _draw_chips(painter, room, face)
    name = _counted(face.name, copies)
    bright = _DIM_INK if dimmed else theme.PARCHMENT
    if not face.text or rect.width() < _WITH_TEXT:
        draw_text(painter, name, room, 13, bright, weight=700, elide=True)
        return
    words = QRectF(room)
    text_height = _height_of(face.text, room.width())
    if rect.height() >= _TWO_LINES and text_height + _NAME <= room.height():
        title = room.adjusted(0, 0, 0, -max(text_height + 1, room.height() / 2 + 1))
        draw_text(painter, name, title, 14, bright, weight=700, wrap=False, elide=True)
        words.adjust(0, title.height(), 0, -1)
    else:
        title = room.adjusted(0, 0, -room.width() * 0.4, 0)
        words.setLeft(draw_text(painter, name, title, 12, bright, weight=700, elide=True).right() + 6)
    ink = _DIM_INK if dimmed else theme.mix(theme.MUTED, theme.WHITE, 0.35)
    draw_text(painter, face.text, words, 12, ink, icons=resource_icons(), elide=True)


def _can_spare(width: float, rect: QRectF, face: CardLook, copies: int) -> bool:
    """The words come first."""
    left = rect.width() - width
    if rect.width() < _WITH_TEXT:
        return least_width(face, copies) <= left
    return least_width(face, copies) <= left and least_height(face, copies, left) <= rect.height()


def least_height(face: CardLook, copies: int, width: float, narrowing: float = 1) -> int:
    """Of a line so wide that shows the whole text: beside the name, perhaps narrowed, or under it."""
    if not face.text:
        return 0
    beside = _height_of(face.text, (width - least_width(face, copies) - _BESIDE_NAME) / narrowing)
    chips = [*gains(face), *face.costs]
    under = _height_of(face.text, width - _LEFT - _RIGHT - chips_width(chips, _TALL_CHIP) - 2)
    return ceil(min(beside, max(_NAME + under, _TWO_LINES)))


def least_width(face: CardLook, copies: int) -> float:
    """Of a line that shows the whole name, and the chips."""
    name = measure_text(_counted(face.name, copies), theme.MIN_TEXT, weight=700, scaled=False)
    return name.width() + chips_width([*gains(face), *face.costs], _CHIP) + 18


def draw_tab(painter: QPainter, rect: QRectF, face: CardLook, copies: int = 1) -> None:
    """In the colour of its frame, as a card shows from beneath another."""
    colour = face.frame.colour
    draw_panel(painter, rect, colour, 5, border=theme.mix(colour, theme.WHITE, 0.3), border_width=1)
    room = rect.adjusted(5, 0, -1, 0)
    _draw_chips(painter, room, face._replace(costs=()))
    name = _counted(face.name, copies)
    if room.width() >= _LEAST_NAME or text_fits(name, room.size(), weight=600):
        draw_text(painter, name, room, 12, theme.ink_on(colour), weight=600, elide=True)
    elif room.width() >= room.height():
        draw_art(painter, inset(room, 0, 1), face, 2)


def _counted(name: Text, copies: int) -> Text:
    return message("{n}× {card}", n=copies, card=name) if copies > 1 else name


def _draw_chips(painter: QPainter, room: QRectF, face: CardLook) -> None:
    """Takes their width from the room."""
    if shown := [*gains(face), *face.costs]:
        beside_tall = room.width() - chips_width(shown, _TALL_CHIP)
        is_roomy = room.height() >= _TWO_LINES and beside_tall >= _LONG_NAME
        height = _TALL_CHIP if is_roomy else min(_CHIP, room.height())
        line = inset(room, 0, (room.height() - height) / 2)
        room.setRight(draw_chips(painter, shown, line, "right").left() - 2)


def _height_of(text: Text, width: float) -> float:
    return measure_text(text, theme.MIN_TEXT, width, icons=resource_icons(), scaled=False).height()

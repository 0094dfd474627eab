"""What a card is drawn from: its frame, its picture, its words and its chips."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from monumental_gui.engine.words import Text, message, message_in
from monumental_gui.ui.kit import Chip, rounded


class CardFrame(NamedTuple):
    """A type of card. Its corners tell it from the others where colour does not."""

    title: Text
    colour: str
    radius: float
    cut: bool = False


FRAMES = {
    "building": CardFrame(message("Building"), "#8a5428", 4),
    "knowledge": CardFrame(message_in("one card", "Knowledge"), "#22639c", 13),
    "wonder": CardFrame(message("Wonder"), "#d9a93c", 8, cut=True),
    "policy": CardFrame(message("Policy"), "#74469b", 9),
    "warlord": CardFrame(message("Warlord"), "#9c332b", 6, cut=True),
}


class Ribbon(NamedTuple):
    """A few words across a card, such as why its price has changed. The sentences are for its tip."""

    # "−1 Mulan"
    brief: Text
    sentences: tuple[Text, ...]
    warns: bool


class CardLook(NamedTuple):
    name: Text
    frame: CardFrame
    # An illustration, or a backdrop for the glyph.
    picture: str
    glyph: str = ""
    text: Text = ""
    yields: tuple[Chip, ...] = ()
    costs: tuple[Chip, ...] = ()
    # Its era's numeral, and the metal that the frame turns into towards the foot.
    era: str = ""
    metal: str = ""
    # The yields in words, for whoever cannot see the chips or does not know them yet.
    yield_words: Text = ""
    ribbon: Ribbon | None = None


def card_outline(rect: QRectF, frame: CardFrame) -> QPainterPath:
    if not frame.cut:
        return rounded(rect, frame.radius)
    cut = frame.radius
    left = rect.left()
    top = rect.top()
    right = rect.right()
    bottom = rect.bottom()
    corners = [
        *((left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)),
        *((right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)),
    ]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path

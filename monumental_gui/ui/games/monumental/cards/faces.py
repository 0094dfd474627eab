"""How a card looks, small on the table and enlarged in a tip."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from monumental_gui.engine.words import Text, listed, message, paragraph, sentence
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.resources import Bundle, words
from monumental_gui.ui.games.monumental.looks import chips, resource_icons
from monumental_gui.ui.kit import (
    Chip,
    Tip,
    centred,
    draw_chips,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_shadow,
    draw_text,
    has_art,
    inset,
    measure_text,
    rounded,
    theme,
    tr,
)

ENLARGED = (218, 292)
_ZOOM = 1.3
_LEAST_ART = 24
_METALS = {"classical": "#d98f4e", "medieval": "#79a06a", "renaissance": "#c0607f", "modern": "#b9c7d4"}


class CardFrame(NamedTuple):
    """A type of card. Its corners tell it from the others where colour does not."""

    title: Text
    colour: str
    radius: float
    cut: bool = False


FRAMES = {
    "building": CardFrame(message("Building"), "#8a5428", 5),
    "knowledge": CardFrame(message("Knowledge"), "#22639c", 13),
    "wonder": CardFrame(message("Wonder"), "#d9a93c", 9, cut=True),
    "policy": CardFrame(message("Policy"), "#74469b", 9),
    "warlord": CardFrame(message("Warlord"), "#9c332b", 7, cut=True),
}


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


_printed: WeakKeyDictionary[Ruleset, dict[str, CardLook]] = WeakKeyDictionary()


def face_of(rules: Ruleset, card: Card, costs: tuple[Bundle, ...] | None = None) -> CardLook:
    """With its printed costs, unless others are given."""
    faces = _printed.setdefault(rules, {})
    if card.id not in faces:
        faces[card.id] = _printed_face(rules, card)
    return faces[card.id] if costs is None else faces[card.id]._replace(costs=_cost_chips(costs))


def _cost_chips(costs: tuple[Bundle, ...]) -> tuple[Chip, ...]:
    return tuple(chip for cost in costs for chip in chips(cost))


def _printed_face(rules: Ruleset, card: Card) -> CardLook:
    era = rules.eras.get(card.era)
    backdrop = f"backdrops/{card.era or 'starting'}"
    backdrop = backdrop if has_art(backdrop) else "backdrops/classical"
    picture = f"{backdrop}-knowledge" if card.type in ("knowledge", "policy") else backdrop
    glyph = card.glyph
    portraits = (f"civilizations/{civ.id}" for civ in rules.civs if civ.warlord == card.id)
    if has_art(own := next(portraits, f"wonders/{card.id}")):
        picture = own
        glyph = ""
    return CardLook(
        card.title,
        FRAMES[card.type],
        picture,
        glyph,
        paragraph(card.text()),
        chips(card.yields),
        _cost_chips(printed_costs(card)),
        era.numeral if era else "",
        _METALS.get(card.era, ""),
        message("Yields {gains}.", gains=words(card.yields)) if card.yields else "",
    )


def printed_costs(card: Card) -> tuple[Bundle, ...]:
    if card.type == "wonder":
        return {"production": card.cost}, {"production": card.second_stage}
    if not card.cost:
        return ()
    return ({"science" if card.type == "knowledge" else "production": card.cost},)


class _Enlarged(Struct, frozen=True):
    """Equal for equal faces, as a `partial` is not, so that a card which has not changed is left alone."""

    face: CardLook

    def __call__(self, painter: QPainter, rect: QRectF) -> None:
        draw_enlarged(self.face, painter, rect)


def card_tip(face: CardLook, *lines: Text, pay: tuple[Chip, ...] = ()) -> Tip:
    shown = tuple(line for line in (face.yield_words, *lines) if line)
    label = tr("Pay") if pay else ""
    return Tip("", shown, pay, label, _Enlarged(face), ENLARGED, spoken(face))


def spoken(face: CardLook) -> Text:
    """What a screen reader says of the card."""
    title = message("{card}, {type}.", card=face.name, type=face.frame.title)
    yields = face.yield_words or paragraph(sentence(chip.words) for chip in face.yields if chip.words)
    return paragraph([title, _cost_in_words(face), yields, face.text])


def _cost_in_words(face: CardLook) -> Text:
    costs = [chip.words for chip in face.costs]
    if face.frame == FRAMES["wonder"] and len(costs) == 2:
        return message("Costs {first} to start and {second} to complete.", first=costs[0], second=costs[1])
    return message("Costs {price}.", price=listed(costs)) if costs else ""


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


def draw_enlarged(face: CardLook, painter: QPainter, rect: QRectF) -> None:
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(_ZOOM, _ZOOM)
    draw_card(painter, QRectF(QPointF(), rect.size() / _ZOOM), face, in_words=True)
    painter.restore()


def draw_card(
    painter: QPainter, rect: QRectF, face: CardLook, *, footer: bool = True, in_words: bool = False
) -> None:
    """The picture takes whatever room the name and the text leave."""
    frame = face.frame
    icons = None if in_words else resource_icons()
    outline = card_outline(rect, frame)
    draw_shadow(painter, outline)
    rim = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    rim.setColorAt(0.3, QColor(frame.colour))
    rim.setColorAt(1, QColor(face.metal or frame.colour))
    painter.fillPath(outline, rim)
    band = QRectF(rect.left() + 5, rect.top() + 2, rect.width() - 10, 18)
    if measure_text(face.name, 11, heading=True).width() > band.width():
        band.setHeight(27)
    draw_text(
        painter, face.name, band, 13, theme.ink_on(frame.colour), heading=True, align="centre", elide=True
    )
    body = QRectF(rect.left() + 3, band.bottom(), rect.width() - 6, rect.bottom() - band.bottom() - 3)
    painter.fillPath(card_outline(body, frame._replace(radius=frame.radius - 2)), QColor(theme.PARCHMENT))
    if footer:
        _draw_footer(painter, QRectF(body.left() + 6, body.bottom() - 20, body.width() - 10, 17), face)
        body.setBottom(body.bottom() - 20)
    width = body.width() - 6
    text_height = measure_text(face.text, 12, width, icons=icons).height()
    if text_height > body.height() * 0.48:
        text_height = max(body.height() * 0.48, measure_text(face.text, 11, width, icons=icons).height())
    if face.text:
        text_height += 4
    text_height = min(text_height, body.height() - _LEAST_ART)
    art = QRectF(body.left(), body.top(), body.width(), body.height() - text_height)
    _draw_art(painter, art, face, closes=not (footer or face.text))
    room = QRectF(body.left() + 3, art.bottom() + 2, width, text_height - 3)
    draw_text(painter, face.text, room, 12, theme.INK, align="centre", icons=icons)


def _draw_art(painter: QPainter, art: QRectF, face: CardLook, *, closes: bool) -> None:
    draw_picture(painter, face.picture, art, 3 if closes else 1)
    if face.glyph:
        side = min(art.height() * 0.8, art.width() * 0.52)
        draw_glyph(
            painter, face.glyph, centred(art.center() + QPointF(0, art.height() * 0.04), side), "#3a2a1c"
        )
    height = 19 if len(face.yields) < 3 else 16
    draw_chips(painter, face.yields, QRectF(art.left() + 2, art.top() + 2, art.width() - 4, height), "right")
    if face.era:
        tab = QRectF(art.left() + 2, art.top() + 2, 19, 15)
        draw_panel(painter, tab, theme.faded(theme.INK, 0.8), 4)
        draw_text(
            painter, face.era, tab, 11, theme.PARCHMENT, heading=True, align="centre", wrap=False, elide=True
        )


def _draw_footer(painter: QPainter, line: QRectF, face: CardLook) -> None:
    taken = draw_chips(painter, face.costs, line, "right")
    room = QRectF(line.left() - 2, line.top(), line.width() - taken.width() + 2, line.height())
    title = face.frame.title
    # The frame says it too, so the word gives way to a long price.
    if measure_text(title, 11, weight=600).width() <= room.width():
        draw_text(painter, title, room, 11, theme.readable(face.frame.colour, theme.PARCHMENT), weight=600)


def draw_tab(painter: QPainter, rect: QRectF, face: CardLook, copies: int = 1) -> None:
    """A card reduced to a strip: its name and yield, or only its glyph where room is short."""
    colour = face.frame.colour
    ink = theme.ink_on(colour)
    draw_panel(painter, rect, colour, 5, border=theme.mix(colour, theme.WHITE, 0.3), border_width=1)
    room = inset(rect, 4, 1)
    name = message("{n}× {card}", n=copies, card=face.name) if copies > 1 else face.name
    needed = measure_text(name, 11, weight=600).width()
    yields = QRectF(room.left(), rect.center().y() - 8, room.width() + 2, 16)
    if face.yields and needed + 33 * len(face.yields) <= room.width():
        room.setRight(draw_chips(painter, face.yields, yields, "right").left())
    if name and (needed <= room.width() or room.height() > 24):
        draw_text(painter, name, room, 12, ink, weight=600, elide=True)
    elif room.width() > 10:
        draw_glyph(painter, face.glyph or "pieces/wonder", inset(room, 0, 1), ink)

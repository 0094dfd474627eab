"""A Hero's card: upright while the row has room, and on its side when it is crowded."""

from collections.abc import Iterable
from functools import reduce

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.painting import draw_art, draw_card, draw_title
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.looks import chips, resource_icons
from monumental_gui.ui.kit import Chip, draw_chips, draw_panel, draw_text, inset, measure_text, rounded, theme

FRAME = CardFrame(message("Hero"), "#7b4ea8", 10)
_NAME = 15
# From this width on, a card on its side has room for a portrait beside its text.
_WIDE = 200


class HeroRow(CardRow, frozen=True, kw_only=True):
    # Its places without their terms, for a card too small for those.
    brief: Text


def _lines(paragraphs: Iterable[Text]) -> Text:
    return reduce(lambda first, then: message("{first}\n{then}", first=first, then=then), paragraphs)


def face_of(hero: Hero, era: str) -> CardLook:
    """`era` is the numeral."""
    attack = Chip("mdi6.sword", theme.INK, hero.attack, message("Attack {n}", n=hero.attack))
    return CardLook(
        hero.title,
        FRAME,
        f"heroes/{hero.id}",
        text=_lines(hero.text()),
        yields=(attack,) if hero.attack else (),
        costs=chips({"gold": hero.price}),
        era=era,
    )


def brief_of(hero: Hero) -> Text:
    return _lines(hero.text(with_terms=False))


class HeroSpot(CardSpot[HeroRow]):
    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() > rect.width():
            text = self._text_for(QRectF(0, 0, rect.width() - 9, rect.height() * 0.56))
            draw_card(painter, rect, self.row.face._replace(text=text))
        else:
            self._draw_on_its_side(painter, rect)

    def _text_for(self, room: QRectF) -> Text:
        whole = self.row.face.text
        needed = measure_text(whole, theme.MIN_TEXT, room.width(), icons=resource_icons(), scaled=False)
        return whole if needed.height() <= room.height() + 1 else self.row.brief

    def _draw_on_its_side(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        draw_panel(painter, rect, FRAME.colour, FRAME.radius, shadow=True)
        inner = inset(rect, 2)
        width = min(inner.height() * 0.55, rect.width() * 0.3) if rect.width() > _WIDE else 0
        words = inner.adjusted(width, _NAME, 0, 0)
        painter.save()
        painter.setClipPath(rounded(inner, FRAME.radius - 2))
        painter.fillRect(words, QColor(theme.PARCHMENT))
        if width:
            draw_art(painter, QRectF(inner.left(), inner.top(), width, inner.height()), face)
        painter.restore()
        name = QRectF(words.left() + 2, rect.top() + 1, words.width() - 5, _NAME)
        name.setLeft(draw_chips(painter, face.costs, name).right() + 1)
        if width:
            name.setRight(draw_chips(painter, face.yields, name, "right").left())
        draw_title(painter, face.name, name, theme.WHITE)
        room = inset(words, 3, 0)
        draw_text(painter, self._text_for(room), room, 14, theme.INK, icons=resource_icons(), elide=True)

"""A Hero's card: upright while the row has room, and on its side when it is crowded."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.painting import draw_art, draw_card, draw_price, draw_title
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.looks import chips, resource_icons
from monumental_gui.ui.kit import Chip, draw_chips, draw_panel, draw_text, inset, measure_text, rounded, theme

FRAME = CardFrame(message("Hero"), "#7b4ea8", 10)
_NAME = 15


class HeroRow(CardRow, frozen=True, kw_only=True):
    # What it does, for a card too small to say where it stays as well.
    brief: Text


def face_of(hero: Hero, era: str) -> CardLook:
    """`era` is the numeral."""
    attack = Chip("mdi6.sword", theme.INK, hero.attack, message("Attack {n}", n=hero.attack))
    return CardLook(
        hero.title,
        FRAME,
        f"heroes/{hero.id}",
        text=paragraph(hero.text()),
        yields=(attack,) if hero.attack else (),
        costs=chips({"gold": hero.price}),
        era=era,
    )


def brief_of(hero: Hero) -> Text:
    """A Hero with no effect in force is hired for what its leaving gives."""
    return paragraph(hero.text()[: -len(hero.posts)] or hero.text()[:1])


class HeroSpot(CardSpot[HeroRow]):
    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() > rect.width():
            draw_card(painter, rect, self.row.face)
        else:
            self._draw_on_its_side(painter, rect)

    def _draw_on_its_side(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        draw_panel(painter, rect, FRAME.colour, FRAME.radius, shadow=True)
        inner = inset(rect, 2)
        portrait = QRectF(inner.left(), inner.top(), min(rect.width() * 0.33, 70), inner.height())
        words = inner.adjusted(portrait.width(), _NAME - 1, 0, 0)
        painter.save()
        painter.setClipPath(rounded(inner, FRAME.radius - 2))
        painter.fillRect(words, QColor(theme.PARCHMENT))
        draw_art(painter, portrait, face)
        draw_price(painter, face.costs, portrait.bottomLeft())
        painter.restore()
        name = QRectF(words.left() + 2, rect.top() + 1, words.width() - 6, _NAME)
        if rect.width() > 200:
            name.setRight(draw_chips(painter, face.yields, name, "right").left())
        draw_title(painter, face.name, name, theme.WHITE)
        room = inset(words, 3, 1)
        icons = resource_icons()
        needed = measure_text(face.text, theme.MIN_TEXT, room.width(), icons=icons, scaled=False)
        text = face.text if needed.height() <= room.height() + 2 else self.row.brief
        draw_text(painter, text, room, 12, theme.INK, align="centre", icons=icons, elide=True)

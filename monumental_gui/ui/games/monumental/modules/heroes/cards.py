"""A Hero's card: upright while the row has room, and on its side when it is crowded."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.painting import draw_art, draw_title
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.looks import chips, resource_icons
from monumental_gui.ui.kit import Chip, draw_chips, draw_panel, draw_text, inset, measure_text, rounded, theme
from monumental_gui.ui.kit.paint.text import NARROWINGS

FRAME = CardFrame(message("Hero"), "#7b4ea8", 10)
_NAME = 15
_MARGIN = 3
# How far the spacing of lines may reach beyond their room.
_OVERHANG = 2
# From this width on, a card on its side has room for a portrait beside its text.
_WIDE = 200
_LEAST_PORTRAIT = 62
_THUMBNAIL = 36


class HeroRow(CardRow, frozen=True, kw_only=True):
    # A paragraph to a place: with its term, and without it for a card that is too small.
    places: tuple[Text, ...]
    brief: tuple[Text, ...]
    # The places alone, for a row so crowded that the rest is left to the tip.
    briefest: Text


def _one_under_another(paragraphs: Sequence[Text]) -> Text:
    return reduce(lambda first, then: message("{first}\n{then}", first=first, then=then), paragraphs)


def face_of(hero: Hero, era: str) -> CardLook:
    """`era` is the numeral."""
    attack = Chip("mdi6.sword", theme.INK, hero.attack, message("Attack {n}", n=hero.attack))
    return CardLook(
        hero.title,
        FRAME,
        hero.art("heroes"),
        text=_one_under_another(hero.text()),
        yields=(attack,) if hero.attack else (),
        costs=chips({"gold": hero.price}),
        era=era,
    )


class HeroSpot(CardSpot[HeroRow]):
    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        draw_panel(painter, rect, FRAME.colour, FRAME.radius, shadow=True)
        inner = inset(rect, 2)
        words = inner.adjusted(0, _NAME, 0, 0)
        name = QRectF(inner.left() + 1, rect.top() + 1.5, inner.width() - 2, _NAME)
        portrait = QRectF()
        if rect.height() > rect.width():
            most = words.height() - _LEAST_PORTRAIT
            needed = sum(_heights(self._paragraphs(words.width(), most), words.width()))
            portrait = words.adjusted(0, 0, 0, -min(needed + 10, most))
            words.setTop(portrait.bottom())
        elif rect.width() > _WIDE:
            width = min(inner.height() * 0.55, inner.width() * 0.3)
            portrait = QRectF(inner.left(), inner.top(), width, inner.height())
            words.setLeft(portrait.right())
            name.setLeft(portrait.right() + 1)
        paragraphs = self._paragraphs(words.width(), words.height())
        heights = _heights_within(paragraphs, words)
        if not heights:
            paragraphs, heights = (self.row.briefest,), [words.height()]
            if not portrait.isValid():
                portrait = QRectF(words.left(), words.top(), min(words.height(), _THUMBNAIL), words.height())
                words.setLeft(portrait.right())
        painter.save()
        painter.setClipPath(rounded(inner, FRAME.radius - 2))
        if portrait.isValid():
            draw_art(painter, portrait, face)
        _draw_places(painter, words, paragraphs, heights)
        painter.restore()
        name.setLeft(draw_chips(painter, face.costs, name).right())
        name.setRight(draw_chips(painter, face.yields, name, "right").left())
        draw_title(painter, face.name, name, theme.WHITE)

    def _paragraphs(self, width: float, height: float) -> tuple[Text, ...]:
        return self.row.places if sum(_heights(self.row.places, width)) <= height else self.row.brief


def _heights(paragraphs: Sequence[Text], width: float, narrowing: float = 1) -> list[float]:
    """At the least size of text."""
    room = (width - 2 * _MARGIN) / narrowing
    icons = resource_icons()
    return [measure_text(one, theme.MIN_TEXT, room, icons=icons, scaled=False).height() for one in paragraphs]


def _heights_within(paragraphs: Sequence[Text], room: QRectF) -> list[float]:
    """With the widest letters that fit. Empty if none do."""
    tries = (_heights(paragraphs, room.width(), narrowing) for narrowing in NARROWINGS)
    return next((heights for heights in tries if sum(heights) <= room.height() + _OVERHANG), [])


def _draw_places(
    painter: QPainter, rect: QRectF, paragraphs: Sequence[Text], heights: Sequence[float]
) -> None:
    """Each on a band of its own, so that they read as a choice."""
    stretch = rect.height() / sum(heights)
    size = 14 if stretch > 2 else theme.MIN_TEXT
    top = rect.top()
    for index, (text, height) in enumerate(zip(paragraphs, heights, strict=True)):
        band = QRectF(rect.left(), top, rect.width(), height * stretch)
        painter.fillRect(band, theme.mix(theme.PARCHMENT, FRAME.colour, 0.18 * (index % 2)))
        draw_text(painter, text, inset(band, _MARGIN, 0), size, theme.INK, icons=resource_icons(), elide=True)
        top = band.bottom()

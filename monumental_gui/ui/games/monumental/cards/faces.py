"""The look of each of the game's cards, its tip, and what a screen reader says of it."""

from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, listed, message, paragraph, sentence
from monumental_gui.games.monumental.core.cards import ART_FOLDERS, Card, Era
from monumental_gui.games.monumental.core.powers import Change
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.resources import Bundle, words
from monumental_gui.ui.games.monumental.cards.frames import FRAMES, CardLook, Ribbon
from monumental_gui.ui.games.monumental.cards.painting import ENLARGED, draw_enlarged, is_whole_when_enlarged
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.kit import (
    Chip,
    Tip,
    has_art,
)

_METALS = {"classical": "#d98f4e", "medieval": "#79a06a", "renaissance": "#c0607f", "modern": "#b9c7d4"}


_printed: WeakKeyDictionary[Ruleset, dict[str, CardLook]] = WeakKeyDictionary()
_in_play: WeakKeyDictionary[Ruleset, dict[str, CardLook]] = WeakKeyDictionary()


def face_of(rules: Ruleset, card: Card) -> CardLook:
    """With its printed costs."""
    faces = _printed.setdefault(rules, {})
    if card.id not in faces:
        portraits = (civ.art("civilizations") for civ in rules.civs if civ.warlord == card.id)
        faces[card.id] = printed_face(card, rules.eras.get(card.era), next(portraits, ""))
    return faces[card.id]


def face_in_play(rules: Ruleset, card: Card) -> CardLook:
    """Of a card that is owned: without its price, and without the bonus that it gave when it came."""
    faces = _in_play.setdefault(rules, {})
    if card.id not in faces:
        text = paragraph(card.text(with_bonus=False))
        faces[card.id] = face_of(rules, card)._replace(text=text, costs=())
    return faces[card.id]


def repriced(face: CardLook, costs: tuple[Bundle, ...], changes: Sequence[Change]) -> CardLook:
    return face._replace(costs=_cost_chips(costs), ribbon=price_note(changes))


def price_note(changes: Sequence[Change]) -> Ribbon | None:
    if not changes:
        return None
    total = sum(change.by for change in changes)
    sources = listed(list(dict.fromkeys(change.source.title for change in changes)))
    # Translators: on a price, such as "−1 Masonry".
    brief = message("{change} {sources}", change=_signed(total), sources=sources)
    return Ribbon(brief, tuple(map(_in_words, changes)), total > 0)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def _in_words(change: Change) -> Text:
    if change.by > 0:
        return message("{source} makes it cost {n} more.", source=change.source.title, n=change.by)
    return message("{source} makes it cost {n} less.", source=change.source.title, n=-change.by)


def _cost_chips(costs: tuple[Bundle, ...]) -> tuple[Chip, ...]:
    return tuple(chip for cost in costs for chip in chips(cost))


def printed_face(card: Card, era: Era | None = None, portrait: str = "") -> CardLook:
    """A Warlord without a picture of its own has the `portrait` of its civilization."""
    picture = card.art(ART_FOLDERS.get(card.type, "warlords"))
    if portrait and not has_art(picture):
        picture = portrait
    glyph = ""
    if not has_art(picture):
        # A pack's card.
        backdrop = f"backdrops/{card.era or 'starting'}"
        backdrop = backdrop if has_art(backdrop) else "backdrops/classical"
        picture = f"{backdrop}-knowledge" if card.type in ("knowledge", "policy") else backdrop
        glyph = card.glyph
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


@lru_cache(256)
def card_tip(face: CardLook, *lines: Text, pay: tuple[Chip, ...] = ()) -> Tip:
    why = face.ribbon.sentences if face.ribbon else ()
    shown = tuple(line for line in (face.yield_words, *why, *lines) if line)
    label = message("Pay") if pay else ""
    if not is_whole_when_enlarged(face):
        return Tip(face.name, (face.text, *shown), pay, label)
    return Tip("", shown, pay, label, _Enlarged(face), ENLARGED, spoken(face))


@lru_cache(256)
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

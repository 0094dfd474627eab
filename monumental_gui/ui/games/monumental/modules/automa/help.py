"""The automa's part of the catalogue."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.automa.cards import ActionCard, CardLine, action_cards
from monumental_gui.games.monumental.modules.automa.wording import card_text, edict_text, line_text
from monumental_gui.ui.games.monumental.modules.automa.looks import COLOURS
from monumental_gui.ui.kit import draw_panel, draw_picture, draw_text, has_art, inset, measure_text, theme, tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf

_BAND = 34
# Ours have no picture, but a pack's may.
_ART_SHARE = 0.4


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    kinds = {
        "action": (tr("Action cards"), tr("Action card of every automa")),
        "advanced": (tr("Advanced cards"), tr("Advanced card, for an automa of level 1 or more")),
        "civilization": (tr("Civilization cards"), tr("Card of one civilization's automa")),
        "edict": (tr("Edicts"), tr("Edict, for an automa of our levels 5 to 8")),
    }
    cards = action_cards(rules).values()
    groups = {
        heading: [_entry(rules, card, what) for card in cards if card.kind == kind and not card.option]
        for kind, (heading, what) in kinds.items()
    }
    if bold := [_entry(rules, card, tr("Card of a bold automa")) for card in cards if card.option]:
        groups[tr("The bold automa")] = bold
    yield Shelf(tr("The automa's cards"), groups)


def _entry(rules: Ruleset, card: ActionCard, kind: str) -> Entry:
    name = card.title
    if card.specialty:
        name = message("{card} ({specialty})", card=name, specialty=SPECIALTIES[card.specialty])
    draw = partial(_draw, rules, card)
    section = "automa#Our levels 5 to 8" if card.kind == "edict" else "automa#Its turn"
    if card.option:
        section = "automa#The bold automa"
    return Entry(f"automa:{card.id}", name, kind, card_text(rules, card), card, draw, section)


def _bullets(rules: Ruleset, lines: Sequence[CardLine]) -> str:
    return "\n".join(tr("• {line}").format(line=line_text(rules, line)) for line in lines)


def _draw(rules: Ruleset, card: ActionCard, painter: QPainter, rect: QRectF) -> None:
    """The plain lines above, and the specialized ones on a ground of their own."""
    colour = COLOURS[card.kind]
    body = rect.adjusted(4, _BAND, -4, -4)
    draw_panel(painter, rect, colour, 11, shadow=True)
    draw_panel(painter, body, theme.PARCHMENT, 8)
    band = QRectF(rect.left() + 8, rect.top(), rect.width() - 16, _BAND)
    draw_text(painter, card.title, band, 17, theme.ink_on(colour), heading=True, align="centre", elide=True)
    if has_art(picture := card.art("automa")):
        art = QRectF(body.left(), body.top(), body.width(), body.height() * _ART_SHARE)
        draw_picture(painter, picture, art, 8)
        body.setTop(art.bottom())
    plain = _bullets(rules, card.plain)
    if card.kind == "edict":
        plain = f"{edict_text(card)}\n{plain}"
    special = _bullets(rules, card.special)
    if special and card.specialty:
        above, below = (measure_text(text, 15, body.width() - 16).height() + 12 for text in (plain, special))
        foot = body.adjusted(0, (body.height() - 22) * above / (above + below), 0, 0)
        body.setBottom(foot.top())
        draw_panel(painter, foot, theme.mix(theme.PARCHMENT, theme.ACCENT, 0.4), 8)
        title = QRectF(foot.left() + 8, foot.top() + 4, foot.width() - 16, 20)
        draw_text(painter, SPECIALTIES[card.specialty], title, 15, theme.INK, heading=True)
        draw_text(painter, special, foot.adjusted(8, 25, -8, -2), 15, theme.INK, top=True, elide=True)
    draw_text(painter, plain, inset(body, 8, 5), 15 if special else 17, theme.INK, top=True, elide=True)


PREVIEWS = {ActionCard: lambda rules, card: _entry(rules, card, "")}

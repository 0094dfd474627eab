"""The monuments' part of the catalogue."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.content import Content
from monumental_gui.engine import to_data
from monumental_gui.games.antiquity.model.cards import SYMBOL_NAMES, SYMBOLS, Monument
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.games.antiquity.faces import SHAPE, MonumentCardFace, draw_card, face_of
from monumental_gui.ui.kit import centred, tr, trn
from monumental_gui.ui.screens.help.entries import Entry, Shelf


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    entries = [_entry(rules, monument) for monument in rules.monuments.values()]
    yield Shelf(tr("The monuments"), {tr("The monuments of antiquity"): entries})


def _entry(rules: Ruleset, monument: Monument) -> Entry:
    faces = [face_of(rules, id) for id, card in rules.cards.items() if card.monument == monument.id]
    numbers = {symbol: [face.number for face in faces if face.symbol == symbol] for symbol in SYMBOLS}
    lines = [
        tr("With a {symbol}: {numbers}.").format(symbol=SYMBOL_NAMES[symbol], numbers=looks.in_a_row(cards))
        for symbol, cards in numbers.items()
        if cards
    ]
    return Entry(
        looks.monument_topic(monument.id),
        monument.title,
        trn("Monument · {n} card", "Monument · {n} cards", len(faces)).format(n=len(faces)),
        lines,
        monument,
        partial(_draw, faces[-1]),
        looks.rules_topic("The cards"),
    )


def _draw(face: MonumentCardFace, painter: QPainter, rect: QRectF) -> None:
    draw_card(painter, centred(rect.center(), rect.height() * SHAPE, rect.height()), face)


def _drafted(rules: Ruleset, monument: Monument) -> Entry:
    """Its highest card, which follows from the numbers and from the monument alone."""
    alone = {"rules": to_data(rules.numbers), "monuments": {monument.id: to_data(monument)}}
    own = Ruleset(rules.setup, Content(alone))
    return _entry(own, own.monuments[monument.id])


PREVIEWS = {Monument: _drafted}

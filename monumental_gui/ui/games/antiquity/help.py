"""The monuments' part of the catalogue."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity.model.cards import SYMBOLS, Monument
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.games.antiquity.faces import SHAPE, Face, draw_card, face_of
from monumental_gui.ui.kit import centred, tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    entries = [_entry(rules, monument) for monument in rules.monuments.values()]
    yield Shelf(tr("The monuments"), {tr("The monuments of antiquity"): entries})


def _entry(rules: Ruleset, monument: Monument) -> Entry:
    faces = [face_of(rules, id) for id, card in rules.cards.items() if card.monument == monument.id]
    numbers = {symbol: [str(face.number) for face in faces if face.symbol == symbol] for symbol in SYMBOLS}
    lines = [
        tr("With a {symbol}: {numbers}.").format(symbol=looks.symbol_name(symbol), numbers=", ".join(cards))
        for symbol, cards in numbers.items()
        if cards
    ]
    return Entry(
        looks.monument_topic(monument.id),
        monument.name,
        tr("Monument · {cards}").format(cards=looks.n_cards(len(faces))),
        lines,
        monument.origin,
        partial(_draw, faces[-1]),
        looks.rules_topic("The cards"),
    )


def _draw(face: Face, painter: QPainter, rect: QRectF) -> None:
    draw_card(painter, centred(rect.center(), rect.height() * SHAPE, rect.height()), face)

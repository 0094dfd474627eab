"""An automa's Edicts and piles. Its deck tells what lies in it, but never in which order."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.grammar import unaccented
from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.automa.cards import ActionCard, action_cards
from monumental_gui.games.monumental.modules.automa.state import Deck
from monumental_gui.games.monumental.modules.automa.turn import Date
from monumental_gui.games.monumental.modules.automa.wording import card_text, line_text
from monumental_gui.ui.games.monumental.modules.automa.looks import COLOURS
from monumental_gui.ui.kit import (
    Item,
    Label,
    Layer,
    Row,
    RowModel,
    Spot,
    Tip,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
    tr,
)

_HEADING = 17
_LINE = 18
_GAP = 3
_TEXT = 12


class NamesakesRow(Row, frozen=True):
    """The cards of one name in a pile."""

    colour: str


def namesakes(rules: Ruleset, seat: int, pile: str, ids: Sequence[str], deck: Deck) -> Iterator[NamesakesRow]:
    records = action_cards(rules)
    by_name: dict[str, list[ActionCard]] = defaultdict(list)
    unseen = 0
    for id in sorted(ids):
        if records[id].kind == "advanced" and id not in deck.shown:
            unseen += 1
        else:
            by_name[records[id].name].append(records[id])
    for cards in sorted(by_name.values(), key=lambda cards: unaccented(str(cards[0].title))):
        first = cards[0]
        tip = partial(_tip, rules, seat, cards)
        name = _counted(first.title, len(cards))
        yield NamesakesRow(
            f"{pile}:{first.name}", name, COLOURS[first.kind], tip=tip, topic=f"automa:{first.id}"
        )
    if unseen:
        about = Tip(lines=(tr("Which advanced cards it holds is a secret until it draws them."),))
        name = _counted(message("Unseen advanced card"), unseen)
        yield NamesakesRow(f"{pile}:unseen", name, COLOURS["advanced"], tip=about, topic="automa")


def nexus_rows(rules: Ruleset, seat: int, nexus: Sequence[str]) -> Iterator[NamesakesRow]:
    """One by one, in the order in which it plays them."""
    for id in nexus:
        card = action_cards(rules)[id]
        tip = partial(_tip, rules, seat, [card])
        yield NamesakesRow(
            f"automa-nexus:{id}", card.title, COLOURS[card.kind], tip=tip, topic=f"automa:{id}"
        )


def edict_rows(rules: Ruleset, coming: Sequence[Date]) -> Iterator[NamesakesRow]:
    for when, card in coming:
        name = message("Round {n}", n=when)
        tip = Tip(card.title, card_text(rules, card))
        key = f"automa-edict:{card.id}:{when}"
        yield NamesakesRow(key, name, COLOURS["edict"], tip=tip, topic=f"automa:{card.id}")


def _counted(title: Text, count: int) -> Text:
    return message("{card} ×{n}", card=title, n=count) if count > 1 else title


def _tip(rules: Ruleset, seat: int, cards: Sequence[ActionCard]) -> Tip:
    """Only the lines that this automa carries out, which may be the same on several cards."""
    specialty = rules.civs[seat].specialty
    versions = (card.lines if card.specialty == specialty else card.plain for card in cards)
    copies = Counter(paragraph(line_text(rules, line) for line in lines) for lines in versions)
    paragraphs = []
    for orders, count in copies.most_common():
        counted = plural("{n} card: {orders}", "{n} cards: {orders}", count, orders=orders)
        paragraphs.append(counted if len(cards) > 1 else orders)
    return Tip(cards[0].title, tuple(paragraphs))


class _NamesakesSpot(Spot[NamesakesRow]):
    radius = 5.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = self.row.colour
        draw_panel(painter, rect, colour, self.radius)
        ink = theme.ink_on(colour)
        draw_text(
            painter, self.row.name, inset(rect, 3, 0), _TEXT, ink, align="centre", wrap=False, elide=True
        )


class PileView(Item):
    """A heading, and under it the pile's cards, running on like words."""

    def __init__(self) -> None:
        super().__init__()
        self.cards = RowModel[NamesakesRow]()
        self._heading = self.add(Label("", _TEXT, theme.MUTED, weight=600))
        self._places: dict[Hashable, QRectF] = {}
        self._layer = self.add(Layer(self.cards, _NamesakesSpot, lambda row, index: self._places[row.key]))
        self._layer.arranging.connect(self._find_places)

    def present(self, heading: Text, rows: Sequence[NamesakesRow]) -> None:
        self._heading.set_text(heading)
        self.cards.set_rows(rows)

    def height_for(self, width: float) -> float:
        places = _run_on(self.cards.rows, width).values()
        return max((place.bottom() for place in places), default=_HEADING) + _GAP

    def lay_out(self) -> None:
        self._heading.set_place(QRectF(2, 0, self.rect.width() - 2, _HEADING - 1))
        self._layer.lay_out()

    def _find_places(self) -> None:
        self._places = _run_on(self._layer.order, self.rect.width())


def _run_on(rows: Sequence[NamesakesRow], width: float) -> dict[Hashable, QRectF]:
    places = {}
    left, top = 0.0, _HEADING
    for row in rows:
        # Larger type would take the room of the card that is being played.
        length = min(width, measure_text(row.name, _TEXT).width() * _TEXT / theme.scaled(_TEXT) + 10)
        if left + length > width:
            left, top = 0, top + _LINE + _GAP
        places[row.key] = QRectF(left, top, length, _LINE)
        left += length + _GAP
    return places

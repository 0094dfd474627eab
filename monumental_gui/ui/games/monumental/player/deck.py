"""What is in a seat's deck, its discards and its archive, but not in which order."""

from collections import Counter
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF

from monumental_gui.engine.grammar import unaccented
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_in_play, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow, TabSpot
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Label, Layer, RowModel, Sheet, cell, theme, tr

_TAB = 19
_GAP = 2


def card_list(situation: Situation, name: str, cards: Iterable[str], column: int = 0) -> Iterator[CardRow]:
    """Cards by name, each kind once, so that their order is not shown."""
    rules = situation.rules
    for card, copies in sorted(
        Counter(cards).items(), key=lambda entry: unaccented(str(rules.cards[entry[0]].title))
    ):
        whole = face_of(rules, rules.cards[card])
        yield CardRow(
            f"{name}:{card}",
            spoken(whole),
            face_in_play(rules, rules.cards[card]),
            column,
            copies=copies,
            tip=card_tip(whole),
            topic=f"card:{card}",
        )


class DeckSheet(Sheet):
    def __init__(self) -> None:
        super().__init__(key=keys.DECK)
        self.cards = RowModel[CardRow]()
        self._headings = [self.add(Label(size=13, colour=theme.MUTED, weight=600)) for _ in range(3)]
        self._layer = self.add(Layer(self.cards, TabSpot, self._place_of))

    def _column(self, column: int) -> QRectF:
        """The archive is the smallest pile."""
        body = self.body.adjusted(0, -8, 0, 8)
        room = cell(body.adjusted(0, 0, body.width() * 0.2, 0), column, 3, body.height(), 14)
        return room & body

    def _place_of(self, row: CardRow, index: int) -> QRectF:
        fellows = [other.key for other in self._layer.order if other.at == row.at]
        room = self._column(row.at).adjusted(0, 20, 0, 0)
        needed = 1 + (len(fellows) - 1) // max(1, int(room.height() // (_TAB + _GAP)))
        return cell(room, fellows.index(row.key), max(needed, int(room.width() // 180)), _TAB, _GAP)

    def lay_out(self) -> None:
        super().lay_out()
        for column, heading in enumerate(self._headings):
            heading.set_place(cell(self._column(column), 0, 1, 18))

    def present(self, situation: Situation) -> None:
        player = situation.state.players[situation.shown]
        top = (
            tr("On top: {card}").format(card=situation.rules.cards[player.deck[0]].title)
            if player.known
            else ""
        )
        self.set_heading(situation.seats[situation.shown].name, top)
        piles = (
            (tr("Deck: {n}"), player.deck),
            (tr("Discards: {n}"), player.discards),
            (tr("Archived: {n}"), player.archived),
        )
        for heading, (title, cards) in zip(self._headings, piles, strict=True):
            heading.set_text(title.format(n=len(cards)))
        self.cards.set_rows(
            row
            for column, (_, cards) in enumerate(piles)
            for row in card_list(situation, f"pile{column}", cards, column)
        )

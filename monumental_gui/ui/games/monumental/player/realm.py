"""The panel of the seat on show: its city, what lies beside it, and its deck."""

from collections import Counter
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow, TabSpot
from monumental_gui.ui.games.monumental.player import holdings
from monumental_gui.ui.games.monumental.player.city import CityView
from monumental_gui.ui.games.monumental.player.holdings import HoldingsView
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Label,
    Layer,
    PanelItem,
    RowModel,
    Sheet,
    Tip,
    cell,
    inset,
    theme,
    tr,
)

_DECK_BUTTON = 168


def card_list(situation: Situation, name: str, cards: Iterable[str], column: int = 0) -> Iterator[CardRow]:
    """Cards by name, each kind once, so that their order is not shown."""
    records = situation.rules.cards
    for card, copies in sorted(Counter(cards).items(), key=lambda entry: str(records[entry[0]].title)):
        face = face_of(situation.rules, records[card])
        yield CardRow(
            f"{name}:{card}",
            spoken(face),
            face,
            column,
            copies=copies,
            tip=card_tip(face),
            topic=f"card:{card}",
        )


class RealmView(PanelItem):
    def __init__(self) -> None:
        super().__init__()
        self.deck = self.add(ButtonSpot(ButtonRow(keys.DECK, "")))
        self.city = self.add(CityView(lambda: self.deck.stage_rect))
        # A seat that has no city shows the cards that it has taken instead.
        self.taken = RowModel[CardRow]()
        self._taken_layer = self.add(Layer(self.taken, TabSpot, self._taken_place))
        self._none_taken = self.add(Label(size=13, colour=theme.MUTED, align="centre"))
        self.holdings = self.add(HoldingsView())

    def city_with_heading(self) -> QRectF:
        """What a sheet over the city covers."""
        return QRectF(0, 0, self.rect.width(), self._city_room().bottom() + 3)

    def _city_room(self) -> QRectF:
        return inset(self.rect, 9).adjusted(0, 27, 0, -holdings.HEIGHT - 3)

    def _taken_place(self, row: CardRow, index: int) -> QRectF:
        rows = max(10, (self._taken_layer.count + 1) // 2)
        return cell(self._city_room(), index, 2, self._city_room().height() / rows - 4, 4)

    def lay_out(self) -> None:
        width = self.rect.width()
        city = self._city_room()
        self.heading.set_place(QRectF(11, 7, width - _DECK_BUTTON - 28, 22))
        self.deck.set_place(QRectF(width - _DECK_BUTTON - 9, 5, _DECK_BUTTON, 25))
        self.city.set_place(city)
        self._none_taken.set_place(city)
        self.holdings.set_place(QRectF(9, city.bottom() + 7, width - 18, holdings.HEIGHT))

    def present(self, situation: Situation) -> None:
        player = situation.state.players[situation.shown]
        has_city = situation.game.has_city(situation.shown)
        self.heading.set_text(situation.seats[situation.shown].name)
        self.deck.setVisible(has_city)
        counts = tr("Deck {deck} · Discards {discards}").format(
            deck=len(player.deck), discards=len(player.discards)
        )
        tip = Tip(lines=(tr("Click to see which cards are there."),))
        self.deck.set_row(ButtonRow(keys.DECK, counts, tip=tip, topic="monumental#The city"))
        self.city.present(situation)
        self.taken.set_rows(() if has_city else card_list(situation, "taken", player.cards()))
        bare = not has_city and not self._taken_layer.count
        self._none_taken.set_text(tr("It has no city, and has taken no cards yet.") if bare else "")
        self.holdings.present(situation)


class DeckSheet(Sheet):
    """What is in a seat's deck, its discards and its archive, but not in which order."""

    def __init__(self) -> None:
        super().__init__(key=keys.DECK)
        self.cards = RowModel[CardRow]()
        self._headings = [self.add(Label(size=13, colour=theme.MUTED, weight=600)) for _ in range(3)]
        self._layer = self.add(Layer(self.cards, TabSpot, self._place_of))

    def _column(self, column: int) -> QRectF:
        return cell(self.body, column, len(self._headings), self.body.height(), 14)

    def _place_of(self, row: CardRow, index: int) -> QRectF:
        fellows = [other.key for other in self._layer.order if other.at == row.at]
        room = self._column(row.at).adjusted(0, 24, 0, 0)
        columns = 1 + (len(fellows) - 1) // max(1, int(room.height() // 25))
        return cell(room, fellows.index(row.key), columns, 22, 3)

    def lay_out(self) -> None:
        super().lay_out()
        for column, heading in enumerate(self._headings):
            heading.set_place(cell(self._column(column), 0, 1, 20))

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

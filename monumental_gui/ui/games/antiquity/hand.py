"""The viewer's hand, with the buttons that play it."""

from collections import Counter

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import SYMBOLS
from monumental_gui.ui.games.antiquity.actions import action_rows
from monumental_gui.ui.games.antiquity.cards import CardRow, CardShaped, card_row
from monumental_gui.ui.games.antiquity.faces import draw_card, draw_piled
from monumental_gui.ui.games.antiquity.flights import Flights
from monumental_gui.ui.games.antiquity.gauges import (
    ActionsRow,
    ActionsSpot,
    PayRow,
    PaySpot,
    actions_row,
    pay_rows,
)
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.games.antiquity.spread import RISE, CardPlace, spread
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Label,
    Layer,
    PanelItem,
    RowModel,
    grid,
    theme,
    tr,
    trn,
)

_BUTTONS = 32
_PAY = 50
_ACTIONS = 160


class HeldSpot(CardShaped[CardRow]):
    fanned = True
    # Any card may be selected, so a glow would say nothing.
    glows = False

    _card_place = CardPlace(QRectF())

    def set_card_place(self, place: CardPlace) -> None:
        """Tells it how much of it shows."""
        if (place.header, place.covered) != (self._card_place.header, self._card_place.covered):
            self.update()
        self._card_place = place

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        place = self._card_place
        if place.header:
            draw_piled(painter, rect, row.face, place.header, selected=row.selected)
        else:
            draw_card(painter, rect, row.face, place.covered, selected=row.selected)


class HandView(PanelItem):
    def __init__(self, flights: Flights) -> None:
        super().__init__(tr("Your hand"))
        self._cards = RowModel[CardRow]()
        self._buttons = RowModel[ButtonRow]()
        self._pay = RowModel[PayRow]()
        self._actions = RowModel[ActionsRow]()
        self._places: dict[str, CardPlace] = {}
        self._empty_note = self.add(Label("", 15, theme.MUTED, align="centre"))
        self._pay_label = self.add(Label(tr("Score pays"), 13, theme.MUTED, align="right"))
        self._held = self.add(
            Layer(
                self._cards,
                self._make_spot,
                self._place_card,
                origin=flights.origin,
                destination=flights.goal,
            )
        )
        self._held.arranging.connect(self._spread)
        self._button_layer = self.add(Layer(self._buttons, ButtonSpot, self._place_button))
        self.add(Layer(self._pay, PaySpot, lambda row, index: self._place_pay(index)))
        self.add(Layer(self._actions, ActionsSpot, lambda row, index: self._place_actions()))

    @property
    def cards(self) -> list[str]:
        return list(self._places)

    def present(self, situation: Situation) -> None:
        if situation.viewer is None:
            self.heading.set_text(tr("Hands"))
            self._empty_note.set_text(tr("Every hand is secret."))
        else:
            name = situation.seats[situation.viewer].name
            self.heading.set_text(
                tr("Hand of {name}").format(name=name) if situation.over else tr("Your hand")
            )
            self._empty_note.set_text("" if situation.hand else tr("No cards in hand."))
        self._cards.set_rows(_held_row(situation, card) for card in situation.hand)
        self._buttons.set_rows(action_rows(situation))
        self._pay.set_rows(pay_rows(situation))
        self._pay_label.setVisible(situation.viewer is not None)
        self._actions.set_rows([actions_row(situation)])

    def lay_out(self) -> None:
        super().lay_out()
        first = self._place_pay(0)
        self._pay_label.set_place(QRectF(first.left() - 96, first.top(), 90, first.height()))
        self.heading.set_place(QRectF(11, 7, max(0, first.left() - 110), 20))
        self._empty_note.set_place(self._room)

    @property
    def _room(self) -> QRectF:
        return self.body.adjusted(0, 2, 0, -_BUTTONS - 8)

    def _spread(self) -> None:
        faces = [row.face for row in self._held.order]
        places = spread(list(Counter(face.monument for face in faces).values()), self._room) if faces else []
        self._places = {face.card: place for face, place in zip(faces, places, strict=True)}
        for spot in self._held.spots.values():
            if isinstance(spot, HeldSpot) and spot.row.face.card in self._places:
                spot.set_card_place(self._places[spot.row.face.card])

    def _make_spot(self, row: CardRow) -> HeldSpot:
        spot = HeldSpot(row)
        spot.set_card_place(self._places[row.face.card])
        return spot

    def _place_card(self, row: CardRow, index: int) -> QRectF:
        place = self._places[row.face.card]
        return place.rect.translated(0, -RISE) if row.selected and not place.header else place.rect

    def _place_button(self, row: ButtonRow, index: int) -> QRectF:
        strip = self.body.adjusted(0, self.body.height() - _BUTTONS, 0, 0)
        count = self._button_layer.count
        return grid(strip, count, count)[index]

    def _place_actions(self) -> QRectF:
        return QRectF(self.rect.width() - _ACTIONS - 10, 6, _ACTIONS, 23)

    def _place_pay(self, index: int) -> QRectF:
        return QRectF(self._place_actions().left() - 14 - _PAY * (len(SYMBOLS) - index), 6, _PAY - 4, 23)


def _held_row(situation: Situation, card: str) -> CardRow:
    verb = tr("Click to put it back") if card in situation.selected else tr("Click to select it")
    offer = situation.gesture(verb, situation.selection.toggle, card)
    of_monument = situation.held_of(situation.rules.cards[card].monument)
    if offer.choices and len(of_monument) > 1:
        together = situation.gesture("", situation.selection.select, of_monument)
        count = len(of_monument)
        verb = trn("Right-click to select its {n} card", "Right-click to select its {n} cards", count).format(
            n=count
        )
        offer = replace(offer, alternative=together.choices, alternative_verb=verb)
    return card_row(situation, card, offer)

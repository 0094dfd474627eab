"""An automa's seat, which lies where a city would: its latest card, its Edicts and its piles."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.automa.deck import deck_of
from monumental_gui.games.monumental.modules.automa.state import Aside, Deck, asides
from monumental_gui.games.monumental.modules.automa.turn import Date
from monumental_gui.ui.games.monumental.modules.automa.cards import PlayRow, PlaySpot, natural_height
from monumental_gui.ui.games.monumental.modules.automa.piles import (
    PileView,
    edict_rows,
    namesakes,
    nexus_rows,
)
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item, Label, Layer, RowModel, theme, tr

HEADING = 28
_PAD = 6
_OWNER = 22


class SeatView(Item):
    margin = 0.0
    solid = True
    floats = True

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.card = RowModel[PlayRow]()
        self._heading = self.add(Label("", 15, theme.ACCENT, heading=True, elide=True))
        # Of the rest of the column, while that is another seat's.
        self._owner = self.add(Label("", 15, theme.ACCENT, heading=True, elide=True))
        self._no_card = self.add(Label("", 13, theme.MUTED, align="centre"))
        self.edicts = self.add(PileView())
        self.nexus = self.add(PileView())
        self.deck = self.add(PileView())
        self.discards = self.add(PileView())
        self.removed = self.add(PileView())
        self._card_room = QRectF()
        self._layer = self.add(Layer(self.card, PlaySpot, self._card_place, origin=self._deck_on_stage))
        self._piles_shown: object = None

    def present(self, situation: Situation, seat: int, card: PlayRow | None, coming: list[Date]) -> None:
        name = situation.seats[seat].name
        self._heading.set_text(name if seat == situation.shown else tr("{seat} plays").format(seat=name))
        shown = situation.seats[situation.shown].name
        owner = "" if seat == situation.shown else tr("{seat} holds").format(seat=shown)
        if owner != self._owner.text:
            self._owner.set_text(owner)
            self.update()
            self.lay_out()
        self._no_card.set_text("" if card else tr("The card that it plays will lie here."))
        piles = (seat, deck_of(situation.game, seat), asides(situation.game)[seat], coming)
        if piles != self._piles_shown:
            self._piles_shown = piles
            self._present_piles(situation.rules, *piles)
        self.card.set_rows([card] if card else [])

    def _present_piles(self, rules: Ruleset, seat: int, deck: Deck, aside: Aside, coming: list[Date]) -> None:
        self.edicts.present(tr("Our Edicts to come"), list(edict_rows(rules, coming)))
        self.nexus.present(tr("Nexus, oldest first"), list(nexus_rows(rules, seat, aside.nexus)))
        for pile, key, heading, cards in (
            (self.deck, "automa-deck", tr("Deck: {n}"), deck.cards),
            (self.discards, "automa-discards", tr("Discards: {n}"), deck.discards),
            (self.removed, "automa-removed", tr("Removed from the game: {n}"), aside.removed),
        ):
            pile.present(heading.format(n=len(cards)), list(namesakes(rules, seat, key, cards, deck)))
        for pile in (self.edicts, self.nexus, self.removed):
            pile.setVisible(bool(pile.cards.rows))
        self.lay_out()

    def lay_out(self) -> None:
        room = self.rect.adjusted(_PAD, HEADING, -_PAD, 0)
        self._heading.set_place(QRectF(_PAD + 2, 3, room.width() / 2 - 4, 22))
        if self._owner.text:
            room.setBottom(room.bottom() - _OWNER)
        self._owner.set_place(QRectF(_PAD + 2, room.bottom() + 2, room.width() - 4, _OWNER - 2))
        piles = (self.removed, self.discards, self.deck, self.nexus, self.edicts)
        for pile in (pile for pile in piles if pile.isVisibleTo(self)):
            height = pile.height_for(room.width())
            pile.set_place(room.adjusted(0, room.height() - height, 0, 0))
            room.setBottom(room.bottom() - height)
        self._card_room = room.adjusted(0, 0, 0, -3)
        self._no_card.set_place(self._card_room)
        self._layer.lay_out()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, theme.PANEL)
        if self._owner.text:
            painter.fillRect(QRectF(0, rect.bottom() - _OWNER - 1, rect.width(), 2), theme.LINE)

    def _card_place(self, row: PlayRow, index: int) -> QRectF:
        place = QRectF(self._card_room)
        place.setHeight(min(place.height(), natural_height(row.play, place.width())))
        return place

    def _deck_on_stage(self, row: PlayRow) -> QRectF:
        return self.deck.stage_rect

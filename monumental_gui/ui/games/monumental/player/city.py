"""The 3×3 city of the seat on show."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, cards_in, yield_of_slots
from monumental_gui.games.monumental.model.events import CityReplenished
from monumental_gui.games.monumental.model.picks import PickActivated, PickSlot
from monumental_gui.games.monumental.model.resources import Bundle, added
from monumental_gui.games.monumental.model.state import CITY_SIDE, CITY_SLOTS
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_in_play, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot, TabSpot
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Item,
    Layer,
    Offer,
    Row,
    RowModel,
    Spot,
    Tip,
    cell,
    draw_panel,
    draw_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.rehearsal import Drawing, rehearse

_GAP = 5
_TAB = 15


class Foretold(NamedTuple):
    """What a module adds to an activation: a line for its tip, and resources for its sum."""

    text: Text
    gains: Bundle


Foretell = Callable[[Situation, tuple[int, ...]], Iterable[Foretold]]


def slot_within(city: QRectF, slot: int) -> QRectF:
    return cell(city, slot, CITY_SIDE, (city.height() + _GAP) / CITY_SIDE - _GAP, _GAP)


class SlotRow(CardRow, frozen=True):
    # Which of the Knowledge cards beneath its slot it is, and how many there are.
    depth: int = 0
    beneath: int = 0


def _card_within(city: QRectF, row: SlotRow) -> QRectF:
    return slot_within(city, row.at).adjusted(0, 0, 0, -_TAB if row.beneath else 0)


def _tab_within(city: QRectF, row: SlotRow) -> QRectF:
    foot = slot_within(city, row.at)
    foot.setTop(foot.bottom() - _TAB)
    return cell(foot, row.depth, row.beneath, _TAB, 2)


class GapRow(Row, frozen=True):
    at: int


class SlotSpot(CardSpot[SlotRow]):
    def tip_avoids(self) -> QRectF:
        """The whole city, and level with its foot: a row is chosen by the prices beside its top."""
        city = next(item for item in self.lineage() if isinstance(item, CityView)).stage_rect
        return city.adjusted(0, city.height() - self.rect.height(), 0, 0)


class Veil(Item):
    """Shades a slot that the activation under the pointer would leave out."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect.adjusted(-2.5, -2.5, 2.5, 2.5), theme.faded(theme.PANEL, 0.62), 8)


class GapSpot(Spot[GapRow]):
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.WELL, 8, border=theme.LINE, border_width=1)
        draw_text(painter, tr("Gap"), rect, 12, theme.MUTED, align="centre")


class CityView(Item):
    lit = Signal(tuple)  # The slots of the activation under the pointer, or none.

    def __init__(self, deck: Callable[[], QRectF], foretellers: Sequence[Foretell]) -> None:
        """`deck` says where on the stage cards come from and go to."""
        super().__init__()
        self._foretellers = foretellers
        self._lit: tuple[int, ...] = ()
        self.gaps = RowModel[GapRow]()
        self.slots = RowModel[SlotRow]()
        self.knowledge = RowModel[SlotRow]()
        self._renewed: set[int] = set()
        self._crosses: dict[str, Activate] = {}
        self.add(Layer(self.gaps, GapSpot, lambda row, index: self.slot_place(row.at)))
        self.add(
            Layer(
                self.slots,
                SlotSpot,
                lambda row, index: _card_within(self.rect, row),
                origin=lambda row: deck(),
                flips=lambda old, new: new.at in self._renewed,
            )
        )
        self.add(Layer(self.knowledge, TabSpot, lambda row, index: _tab_within(self.rect, row)))
        self._veils = [self.add(Veil()) for _ in CITY_SLOTS]

    def slot_place(self, slot: int) -> QRectF:
        return slot_within(self.rect, slot)

    def lay_out(self) -> None:
        for slot, veil in enumerate(self._veils):
            veil.set_place(self.slot_place(slot))

    def point_at(self, spot: Spot[Row] | None) -> None:
        """Before an activation, lights the row and the column of the card under the pointer."""
        cross = self._crosses.get(str(spot.row.key)) if spot else None
        self._light(cross.slots if cross else ())

    def _light(self, slots: tuple[int, ...]) -> None:
        for slot, veil in enumerate(self._veils):
            veil.setVisible(bool(slots) and slot not in slots)
        if slots != self._lit:
            self._lit = slots
            self.lit.emit(slots)

    def present(self, situation: Situation) -> None:
        self._renewed = {
            slot
            for event in situation.fresh(CityReplenished)
            if event.seat == situation.shown
            for slot in event.slots
        }
        self._crosses = {}
        self._light(())
        player = situation.state.players[situation.shown]
        self.gaps.set_rows(
            GapRow(
                keys.gap(slot),
                tr("Gap"),
                slot,
                offer=self._offer(situation, keys.gap(slot), None, slot),
                tip=situation.later(_cross_tip, slot, self._foretellers)
                if situation.options(Activate)
                else None,
                topic="monumental#The city",
            )
            for slot in _slots(situation)
            if player.city[slot] is None
        )
        self.slots.set_rows(self._slot_rows(situation))
        self.knowledge.set_rows(self._tab_rows(situation))
        self._renewed = set()

    def drawings(self, situation: Situation, room: QRectF) -> Iterator[Drawing]:
        """The city of a seat that is not on show yet, in the room that it will have."""
        for row in self._slot_rows(situation):
            yield partial(rehearse, SlotSpot(row), self, _card_within(room, row))
        for row in self._tab_rows(situation):
            yield partial(rehearse, TabSpot(row), self, _tab_within(room, row))

    def _slot_rows(self, situation: Situation) -> Iterator[SlotRow]:
        city = situation.state.players[situation.shown].city
        for slot in _slots(situation):
            if card := city[slot]:
                yield self._row(situation, keys.slot(slot), card, slot)

    def _tab_rows(self, situation: Situation) -> Iterator[SlotRow]:
        beneath = situation.state.players[situation.shown].beneath
        for slot in _slots(situation):
            for depth, card in enumerate(beneath[slot]):
                yield self._row(situation, keys.beneath(slot, depth), card, slot, depth)

    def knowledge_lines(self) -> Iterator[CardRow]:
        """The effects of the cards beneath the slots, whose tabs have room only for a name."""
        for row in self.knowledge.rows:
            if row.face.text:
                # Before the activation, a tab stands for its row and column.
                activates = str(row.key) in self._crosses
                offer = None if activates else row.offer
                tip = None if activates else row.tip
                yield replace(row, key=keys.knowledge(row.at, row.depth), offer=offer, tip=tip)

    def _row(self, situation: Situation, key: str, card: str, slot: int, depth: int = 0) -> SlotRow:
        state = situation.state
        record = situation.rules.cards[card]
        whole = face_of(situation.rules, record)
        activated = state.turn.slots if state.active == situation.shown else ()
        offer = self._offer(situation, key, card, slot)
        return SlotRow(
            key,
            spoken(whole),
            face_in_play(situation.rules, record),
            slot,
            dimmed=bool(activated) and slot not in activated and not (offer and offer.choices),
            depth=depth,
            beneath=len(state.players[situation.shown].beneath[slot]),
            offer=offer,
            tip=situation.later(_cross_tip, slot, self._foretellers)
            if key in self._crosses
            else card_tip(whole),
            topic=f"card:{card}",
        )

    def _offer(self, situation: Situation, key: str, card: str | None, slot: int) -> Offer | None:
        if not situation.own_city:
            return None
        cross = Activate(*divmod(slot, CITY_SIDE))
        if offer := situation.pick(cross, tr("Click to activate this row and column")):
            self._crosses[key] = cross
            return offer
        if card is None:
            return situation.pick(PickSlot(slot))
        offer = situation.pick(PickSlot(slot)) or situation.pick(PickActivated(card, slot))
        if offer or not situation.rules.cards[card].use:
            return offer
        if situation.question and situation.state.turn.slots and slot not in situation.state.turn.slots:
            return Offer(reason=tr("It is not active this turn."))
        return situation.action(UseEffect(card), tr("Click to use"))


def _slots(situation: Situation) -> Sequence[int]:
    return CITY_SLOTS if situation.game.has_city(situation.shown) else ()


def _cross_tip(situation: Situation, slot: int, foretellers: Sequence[Foretell]) -> Tip:
    """What activating the slot's row and column would yield."""
    slots = Activate(*divmod(slot, CITY_SIDE)).slots
    cards = cards_in(situation.state.players[situation.shown], slots)
    lines = list(_effects(situation, cards))
    gains = yield_of_slots(situation.game, situation.shown, slots, crossing=slot)
    for foretell in foretellers:
        for foretold in foretell(situation, slots):
            lines.append(foretold.text)
            gains = added(gains, foretold.gains)
    return Tip(tr("This row and column"), tuple(lines), chips(gains), tr("Yield"))


def _effects(situation: Situation, cards: tuple[str, ...]) -> Iterator[Text]:
    for card in map(situation.rules.cards.__getitem__, dict.fromkeys(cards)):
        if text := card.text(with_bonus=False):
            yield message("{card}: {text}", card=card.title, text=paragraph(text))

"""A seat's Policies side by side, and the button that brings them up."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.actions.policies import (
    DevelopPolicy,
    policy_cost,
    policy_cost_changes,
    remaining_policies,
)
from monumental_gui.games.monumental.model.resources import Bundle, words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of, repriced, spoken
from monumental_gui.ui.games.monumental.cards.frames import Ribbon
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Layer,
    Offer,
    Row,
    RowModel,
    Sheet,
    Spot,
    Tip,
    cell,
    draw_chips,
    draw_panel,
    draw_text,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.rehearsal import Drawing, rehearse

_TOPIC = "monumental#Policies"
_WIDEST_CARD = 210


class PoliciesRow(Row, frozen=True):
    label: Text
    # Of the next Policy.
    price: tuple[Chip, ...]


class PoliciesButton(Spot[PoliciesRow]):
    lift = 0.0
    radius = 5.0
    draws_offer = False
    tab_stop = True

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.RAISED, self.radius)
        label = inset(rect, 3, 0)
        if self.row.price:
            height = min(17, rect.height() / 2 - 0.5)
            line = QRectF(7, rect.center().y(), rect.width() - 12, height)
            price = draw_chips(painter, self.row.price, line, "right")
            draw_text(
                painter,
                tr("next"),
                line.adjusted(0, 0, -price.width(), 0),
                11,
                theme.MUTED,
                wrap=False,
                elide=True,
            )
            label.setBottom(line.top())
        draw_text(painter, self.row.label, label, 12, weight=600, align="centre", wrap=False, elide=True)


class PolicySheet(Sheet):
    """It closes by itself when the game moves on, or another seat is looked at."""

    def __init__(self) -> None:
        super().__init__(key=keys.POLICIES)
        self.cards = RowModel[CardRow]()
        self._layer = self.add(Layer(self.cards, CardSpot, self._card_place))
        self._shown_for = (0, 0)

    def _card_place(self, row: CardRow, index: int) -> QRectF:
        return self._place_of(index, self._layer.count)

    def _place_of(self, index: int, count: int) -> QRectF:
        room = self.body.adjusted(0, -3, 0, 5)
        spare = max(0, room.width() - count * _WIDEST_CARD)
        return cell(inset(room, spare / 2, 0), index, count, room.height(), 10)

    def present(self, situation: Situation) -> None:
        if (now := (situation.shown, len(situation.moment.events))) != self._shown_for:
            self._shown_for = now
            self.close()
        if self.isVisible():
            self._fill(situation)

    def drawings(self, situation: Situation) -> Iterator[Drawing]:
        policies = situation.rules.civs[situation.shown].policies
        for policy in policies:
            spot = CardSpot(_card_row(situation, policy))
            yield partial(rehearse, spot, self, self._place_of(0, len(policies)))

    def open_for(self, situation: Situation) -> None:
        self._fill(situation)
        self.open()

    def _fill(self, situation: Situation) -> None:
        name = situation.seats[situation.shown].name
        rule = tr("Only the newest keeps its lasting effect. Each new one fires every bonus again.")
        self.set_heading(tr("Policies of {seat}").format(seat=name), rule)
        policies = situation.rules.civs[situation.shown].policies
        self.cards.set_rows(_card_row(situation, policy) for policy in policies)


def policies_row(situation: Situation, open_sheet: Callable[[], object]) -> PoliciesRow:
    """The options to develop one count as placed, though their cards may be out of view."""
    left = remaining_policies(situation.game, situation.shown)
    price = _next_price(situation) if left else {}
    offer = None
    if situation.own_city:
        offers = [situation.pick(action) for action in situation.options(DevelopPolicy)]
        if any(one and one.choices for one in offers):
            offer = Offer((open_sheet,), verb=tr("Click to choose one"), leads_on=True)
    count = len(situation.rules.civs[situation.shown].policies)
    lines = [message("{n} of {count} developed.", n=count - len(left), count=count)]
    if price:
        lines.append(message("The next costs {price}.", price=words(price)))
    name = paragraph([message("Policies."), *lines])
    tip = Tip(tr("Policies"), (*lines, tr("They are shown side by side on a click.")))
    label = tr("See all") if offer is None else tr("Develop")
    return PoliciesRow(keys.POLICIES, name, label, chips(price), offer=offer, tip=tip, topic=_TOPIC)


def _next_price(situation: Situation) -> Bundle:
    """A seat without a city pays for none."""
    if not situation.game.has_city(situation.shown):
        return {}
    return {"culture": policy_cost(situation.game, situation.shown)}


def _card_row(situation: Situation, policy: str) -> CardRow:
    developed = situation.state.players[situation.shown].policies
    face = face_of(situation.rules, situation.rules.cards[policy])
    offer = None
    if policy == next(reversed(developed), None):
        note = tr("The newest Policy: its lasting effect applies.")
        face = face._replace(ribbon=Ribbon(tr("Developed, and in force"), (note,), warns=False))
    elif policy in developed:
        note = tr("Developed earlier: only its bonus still fires, with each new Policy.")
        face = face._replace(ribbon=Ribbon(tr("Developed: bonus only"), (note,), warns=False))
    elif price := _next_price(situation):
        face = repriced(face, (price,), policy_cost_changes(situation.game, situation.shown))
        if situation.own_city:
            offer = situation.action(DevelopPolicy(policy), tr("Click to develop"))
    pay = face.costs if offer else ()
    return CardRow(
        keys.policy(policy),
        spoken(face),
        face,
        offer=offer,
        tip=card_tip(face, pay=pay),
        topic=f"card:{policy}",
    )

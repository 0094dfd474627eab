"""The Development display, its deck, and the Basic piles."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.engine.words import message, plural, trn
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.wonders import StartWonder
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.events import CardTaken
from monumental_gui.games.monumental.model.picks import PickOffered
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Layer,
    PanelItem,
    Row,
    RowModel,
    Spot,
    Tip,
    cell,
    draw_chips,
    draw_outline,
    draw_panel,
    draw_text,
    inset,
    theme,
    tr,
)

_PAD = 9
_PILES = 124
_DECK = 62
_GAP = 8
_LANE_GAP = 20
_LANE_MARKS = 15
_WIDEST_CARD = 150
_STRIP_OVER = 28
_STRIP_UNDER = 27


class DeckRow(Row, frozen=True):
    """`numeral` is the era of the top card. `left` counts all cards, and `of_era` those of that era."""

    numeral: str
    left: int
    of_era: int


class DeckSpot(Spot[DeckRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        back = rect.adjusted(0, 0, -5, -5)
        if not self.row.left:
            draw_panel(painter, back, theme.WELL, 8, border=theme.LINE)
            draw_text(painter, tr("Deck empty"), inset(back, 5), 12, theme.MUTED, align="centre")
            return
        for depth in reversed(range(min(self.row.left, 3))):
            card = back.translated(depth * 2.5, depth * 2.5)
            draw_panel(painter, card, "#2b4560", 8, border=theme.ACCENT, border_width=1)
        draw_panel(painter, inset(back, 5), "#233a52", 5, border=theme.LINE, border_width=1)
        middle = QRectF(back.left() + 3, back.center().y() - 32, back.width() - 6, 36)
        draw_text(
            painter, self.row.numeral, middle, 28, theme.ACCENT, heading=True, align="centre", elide=True
        )
        line = QRectF(middle.left(), middle.bottom() + 4, middle.width(), 18)
        draw_text(
            painter,
            trn("{n} left", "{n} left", self.row.of_era).format(n=self.row.of_era),
            line,
            12,
            align="centre",
        )
        if self.row.left > self.row.of_era:
            in_all = trn("{n} in all", "{n} in all", self.row.left).format(n=self.row.left)
            draw_text(painter, in_all, line.translated(0, 18), 11, theme.MUTED, align="centre", wrap=False)


class PileSpot(Spot[CardRow]):
    draws_offer = False
    radius = 6.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        draw_panel(painter, rect, theme.PARCHMENT, 6, border=face.frame.colour, border_width=2, shadow=True)
        top, bottom = (QRectF(7, rect.center().y() + y, rect.width() - 13, 18) for y in (-20, 0))
        draw_text(painter, face.name, top, 12, theme.INK, heading=True, wrap=False, elide=True)
        left = draw_chips(painter, face.yields, bottom).right()
        right = draw_chips(painter, face.costs, bottom, "right").left()
        between = QRectF(left, bottom.top(), right - left - 3, bottom.height())
        draw_text(painter, tr("costs"), between, 11, theme.INK, align="right", elide=True)
        if self.row.dimmed:
            draw_panel(painter, rect, theme.faded(theme.TABLE, 0.6), 6)


class DisplayView(PanelItem):
    """It leaves so many strips free for modules, over its cards and under them."""

    def __init__(self, rules: Ruleset, lanes: int, strips_over: int, strips_under: int) -> None:
        super().__init__()
        self._spaces = rules.numbers.display_size
        self._lanes = lanes
        self._above = strips_over * _STRIP_OVER
        self._below = strips_under * _STRIP_UNDER
        self._pile_count = max(3, len(rules.numbers.basic_piles))
        # Where each card that has just left the display is bound, on the stage.
        self._bound_for: dict[str, QRectF] = {}
        self.piles = RowModel[CardRow]()
        self.deck = RowModel[DeckRow]()
        self.cards = RowModel[CardRow]()
        self.add(Layer(self.piles, PileSpot, lambda row, index: self._pile_place(index)))
        self.add(Layer(self.deck, DeckSpot, lambda row, index: self.deck_place()))
        self.add(
            Layer(
                self.cards,
                CardSpot,
                lambda row, index: self.space(row.at),
                origin=lambda row: self.to_stage().mapRect(self.deck_place()),
                destination=lambda row: self._bound_for.get(str(row.key)),
            )
        )

    def height_for(self, card_height: float) -> float:
        return card_height + self._above + self._below + _LANE_MARKS + _PAD + 3

    def space(self, index: int) -> QRectF:
        """Where a card lies, counting through the rows from beside the deck."""
        lane = index // (self._spaces // self._lanes)
        start = _PAD + _PILES + _DECK + 2 * _GAP
        room = self.rect.width() - start - _PAD - _LANE_GAP * (self._lanes - 1) + _GAP
        step = min(room / self._spaces, _WIDEST_CARD + _GAP)
        height = self.rect.height() - self.height_for(0)
        return QRectF(start + index * step + lane * _LANE_GAP, _PAD + self._above, step - _GAP, height)

    def spaces(self) -> list[QRectF]:
        return [self.space(index) for index in range(self._spaces)]

    def strip_over(self, index: int) -> QRectF:
        return self._strip(_PAD - 3 + index * _STRIP_OVER, _STRIP_OVER)

    def strip_under(self, index: int) -> QRectF:
        return self._strip(self.rect.height() - self._below - 3 + index * _STRIP_UNDER, _STRIP_UNDER)

    def _strip(self, top: float, pitch: float) -> QRectF:
        return QRectF(_PAD, top, self.rect.width() - 2 * _PAD, pitch - 2)

    def deck_place(self) -> QRectF:
        first = self.space(0)
        return QRectF(_PAD + _PILES + _GAP, first.top(), _DECK, first.height())

    def _pile_place(self, index: int) -> QRectF:
        first = self.space(0)
        height = (first.height() + 5) / self._pile_count - 5
        return cell(QRectF(_PAD, first.top(), _PILES, first.height()), index, 1, height)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        for space in self.spaces():
            draw_panel(painter, space, theme.WELL, 8)
        line = QRectF(_PAD, self.space(0).bottom() + 2, _PILES, _LANE_MARKS - 1)
        draw_text(painter, tr("Basic Buildings"), line, 11, theme.MUTED, align="centre")
        length = self._spaces // self._lanes
        names = (tr("Upper row"), tr("Lower row")) if self._lanes > 1 else (tr("Display"),)
        for lane, name in enumerate(names):
            line.setLeft(self.space(lane * length).left() + 2)
            line.setRight(self.space((lane + 1) * length - 1).right() - 2)
            start = draw_text(painter, name, line, 11, theme.MUTED).right() + 6
            end = draw_text(painter, tr("Front"), line, 11, theme.MUTED, align="right").left() - 6
            y = line.center().y() + 1
            arrow = QPainterPath(QPointF(start, y))
            for point in ((end, y), (end - 5, y - 3), (end, y), (end - 5, y + 3)):
                arrow.lineTo(*point)
            draw_outline(painter, arrow, theme.LINE, 1.5)

    def present(self, situation: Situation, deck: QRectF, seats: list[QRectF]) -> None:
        """`deck` is where the shown seat's cards fly to, and `seats` where each other's do."""
        state = situation.state
        cards = situation.rules.cards
        self._bound_for = {
            keys.offered(taken.card): deck if taken.seat == situation.shown else seats[taken.seat]
            for taken in situation.fresh(CardTaken)
        }
        self.piles.set_rows(
            _card_row(situation, cards[card], 0, left)
            for card, left in sorted(state.piles.items(), reverse=True)
        )
        self.deck.set_rows([_deck_row(situation)])
        spaces = enumerate(card for row in state.display for card in row)
        self.cards.set_rows(_card_row(situation, cards[card], space) for space, card in spaces if card)


def _card_row(situation: Situation, card: Card, space: int, left: int | None = None) -> CardRow:
    game = situation.game
    wonder = card.type == "wonder"
    action = StartWonder(card.id) if wonder else Acquire(card.id)
    price = action.price(game, situation.actor)
    second: Bundle = {"production": game.modified("wonder_cost", situation.actor, card.second_stage, card.id)}
    face = face_of(situation.rules, card, (price, second) if wonder else (price,))
    picked = situation.pick(PickOffered(card.id))
    note = "" if left is None else plural("{n} left in the pile.", "{n} left in the pile.", left)
    return CardRow(
        keys.offered(card.id),
        spoken(face),
        face,
        space,
        dimmed=left == 0,
        offer=picked
        or situation.action(action, tr("Click to start building") if wonder else tr("Click to acquire")),
        tip=card_tip(face, note, pay=() if picked else situation.payment(price)),
        topic=f"card:{card.id}",
    )


def _deck_row(situation: Situation) -> DeckRow:
    state = situation.state
    eras = situation.rules.eras
    left = _left_by_era(situation)
    total = len(state.development)
    top = next(iter(left), state.era)
    counts = [
        plural("{era} era: {n} left.", "{era} era: {n} left.", n, era=eras[era].title)
        for era, n in left.items()
    ]
    if len(left) > 1:
        counts.append(plural("{n} card in all.", "{n} cards in all.", total))
    ending = (
        tr("When the display cannot be refilled, the round is finished and one more is played.")
        if state.last_round is None
        else tr("The game ends after round {n}.").format(n=state.last_round)
    )
    name = tr("Development deck")
    tip = Tip(name, (*(counts or [message("It is empty.")]), ending))
    topic = "monumental#The display"
    return DeckRow(keys.DEVELOPMENT_DECK, name, eras[top].numeral, total, left[top], tip=tip, topic=topic)


def _left_by_era(situation: Situation) -> Counter[str]:
    """From the top down. Which cards these are is secret, but not how many each era has."""
    era_of = {entry: share.era for share in situation.rules.era_pools for entry in share.entries}
    return Counter(era_of[entry] for entry in situation.state.development)

"""The Development display and the Basic piles."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.display import Acquire, price_changes
from monumental_gui.games.monumental.actions.wonders import (
    StartWonder,
    second_stage_changes,
    second_stage_price,
)
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.events import CardTaken
from monumental_gui.games.monumental.model.picks import PickOffered
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of, repriced, spoken
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.cards.painting import (
    RIBBON_HEIGHT,
    SHADE,
    draw_art,
    draw_price,
    draw_ribbon,
    draw_title,
    gains,
)
from monumental_gui.ui.games.monumental.cards.spots import CardRow, CardSpot
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Item,
    Layer,
    RowModel,
    Tip,
    cell,
    draw_chips,
    draw_outline,
    draw_panel,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.rehearsal import Drawing, rehearse

_GAP = 5
_LANE_GAP = 8
_ARROW = 7
_WIDEST_CARD = 150
_FRONT = message("At the front: it leaves after a turn in which no card is taken from its row.")


class PileSpot(CardSpot[CardRow]):
    def variant(self, row: CardRow) -> object:
        return row.dimmed

    def draw_dimming(self, painter: QPainter, rect: QRectF) -> None:
        """It is part of the face."""

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        face = self.row.face
        draw_panel(painter, rect, face.frame.colour, face.frame.radius, shadow=True)
        band = QRectF(rect.left() + 4, rect.top(), rect.width() - 8, 15)
        draw_title(painter, face.name, band, theme.ink_on(face.frame.colour))
        art = inset(rect, 2).adjusted(0, band.height() - 2, 0, 0)
        if face.ribbon:
            note = QRectF(art.left(), art.bottom() - RIBBON_HEIGHT, art.width(), RIBBON_HEIGHT)
            draw_ribbon(painter, face.ribbon, note)
            art.setBottom(note.top())
        draw_art(painter, art, face)
        if self.row.dimmed:
            painter.fillRect(art, SHADE)
        draw_price(painter, face.costs, art.bottomLeft())
        line = QRectF(art.left(), art.top() + 1, art.width() - 1, 16)
        draw_chips(painter, gains(face), line, "right", border=theme.faded(theme.WHITE, 0.85))


class DisplayView(Item):
    """New cards come in at the left of a row, and its front is at the right."""

    def __init__(self, rules: Ruleset, lanes: int) -> None:
        super().__init__()
        self._spaces = rules.numbers.display_size
        self._lanes = lanes
        self._pile_count = max(3, len(rules.numbers.basic_piles))
        # Where each card that has just left the display is bound, on the stage.
        self._bound_for: dict[str, QRectF] = {}
        self.piles = RowModel[CardRow]()
        self.cards = RowModel[CardRow]()
        self.add(
            Layer(
                self.cards,
                CardSpot,
                lambda row, index: self.space(row.at),
                origin=self._deck_on_stage,
                destination=lambda row: self._bound_for.get(str(row.key)),
            )
        )
        self.add(Layer(self.piles, PileSpot, lambda row, index: self._pile_place(index)))

    def space(self, index: int) -> QRectF:
        """Where a card lies, counting through the rows. The piles lie in the space after the last."""
        lane = index // (self._spaces // self._lanes)
        room = self.rect.width() - _LANE_GAP * self._lanes + _GAP
        step = min(room / (self._spaces + 1), _WIDEST_CARD + _GAP) // 1
        spare = (room - step * (self._spaces + 1)) // 2
        return QRectF(spare + index * step + lane * _LANE_GAP, 0, step - _GAP, self.rect.height() - _ARROW)

    def _pile_place(self, index: int) -> QRectF:
        room = self.space(self._spaces).adjusted(0, 0, 0, _ARROW - 2)
        return cell(room, index, 1, (room.height() + 3) / self._pile_count - 3, 3)

    def _deck_on_stage(self, row: CardRow) -> QRectF | None:
        clock = self.stage.spot(keys.DEVELOPMENT_DECK) if self.stage else None
        return clock.stage_rect if clock else None

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        for index in range(self._spaces):
            draw_panel(painter, self.space(index), theme.WELL, 8, border=theme.RAISED, border_width=1)
        length = self._spaces // self._lanes
        y = rect.bottom() - _ARROW / 2 + 1
        for first in range(0, self._spaces, length):
            end = self.space(first + length - 1).right() - 4
            arrow = QPainterPath(QPointF(self.space(first).left() + 4, y))
            for point in ((end, y), (end - 7, y - 2.5), (end, y), (end - 7, y + 2.5)):
                arrow.lineTo(*point)
            draw_outline(painter, arrow, theme.mix(theme.LINE, theme.MUTED, 0.4), 1.3)

    def drawings(self, situation: Situation, to_come: Iterable[Card]) -> Iterator[Drawing]:
        """The cards on offer at another seat's prices, and those that may be dealt."""
        on_offer = (situation.rules.cards[card] for row in situation.state.display for card in row if card)
        for card in chain(on_offer, to_come):
            yield partial(rehearse, CardSpot(_card_row(situation, card, 0, "")), self, self.space(0))

    def present(self, situation: Situation, deck: QRectF, seats: Callable[[int], QRectF]) -> None:
        """`deck` is where the shown seat's cards fly to, and `seats` where each other's do."""
        state = situation.state
        cards = situation.rules.cards
        self._bound_for = {
            keys.offered(taken.card): deck if taken.seat == situation.shown else seats(taken.seat)
            for taken in situation.fresh(CardTaken)
        }
        self.piles.set_rows(
            _card_row(situation, cards[card], 0, _pile_note(left), dimmed=not left)
            for card, left in sorted(state.piles.items(), reverse=True)
        )
        fronts = {row[-1] for row in state.display if state.last_round is None}
        self.cards.set_rows(
            _card_row(situation, cards[card], space, _FRONT if card in fronts else "")
            for space, card in enumerate(card for row in state.display for card in row)
            if card
        )


@lru_cache(32)
def _pile_note(left: int) -> Text:
    return plural("A Basic Building: {n} left in the pile.", "A Basic Building: {n} left in the pile.", left)


def _card_row(situation: Situation, card: Card, space: int, note: Text, *, dimmed: bool = False) -> CardRow:
    game = situation.game
    seat = situation.actor
    wonder = card.type == "wonder"
    action = StartWonder(card.id) if wonder else Acquire(card.id)
    price = action.price(game, seat)
    face = face_of(situation.rules, card)
    if changes := price_changes(game, seat, card) or (wonder and second_stage_changes(game, seat, card)):
        costs = (price, second_stage_price(game, seat, card.id)) if wonder else (price,)
        face = repriced(face, costs, changes)
    picked = situation.pick(PickOffered(card.id))
    return CardRow(
        keys.offered(card.id),
        spoken(face),
        face,
        space,
        dimmed,
        offer=picked
        or situation.action(action, tr("Click to start building") if wonder else tr("Click to acquire")),
        tip=situation.later(_tip, face, note, {} if picked else price),
        topic=f"card:{card.id}",
    )


def _tip(situation: Situation, face: CardLook, note: Text, price: Bundle) -> Tip:
    return card_tip(face, note, pay=situation.payment(price))

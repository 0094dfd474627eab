"""The deck, the face-up row, and how near they are to ending the game."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import message_in
from monumental_gui.games.antiquity import historians_at_risk, is_closing, is_last_turn, turns_assured
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.cards import CardRow, CardShaped, CardSpot, card_row, held_notes
from monumental_gui.ui.games.antiquity.faces import SHAPE, draw_back
from monumental_gui.ui.games.antiquity.flights import Flights
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    Layer,
    PanelItem,
    Row,
    RowModel,
    Spot,
    Tip,
    centred,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    motion,
    theme,
    tr,
    trn,
)

_GAP = 7
_CLOCK = 42
_HEADING = message_in("verb", "Draw")


class DeckRow(Row, frozen=True):
    count: int


class DeckSpot(CardShaped[DeckRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.row.count:
            draw_panel(painter, rect, theme.WELL, self.radius, border=theme.LINE)
            draw_text(painter, tr("Empty"), rect, 14, theme.MUTED, align="centre")
            return
        draw_back(painter, rect)
        badge = centred(QPointF(rect.center().x(), rect.bottom() - 16), 40, 22)
        draw_panel(painter, badge, theme.PARCHMENT, 11)
        draw_text(painter, str(self.row.count), badge, 17, theme.INK, weight=800, align="centre")


class ClockRow(Row, frozen=True):
    urgent: bool


class ClockSpot(Spot[ClockRow]):
    def row_changed(self, old: ClockRow) -> None:
        if self.row.urgent and not old.urgent:
            motion.shake(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        urgent = self.row.urgent
        ink = theme.INK if urgent else theme.MUTED
        draw_panel(painter, rect, theme.WARNING if urgent else theme.WELL, self.radius)
        glyph = "mdi6.alert" if urgent else "mdi6.timer-sand"
        draw_glyph(painter, glyph, centred(QPointF(19, rect.center().y()), 22), ink)
        room = inset(rect, 6, 2).adjusted(31, 0, 0, 0)
        draw_text(painter, self.row.name, room, 13, ink, weight=600 if urgent else 400)


class SupplyView(PanelItem):
    def __init__(self, slots: int, flights: Flights) -> None:
        super().__init__(_HEADING)
        self._slots = slots
        self._deck = RowModel[DeckRow]()
        self._row = RowModel[CardRow]()
        self._clock = RowModel[ClockRow]()
        self.add(Layer(self._deck, DeckSpot, lambda row, index: self._place_card(0)))
        self.add(
            Layer(
                self._row,
                CardSpot,
                lambda row, index: self._place_card(index + 1),
                origin=flights.origin,
                destination=flights.goal,
            )
        )
        self.add(Layer(self._clock, ClockSpot, lambda row, index: self._place_clock()))

    @property
    def deck_on_stage(self) -> QRectF:
        return self.to_stage().mapRect(self._place_card(0))

    @property
    def discards_on_stage(self) -> QRectF:
        return self.note.stage_rect

    def slot_on_stage(self, slot: int) -> QRectF:
        return self.to_stage().mapRect(self._place_card(slot + 1))

    def present(self, situation: Situation) -> None:
        state = situation.state
        discards = len(state.discards)
        self.set_heading(
            _HEADING, trn("{n} card discarded", "{n} cards discarded", discards).format(n=discards)
        )
        name = trn("Deck, {n} card", "Deck, {n} cards", len(state.deck)).format(n=len(state.deck))
        offer = situation.offer("draw_from_deck", verb=tr("Click to draw its top card"))
        tip = Tip(lines=(name, tr("Only you will see the card that you draw."), *_hand_limit(situation)))
        topic = looks.rules_topic("A monument turn")
        self._deck.set_rows([DeckRow(keys.DECK, name, len(state.deck), offer=offer, tip=tip, topic=topic)])
        self._row.set_rows(_face_up(situation, card) for card in state.face_up)
        self._clock.set_rows([_clock(situation)])

    def _place_card(self, index: int) -> QRectF:
        room = self.body.adjusted(0, 0, 0, -_CLOCK - 6)
        width = min(room.height() * SHAPE, room.width() / 4 - _GAP)
        pitch = (room.width() - width - _GAP) / self._slots
        # The deck stands a little apart from the row.
        left = room.left() + index * pitch + _GAP if index else room.left()
        return QRectF(left, room.center().y() - width / SHAPE / 2, width, width / SHAPE)

    def _place_clock(self) -> QRectF:
        return self.body.adjusted(0, self.body.height() - _CLOCK, 0, 0)


def _hand_limit(situation: Situation) -> list[str]:
    if (limit := situation.rules.hand_limit) is None:
        return []
    rule = trn("In the duel, a hand holds {n} card.", "In the duel, a hand holds {n} cards.", limit)
    return [rule.format(n=limit)]


def _face_up(situation: Situation, card: str) -> CardRow:
    lines = held_notes(situation, situation.rules.cards[card].monument)
    return card_row(situation, card, situation.offer("draw_face_up", [card], tr("Click to take it")), *lines)


def _clock(situation: Situation) -> ClockRow:
    game = situation.game
    viewer = situation.viewer
    rule = tr("The game ends with the turn in which the deck cannot refill the face-up row.")
    text = rule
    lines = [rule]
    urgent = False
    if viewer is not None:
        turns = turns_assured(game, viewer)
        lines.append(tr("Turns that you are sure of, however fast all draw: {n}.").format(n=turns))
    if situation.over:
        text = tr("The game is over.")
    elif is_last_turn(game):
        text = tr("The row cannot be refilled: this is the last turn of the game.")
        urgent = True
    elif is_closing(game):
        text = tr("This is the last turn of the challenge.")
        urgent = True
    elif viewer is not None and historians_at_risk(game, viewer):
        left = situation.state.players[viewer].historians
        text = trn(
            "The deck is running low: {n} unused historian would cost you {points}.",
            "The deck is running low: {n} unused historians would cost you {points}.",
            left,
        ).format(n=left, points=looks.counted_points(situation.rules.penalty_for(left)))
        urgent = True
    topic = looks.rules_topic("The end of the game")
    return ClockRow(keys.CLOCK, text, urgent, tip=Tip(lines=tuple(lines)), topic=topic)

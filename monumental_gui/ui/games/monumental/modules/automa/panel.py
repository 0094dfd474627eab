"""The automa's seat, and its turn in words."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, sentence
from monumental_gui.games.monumental.model import events
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.automa.cards import sources
from monumental_gui.games.monumental.modules.automa.events import AutomaAction, AutomaCard
from monumental_gui.games.monumental.modules.automa.seats import is_automa
from monumental_gui.games.monumental.modules.automa.turn import edicts_to_come
from monumental_gui.games.monumental.modules.automa.wording import event_text
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.modules.automa.cards import play_row
from monumental_gui.ui.games.monumental.modules.automa.goals import goal_notes, goal_rows
from monumental_gui.ui.games.monumental.modules.automa.plays import PlayedCard, latest_play, next_edict
from monumental_gui.ui.games.monumental.modules.automa.seat import HEADING, SeatView
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import ButtonRow, ButtonSpot, tr
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

_SWITCH = 150
_FOR_GOOD = ("removed", "added_to_nexus")
_IN_ITS_OWN_WORDS = (
    events.CardEvent,
    events.Gained,
    events.Conquered,
    events.ExplorerMoved,
    events.ProductionCollected,
    events.MarketVisited,
)


class AutomaPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box("over_city")
        self.seat = self._box.add(SeatView())
        self._switch = self._box.add(ButtonSpot(ButtonRow("automa-cards", "")))
        self._switch.pressed.connect(self._turn_page)
        self._on_show: int | None = None
        self._box.hide()
        self._with_effects = sources(self.rules)

    def lay_out(self) -> None:
        self.seat.set_place(self._box.rect)
        self._switch.set_place(QRectF(self._box.rect.width() - _SWITCH - 6, 3, _SWITCH, HEADING - 7))

    def present(self, situation: Situation) -> None:
        seat = self._seat_on_show(situation)
        if seat is not None:
            # Between its turns, what is to come matters more than its last card.
            coming = [] if situation.state.active == seat else edicts_to_come(situation.game, seat)
            if coming:
                play: PlayedCard | None = next_edict(self.rules, seat, coming[0])
            else:
                play = latest_play(self.rules, situation.moment.events, seat)
            card = play and play_row(play, situation.seats[seat].colour, _lit(situation, play))
            self.seat.present(situation, seat, card, coming)
            # The cards that it has taken lie beneath only while the column is its own.
            self._switch.setVisible(seat == situation.shown)
        if seat != self._on_show:
            self._on_show = seat
            self._box.setVisible(seat is not None)
            self._show_action_cards(True)

    def _seat_on_show(self, situation: Situation) -> int | None:
        if is_automa(self.rules, situation.shown):
            return situation.shown
        # A tie is broken by what the card says. A question of one's own may be about one's city.
        asked_for = situation.question.seat if situation.question else None
        return (
            asked_for
            if asked_for is not None and is_automa(self.rules, asked_for) and situation.own_city
            else None
        )

    def _turn_page(self) -> None:
        self._show_action_cards(not self.seat.isVisible())

    def _show_action_cards(self, shown: bool) -> None:
        self.seat.setVisible(shown)
        name = tr("Show cards taken") if shown else tr("Show action cards")
        self._switch.set_row(ButtonRow(self._switch.row.key, name, topic="automa"))

    def holdings(self, situation: Situation) -> Iterable[CardRow]:
        return goal_rows(situation)

    def tile_notes(self, situation: Situation, tile: TileId) -> Iterable[Text]:
        return goal_notes(situation, tile)

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        for event in events:
            if isinstance(event, AutomaAction) and any(one.kind in _FOR_GOOD for one in event.outcomes):
                text = sentence(event_text(self.rules, event, seats[event.seat].name))
                yield News(Weight.SLIGHT, LogLine(text, event.seat))

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if not isinstance(event, AutomaCard | AutomaAction):
            return None
        outcomes = event.outcomes if isinstance(event, AutomaAction) else ()
        tiles = tuple(keys.tile(outcome.tile) for outcome in outcomes if outcome.tile)
        text = event_text(self.rules, event, seats[event.seat].name)
        return LogLine(text, event.seat, tiles)

    def retells(self, event: Event) -> bool:
        if isinstance(event, events.Gained) and event.source in self._with_effects:
            return False
        return isinstance(event, _IN_ITS_OWN_WORDS) and is_automa(self.rules, event.seat)

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, AutomaCard | AutomaAction)


def _lit(situation: Situation, play: PlayedCard) -> int | None:
    """While it plays: the line that a tie is being broken for, or else the last one carried out."""
    if situation.state.active != play.seat or not situation.state.stack:
        return None
    done = sum(line.status != "pending" for line in play.lines)
    if situation.game.decision:
        return done
    return done - 1 if done else None

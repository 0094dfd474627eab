"""How events are shown at the table of Monuments."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.games.antiquity.model import events as e
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.board import MonumentBoard
from monumental_gui.ui.games.antiquity.flights import Flights
from monumental_gui.ui.games.antiquity.hand import HandView
from monumental_gui.ui.games.antiquity.histories import HistoriesView
from monumental_gui.ui.games.antiquity.players import PlayersView
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.games.antiquity.supply import SupplyView
from monumental_gui.ui.kit import Stage, motion, tr
from monumental_gui.ui.kit.scene.vista import Vista
from monumental_gui.ui.kit.sound import Name as Sound

# Every action of a player, and nothing else, has a sound and a pause.
_ACTIONS: dict[type[Event], Sound] = {
    e.FaceUpTaken: "card",
    e.DrewBlind: "card",
    e.MonumentFounded: "build",
    e.MonumentExtended: "build",
    e.SymbolScored: "coins",
    e.ExtraActionBought: "activate",
    e.HistoryWritten: "policy",
}


class _Played(NamedTuple):
    """Cards that have left a hand."""

    seat: int
    cards: Sequence[str]
    goal: QRectF


@dataclass
class Narration:
    """A card that has a spot moves with it, from an origin or to a goal. Of any other, a likeness flies."""

    flights: Flights
    supply: SupplyView
    hand: HandView
    board: MonumentBoard
    players: PlayersView
    histories: HistoriesView

    def pauses_at(self, event: Event) -> bool:
        return type(event) in _ACTIONS

    @contextmanager
    def moving_cards(self, situation: Situation) -> Iterator[None]:
        """The rows change within this. The others' cards fly first, and then the table follows."""
        self.flights.clear()
        if not situation.moment.fresh or (stage := self.flights.stage) is None:
            yield
            return
        for event in situation.moment.fresh:
            self._route(situation, event)
            with stage.director.beat(_ACTIONS.get(type(event))):
                self._fly(situation, event)
        with stage.director.beat():
            yield

    def _route(self, situation: Situation, event: Event) -> None:
        origins, goals = self.flights.origins, self.flights.goals
        deck = self.supply.deck_on_stage
        match event:
            case e.FaceUpTaken(seat, card, slot, refill):
                if seat == situation.viewer:
                    origins[card] = self.supply.slot_on_stage(slot)
                else:
                    goals[card] = self.players.seat_on_stage(seat)
                if refill:
                    origins[refill] = deck
            case e.DrewBlind(seat) if seat == situation.viewer:
                origins.update(dict.fromkeys(set(situation.hand) - set(self.hand.cards), deck))
            case e.HistoryWritten(cards=cards):
                goals.update(dict.fromkeys(cards, self.histories.stage_rect))
        if (played := self._played(event)) and played.seat == situation.viewer:
            goals.update(dict.fromkeys(played.cards, played.goal))

    def enact(self, event: Event) -> None:
        if (stage := self.flights.stage) is None:
            return
        if isinstance(event, e.SymbolScored | e.HistoryWritten):
            _cheer(stage, event.seat, event.points)
        elif isinstance(event, e.LastTurnCame):
            with stage.director.beat("era"):
                last = tr("The deck has run out.")
                stage.raise_banner(Vista(tr("The last turn"), last, "backdrops/classical", nightfall=True))

    def _fly(self, situation: Situation, event: Event) -> None:
        if isinstance(event, e.DrewBlind) and event.seat != situation.viewer:
            self.flights.send(None, self.supply.deck_on_stage, self.players.seat_on_stage(event.seat))
        elif (played := self._played(event)) and played.seat != situation.viewer:
            seat = self.players.seat_on_stage(played.seat)
            for at, card in enumerate(played.cards):
                self.flights.send(situation.face(card), seat.translated(-30 * at, 0), played.goal)

    def _played(self, event: Event) -> _Played | None:
        match event:
            case e.MonumentFounded(seat, monument, cards) | e.MonumentExtended(seat, monument, cards):
                return _Played(seat, cards, self.board.site_on_stage(monument))
            case e.SymbolScored(seat, _, cards) | e.ExtraActionBought(seat, _, cards):
                return _Played(seat, cards, self.supply.discards_on_stage)
        return None


def _cheer(stage: Stage, seat: int, points: int) -> None:
    if spot := stage.spot(keys.player(seat)):
        motion.float_text(spot, looks.signed(points))

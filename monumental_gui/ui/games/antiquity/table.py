"""The table of Monuments: lays out its parts, and hands each moment to them."""

from collections.abc import Hashable, Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event, Option
from monumental_gui.games.antiquity import AntiquityGame, is_closing, move_begun, why_not
from monumental_gui.ui.games.antiquity import actions, chronicle, keys, prompts
from monumental_gui.ui.games.antiquity.board import MonumentBoard
from monumental_gui.ui.games.antiquity.clock import clock_of
from monumental_gui.ui.games.antiquity.flights import Flights
from monumental_gui.ui.games.antiquity.hand import HandView
from monumental_gui.ui.games.antiquity.histories import HistoriesView
from monumental_gui.ui.games.antiquity.narration import Narration
from monumental_gui.ui.games.antiquity.news import news_of
from monumental_gui.ui.games.antiquity.players import PlayersView
from monumental_gui.ui.games.antiquity.proposal import HistoryProposal
from monumental_gui.ui.games.antiquity.scoreboard import AntiquityScoreboard
from monumental_gui.ui.games.antiquity.situation import Selection, Situation
from monumental_gui.ui.games.antiquity.supply import SupplyView
from monumental_gui.ui.kit import ButtonRow, LogRow, Offer, RowModel, inset, tr
from monumental_gui.ui.table.clock import Clock
from monumental_gui.ui.table.contract import LEAST_ROOM, GameTable, LogLine, Moment, News, SeatLook
from monumental_gui.ui.table.drawer import ChronicleDrawer

_GAP = 6
_ASIDE = 246
_STRIP = 210


class AntiquityTable(GameTable[AntiquityGame]):
    scoreboard = AntiquityScoreboard()

    _situation: Situation

    def __init__(self, game: AntiquityGame, log: RowModel[LogRow]) -> None:
        super().__init__(game, log)
        self._rules = rules = game.rules
        self._selection = Selection()
        flights = self.add(Flights())
        self.supply = self.add(SupplyView(rules.numbers.face_up, flights))
        self.hand = self.add(HandView(flights))
        self.board = self.add(MonumentBoard(rules, flights))
        self.players = self.add(PlayersView(len(game.state.players)))
        self.histories = self.add(HistoriesView(len(rules.numbers.history_awards)))
        self.add(self.recap)
        if self.goals:
            self.add(self.goals)
        self._narration = Narration(flights, self.supply, self.hand, self.board, self.players, self.histories)
        self.proposal = self.add(HistoryProposal())
        self.chronicle = self.add(ChronicleDrawer(self.log_view))
        self.proposal.closed.connect(self._withdraw_proposal)

    def lay_out(self) -> None:
        room = inset(self.rect, 8, _GAP)
        aside = _ASIDE + min(80, (self.rect.width() - LEAST_ROOM.width()) * 0.3)
        top = room.top()
        for panel in (self.players, self.histories):
            panel.set_place(QRectF(room.right() - aside, top, aside, panel.natural_height))
            top += panel.natural_height + _GAP
        column = room.adjusted(room.width() - aside, 0, 0, 0)
        if self.goals:
            self.goals.set_place(column.adjusted(0, column.height() - self.goals.natural_height, 0, 0))
            column.setBottom(self.goals.place.top() - _GAP)
        self.recap.set_place(QRectF(column.left(), top, aside, column.bottom() - top))
        self.chronicle.set_place(column)
        room.setRight(room.right() - aside - _GAP)
        height = _STRIP + min(24, (self.rect.height() - LEAST_ROOM.height()) * 0.2)
        strip = room.adjusted(0, room.height() - height, 0, 0)
        self.board.set_place(room.adjusted(0, 0, 0, -height - _GAP))
        supply = (strip.width() + _GAP) / 3
        self.supply.set_place(QRectF(strip.left(), strip.top(), supply - _GAP, height))
        self.hand.set_place(strip.adjusted(supply, 0, 0, 0))
        self.proposal.set_place(strip)

    def present(self, moment: Moment[AntiquityGame]) -> None:
        self._situation = situation = Situation(moment, self._selection)
        with self._narration.moving_cards(situation):
            for part in (self.supply, self.hand, self.board, self.players, self.histories, self.proposal):
                part.present(situation)
        if self.histories.natural_height != self.histories.rect.height():
            self.lay_out()

    def enact(self, event: Event) -> None:
        self._narration.enact(event)

    def _withdraw_proposal(self) -> None:
        """The sheet has closed, perhaps by its own button or by Esc, of which the window knows nothing."""
        if self._selection.proposes_history and (stage := self.stage):
            stage.chosen.emit((self._selection.drop,))

    def clock(self, game: AntiquityGame) -> Clock:
        return clock_of(game)

    def tools(self) -> Sequence[ButtonRow]:
        return [self.chronicle.button()]

    def prompt(self, moment: Moment[AntiquityGame]) -> str:
        return prompts.prompt(self._situation)

    def end_turn(self, moment: Moment[AntiquityGame]) -> Offer:
        return self._situation.offer("end_turn")

    def key_of_subject(self, id: str) -> Hashable:
        return keys.monument(id)

    def left_undone(self, game: AntiquityGame) -> str:
        # Earlier in the game, a pair is as likely to be worth keeping.
        if is_closing(game) and why_not(game, "extra_action") is None:
            return tr(
                "The game ends with this turn, and a pair from your hand could still buy a fourth action."
            )
        return ""

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        return chronicle.line_for(self._rules, event, seats)

    def news(self, events: Sequence[Event], moment: Moment[AntiquityGame]) -> Iterable[News]:
        return news_of(self._rules, events, moment.seats, moment.viewer)

    def banner_rooms(self) -> Sequence[QRectF]:
        return [self.board.place, self.hand.place, self.recap.place]

    def pauses_at(self, event: Event, game: AntiquityGame) -> bool:
        return self._narration.pauses_at(event)

    def mid_move(self, game: AntiquityGame) -> bool:
        return move_begun(game) is not None

    def private(self, game: AntiquityGame) -> bool:
        return True

    def back_out(self) -> bool:
        return self._selection.drop()

    def keys_for(self, game: AntiquityGame, choices: Sequence[Option]) -> Sequence[Hashable]:
        return actions.keys_of(choices)

    def score_steps(self, game: AntiquityGame, seats: Sequence[SeatLook]) -> Sequence[LogLine]:
        return chronicle.score_steps(game, seats)

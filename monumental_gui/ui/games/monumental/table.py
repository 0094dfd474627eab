"""Monumental's table: lays out its parts, and hands each moment to them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event, Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.by_hand import HandPick, ResolveByHand
from monumental_gui.games.monumental.actions.city import (
    Activate,
    ActivateCity,
    ScientificProgress,
    progress_cost_changes,
)
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Browse
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction, PickSlot, PickTile
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.by_hand.panel import HandPanel
from monumental_gui.ui.games.monumental.by_hand.rows import typed_rule_buttons
from monumental_gui.ui.games.monumental.cards.display import DisplayView
from monumental_gui.ui.games.monumental.cards.faces import price_note
from monumental_gui.ui.games.monumental.cards.markers import CardMarkers
from monumental_gui.ui.games.monumental.cards.tray import Tray
from monumental_gui.ui.games.monumental.clock import clock_of
from monumental_gui.ui.games.monumental.foresight import could_be_dealt, next_with_city
from monumental_gui.ui.games.monumental.layout import Rooms, rooms_in
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, marker_rows
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.narration import Narration
from monumental_gui.ui.games.monumental.panel import ModulePanel, panels_of
from monumental_gui.ui.games.monumental.places import Places
from monumental_gui.ui.games.monumental.player.realm import RealmView
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.games.monumental.scoreboard import MonumentalScoreboard
from monumental_gui.ui.games.monumental.sheets import Sheets
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import ButtonRow, LogRow, Offer, RowModel, Tip, inset, tr
from monumental_gui.ui.kit.scene.rehearsal import Drawing
from monumental_gui.ui.table.clock import Clock
from monumental_gui.ui.table.contract import GameTable, LogLine, Moment, News, SeatLook

_AT_HOME = (Action, Activate, PickSlot, PickActivated, PickConstruction)
_LEAST_FOOT = 160


class MonumentalTable(GameTable[Monumental]):
    tie_break = message("Gold and Culture")
    scoreboard = MonumentalScoreboard()

    def __init__(self, game: Monumental, log: RowModel[LogRow]) -> None:
        super().__init__(game, log)
        rules = game.rules
        self._rules = rules
        self._places = Places()
        self.panels: list[ModulePanel] = [kind(rules, self._places) for kind in panels_of(game.setup)]
        self.display = self.add(DisplayView(rules, len(game.state.display)))
        self.map_view = self.add(MapView(rules.board))
        foretellers = tuple(panel.foretell for panel in self.panels)
        self.realm = self.add(RealmView(self._places, foretellers, self.recap, self.goals))
        self._narration = Narration(rules, self.panels, self.map_view)
        self._card_markers = self.add(CardMarkers(self.display, self.realm))
        for panel in self.panels:
            self.add(panel)
            self.realm.city.lit.connect(panel.light_slots)
        self.hand_panel = self.add(HandPanel())
        self.tray = self.add(Tray())
        self.sheets = self.add(Sheets(self.realm, self.log_view))
        self._situation: Situation | None = None
        self._turn: tuple[int, int] | None = None
        self._buttons: list[ButtonRow] = []
        self._end_turn = Offer()

    def on_added(self) -> None:
        if stage := self.stage:
            stage.pointed.connect(self.realm.city.point_at)

    def lay_out(self) -> None:
        rooms = self._rooms()
        self.display.set_place(rooms.display)
        self.map_view.set_place(rooms.map)
        self.realm.set_place(rooms.column)
        column = rooms.column.topLeft()
        self._places.lay_out("beside_display", rooms.beside_display)
        self._places.lay_out("under_display", rooms.under_display)
        self._places.lay_out("over_city", self.realm.city_with_heading().translated(column))
        self.hand_panel.set_room(inset(rooms.band, 3))
        self.tray.set_rooms(inset(rooms.band, 3), self._foot())
        self.sheets.set_rooms(inset(rooms.band, 3), self.realm.above_goals().translated(column))
        for panel in self.panels:
            panel.lay_out()

    def _rooms(self) -> Rooms:
        count = self._places.count
        return rooms_in(self.rect, boxes_beside=count("beside_display"), strips_under=count("under_display"))

    def _foot(self) -> QRectF:
        """Of the column, for what floats there. Where the goals leave too little, it covers the resources."""
        foot = self.realm.under_resources().translated(self.realm.place.topLeft())
        foot.setTop(min(foot.top(), foot.bottom() - _LEAST_FOOT))
        return foot

    def present(self, moment: Moment[Monumental]) -> None:
        situation = Situation(moment, self._situation)
        self._situation = situation
        if (turn := (situation.state.round, situation.state.active)) != self._turn and (stage := self.stage):
            self._turn = turn
            stage.rehearsal.plan(self._drawings(moment))
        if self.realm.make_room(situation):
            self.lay_out()
        self.sheets.present(situation)
        holdings = (row for panel in self.panels for row in panel.holdings(situation))
        self.realm.present(situation, self.sheets.policies_row(situation), holdings)
        self.display.present(situation, self.realm.deck.stage_rect, self._capital_on_stage)
        markers = [*marker_rows(situation, partial(self._dress, situation))]
        markers += (marker for panel in self.panels for marker in panel.markers(situation))
        self.map_view.present(situation, markers, self._tile_notes)
        self._card_markers.present(
            marker for panel in self.panels for marker in panel.card_markers(situation)
        )
        for panel in self.panels:
            panel.present(situation)
        self.hand_panel.present(situation)
        for_another = situation.question is not None and situation.question.seat != situation.actor
        self._buttons = [] if for_another else [*typed_rule_buttons(situation), _progress_button(situation)]
        self._end_turn = situation.action(END_TURN, "")
        # With another seat's city on show, the options in one's own have no place, and need none.
        out_of_view = () if situation.own_city else _AT_HOME
        self.tray.present(
            situation, [one for one in situation.unplaced() if not isinstance(one, out_of_view)]
        )

    def _drawings(self, moment: Moment[Monumental]) -> Iterator[Drawing]:
        """What the next turn will show."""
        seat = next_with_city(moment.game)
        situation = Situation(replace(moment, viewer=seat, inspected=seat, live=False))
        yield from self.display.drawings(situation, could_be_dealt(moment.game))
        yield from self.realm.drawings(situation)
        yield from self.sheets.policies.drawings(situation)

    def _capital_on_stage(self, seat: int) -> QRectF:
        return self.map_view.tile_on_stage(self._rules.board.capitals[seat])

    def _dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        for panel in self.panels:
            marker = panel.dress(situation, piece, marker)
        return marker

    def _tile_notes(self, situation: Situation, tile: TileId) -> list[Text]:
        return [note for panel in self.panels for note in panel.tile_notes(situation, tile)]

    def enact(self, event: Event) -> None:
        if self._situation:
            self._narration.enact(self._situation, event)

    def clock(self, game: Monumental) -> Clock:
        return clock_of(game)

    def tools(self) -> Sequence[ButtonRow]:
        return [self.sheets.chronicle.button()]

    def watched(self, game: Monumental) -> int | None:
        # Not before the activation, so that the last player's own city is seen to refill.
        active = game.state.active
        return active if game.state.turn.slots or not game.has_city(active) else None

    def prompt(self, moment: Moment[Monumental]) -> Text:
        prompt = super().prompt(moment)
        decision = moment.game.decision
        if decision and isinstance(decision.question, Muster):
            return tr("{task}, or click the Province to accept the rest").format(task=prompt)
        return prompt

    def buttons(self, moment: Moment[Monumental]) -> Sequence[ButtonRow]:
        return self._buttons

    def end_turn(self, moment: Moment[Monumental]) -> Offer:
        return self._end_turn

    def left_undone(self, game: Monumental) -> Text:
        return left_undone(game)

    def warning_room(self) -> QRectF:
        return self._foot()

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        return self._narration.line(event, seats)

    def news(self, events: Sequence[Event], moment: Moment[Monumental]) -> Iterable[News]:
        return self._narration.news(events, moment)

    def mark_news(self, marks: Mapping[Hashable, str]) -> None:
        self.map_view.mark_recent(marks)

    def banner_rooms(self) -> Sequence[QRectF]:
        return [self._rooms().band, self._foot()]

    def pauses_at(self, event: Event, game: Monumental) -> bool:
        return self._narration.pauses_at(event, game)

    def mid_move(self, game: Monumental) -> bool:
        decision = game.decision
        # Each step by hand is a move of its own.
        if decision is None or isinstance(decision.question, ActivateCity | TakeActions | ResolveByHand):
            return False
        return isinstance(decision.question, HandPick) or TakeActions(decision.seat) in game.state.stack

    def private(self, game: Monumental) -> bool:
        return game.decision is not None and isinstance(game.decision.question, Browse)

    def key_of_subject(self, id: str) -> Hashable:
        return keys.tile(id)

    def keys_for(self, game: Monumental, choices: Sequence[Option]) -> Sequence[Hashable]:
        spots = self.stage.spots() if self.stage else []
        first = [
            spot.row.key for spot in spots if spot.row.offer and spot.row.offer.choices[:1] == (choices[0],)
        ]
        if isinstance(choices[0], DevelopPolicy) and not first:
            return [keys.POLICIES]
        return [*first, *(keys.tile(choice.tile) for choice in choices[1:] if isinstance(choice, PickTile))]


def _progress_button(situation: Situation) -> ButtonRow:
    action = ScientificProgress()
    name = tr("Scientific progress")
    pay = situation.payment(action.price(situation.game, situation.actor))
    note = price_note(progress_cost_changes(situation.game, situation.actor))
    about = (tr("Draw the top card of your deck and activate it."), *(note.sentences if note else ()))
    tip = Tip(name, about, pay, tr("Pay"))
    label = message("Progress ({change})", change=note.brief) if note else name
    offer = situation.action(action, tr("Click to draw"))
    return ButtonRow(
        keys.PROGRESS, label, glyph="mdi6.flask", offer=offer, tip=tip, topic="monumental#Scientific progress"
    )

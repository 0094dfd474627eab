"""Monumental's table: lays out its parts, and hands each moment to them."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from monumental_gui import catalog
from monumental_gui.engine import Event, Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Browse
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction, PickSlot, PickTile
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.display import DisplayView
from monumental_gui.ui.games.monumental.cards.markers import CardMarkers
from monumental_gui.ui.games.monumental.cards.tray import Tray
from monumental_gui.ui.games.monumental.clock import clock_of
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, marker_rows
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.narration import Narration
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.places import Places
from monumental_gui.ui.games.monumental.player.realm import DeckSheet, RealmView
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import ButtonRow, LogPanel, LogRow, Offer, RowModel, Tip, inset, tr
from monumental_gui.ui.table.clock import Clock
from monumental_gui.ui.table.contract import LEAST_ROOM, GameTable, LogLine, Moment, SeatLook

_GAP = 6
_REALM = 388
_LOG = 222
_AT_HOME = (Action, Activate, PickSlot, PickActivated, PickConstruction)


class MonumentalTable(GameTable[Monumental]):
    tie_break = message("Gold and Culture")

    def __init__(self, game: Monumental, log: RowModel[LogRow]) -> None:
        super().__init__(game, log)
        rules = game.rules
        self._rules = rules
        entries = catalog.MODULES[game.setup.game]
        kinds = (entries[id].load_window() for id in game.setup.modules)
        self._places = Places()
        self.panels: list[ModulePanel] = [kind(rules, self._places) for kind in kinds if kind]
        strips_over = self._places.strip_count("over_display")
        strips_under = self._places.strip_count("under_display")
        self.realm = self.add(RealmView())
        self.display = self.add(DisplayView(rules, len(game.state.display), strips_over, strips_under))
        self.map_view = self.add(MapView(rules.board))
        self._narration = Narration(rules, self.panels, self.map_view)
        self._log = self.add(LogPanel(tr("Chronicle"), self.log_view))
        self._card_markers = self.add(CardMarkers(self.display, self.realm))
        for panel in self.panels:
            self.add(panel)
        self.tray = self.add(Tray())
        self.deck_sheet = self.add(DeckSheet())
        self.realm.deck.pressed.connect(self._toggle_deck)
        self._situation: Situation | None = None
        self._buttons: list[ButtonRow] = []
        self._end_turn = Offer()

    def on_added(self) -> None:
        if stage := self.stage:
            stage.pointed.connect(self.realm.city.point_at)

    def lay_out(self) -> None:
        room = inset(self.rect, _GAP, 4)
        spare_width = self.rect.width() - LEAST_ROOM.width()
        spare_height = self.rect.height() - LEAST_ROOM.height()
        realm = _REALM + min(70, spare_width * 0.25)
        self.realm.set_place(QRectF(room.right() - realm, room.top(), realm, room.height()))
        room.setRight(room.right() - realm - _GAP)
        display = self.display.height_for(156 + min(24, spare_height * 0.3))
        self.display.set_place(QRectF(room.left(), room.top(), room.width(), display))
        room.setTop(room.top() + display + _GAP)
        column = QRectF(room.left(), room.top(), _LOG + min(70, spare_width * 0.2), room.height())
        room.setLeft(column.right() + _GAP)
        self.map_view.set_place(room)
        self.tray.set_room(inset(room, 8))
        self.deck_sheet.set_place(room)
        self._log.set_place(self._places.lay_over_log(column))
        self._places.lay_along(self.display)
        self._places.lay_over_city(self.realm.city_with_heading().translated(self.realm.place.topLeft()))
        for panel in self.panels:
            panel.lay_out()

    def present(self, moment: Moment[Monumental]) -> None:
        situation = Situation(moment)
        self._situation = situation
        self.realm.present(situation)
        seats = [self.map_view.tile_on_stage(capital) for capital in self._rules.board.capitals]
        self.display.present(situation, self.realm.deck.stage_rect, seats)
        markers = [*marker_rows(situation, partial(self._dress, situation))]
        markers += (marker for panel in self.panels for marker in panel.markers(situation))
        self.map_view.present(situation, markers, self._tile_notes)
        self._card_markers.present(
            marker for panel in self.panels for marker in panel.card_markers(situation)
        )
        for panel in self.panels:
            panel.present(situation)
        for_another = situation.question is not None and situation.question.seat != situation.actor
        self._buttons = [] if for_another else [_progress_button(situation)]
        self._end_turn = situation.action(END_TURN, "")
        # With another seat's city on show, the options in one's own have no place, and need none.
        out_of_view = () if situation.own_city else _AT_HOME
        self.tray.present(
            situation, [one for one in situation.unplaced() if not isinstance(one, out_of_view)]
        )
        if self.deck_sheet.isVisible():
            self.deck_sheet.present(situation)

    def _dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        for panel in self.panels:
            marker = panel.dress(situation, piece, marker)
        return marker

    def _tile_notes(self, situation: Situation, tile: TileId) -> list[Text]:
        return [note for panel in self.panels for note in panel.tile_notes(situation, tile)]

    def _toggle_deck(self) -> None:
        if self.deck_sheet.isVisible():
            self.deck_sheet.close()
        elif self._situation:
            self.deck_sheet.present(self._situation)
            self.deck_sheet.open()

    def enact(self, event: Event) -> None:
        if self._situation:
            self._narration.enact(self._situation, event)

    def clock(self, game: Monumental) -> Clock:
        return clock_of(game)

    def watched(self, game: Monumental) -> int | None:
        # Not before the activation, so that the last player's own city is seen to refill.
        return game.state.active if game.state.turn.slots else None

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
        return self.map_view.place

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        return self._narration.line(event, seats)

    def pauses_at(self, event: Event, game: Monumental) -> bool:
        return self._narration.pauses_at(event, game)

    def mid_move(self, game: Monumental) -> bool:
        decision = game.decision
        return bool(
            decision
            and not isinstance(decision.question, ActivateCity | TakeActions)
            and TakeActions(decision.seat) in game.state.stack
        )

    def private(self, game: Monumental) -> bool:
        return game.decision is not None and isinstance(game.decision.question, Browse)

    def keys_for(self, game: Monumental, choices: Sequence[Option]) -> Sequence[Hashable]:
        spots = self.stage.spots() if self.stage else []
        first = [
            spot.row.key for spot in spots if spot.row.offer and spot.row.offer.choices[:1] == (choices[0],)
        ]
        return [*first, *(keys.tile(choice.tile) for choice in choices[1:] if isinstance(choice, PickTile))]


def _progress_button(situation: Situation) -> ButtonRow:
    action = ScientificProgress()
    name = tr("Scientific progress")
    pay = situation.payment(action.price(situation.game, situation.actor))
    tip = Tip(name, (tr("Draw the top card of your deck and activate it."),), pay, tr("Pay"))
    offer = situation.action(action, tr("Click to draw"))
    return ButtonRow(
        keys.PROGRESS, name, glyph="mdi6.flask", offer=offer, tip=tip, topic="monumental#Scientific progress"
    )

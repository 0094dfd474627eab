"""Monumental's table: lays out its parts, and hands each moment to them."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from monumental_gui import catalog
from monumental_gui.engine import Event, Option
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Browse
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model import events
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction, PickSlot, PickTile
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.display import DisplayView
from monumental_gui.ui.games.monumental.cards.tray import Tray
from monumental_gui.ui.games.monumental.chronicle import line_for
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, marker_rows
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.panel import Panel
from monumental_gui.ui.games.monumental.player.realm import DeckSheet, RealmView
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.games.monumental.scene import Scene
from monumental_gui.ui.kit import ButtonRow, LogPanel, LogRow, Offer, RowModel, Tip, inset, tr
from monumental_gui.ui.table.contract import LEAST_ROOM, GameTable, LogLine, Moment, SeatLook

_GAP = 6
_REALM = 388
_LOG = 222
_AT_HOME = (Action, Activate, PickSlot, PickActivated, PickConstruction)
_WORTH_A_PAUSE = (
    events.CityActivated,
    events.CardTaken,
    events.WonderCompleted,
    events.PolicyDeveloped,
    events.Conquered,
    events.OutpostBuilt,
    events.MarketVisited,
    events.DisplayRefreshed,
)


class MonumentalTable(GameTable[Monumental]):
    tie_break = "Gold and Culture"

    def __init__(self, game: Monumental, log: RowModel[LogRow]) -> None:
        super().__init__(game, log)
        self._rules = rules = game.rules
        entries = catalog.MODULES[game.setup.game]
        kinds: list[type[Panel]] = list(
            filter(None, (entries[id].load_window() for id in game.setup.modules))
        )
        above, below = sum(kind.above for kind in kinds), sum(kind.below for kind in kinds)
        self.realm = self.add(RealmView())
        self.display = self.add(DisplayView(rules, len(game.state.display), above, below))
        self.map_view = self.add(MapView(rules.board))
        self._log = self.add(LogPanel(tr("Chronicle"), self.log_view))
        self.panels = [self.add(kind(rules, self.display, self.map_view, self.realm)) for kind in kinds]
        self.tray = self.add(Tray())
        self.deck_sheet = self.add(DeckSheet())
        self.realm.deck.pressed.connect(self._toggle_deck)
        self._scene: Scene | None = None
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
        aside = QRectF(room.left(), room.top(), _LOG + min(70, spare_width * 0.2), room.height())
        room.setLeft(aside.right() + _GAP)
        self.map_view.set_place(room)
        self.tray.set_room(inset(room, 8))
        self.deck_sheet.set_place(room)
        for panel in self.panels:
            panel.aside_room = QRectF(aside.left(), aside.top(), aside.width(), panel.aside * room.height())
            if panel.aside:
                aside.setTop(panel.aside_room.bottom() + _GAP)
            panel.set_place(self.rect)
        self._log.set_place(aside)

    def present(self, moment: Moment[Monumental]) -> None:
        self._scene = scene = Scene(moment)
        self.realm.present(scene)
        seats = [self.map_view.tile_on_stage(capital) for capital in self._rules.board.capitals]
        self.display.present(scene, self.realm.deck.stage_rect, seats)
        markers = [*marker_rows(scene, partial(self._dress, scene))]
        markers += (marker for panel in self.panels for marker in panel.markers(scene))
        self.map_view.present(scene, markers, self._tile_notes)
        for panel in self.panels:
            panel.present(scene)
        for_another = scene.question is not None and scene.question.seat != scene.actor
        self._buttons = [] if for_another else [_progress_button(scene)]
        self._end_turn = scene.action(END_TURN, "")
        # With another seat's city on show, the options in one's own have no place, and need none.
        out_of_view = () if scene.own_city else _AT_HOME
        self.tray.present(scene, [one for one in scene.unplaced() if not isinstance(one, out_of_view)])
        if self.deck_sheet.isVisible():
            self.deck_sheet.present(scene)
        self._announce(scene)

    def _dress(self, scene: Scene, piece: str, marker: MarkerRow) -> MarkerRow:
        for panel in self.panels:
            marker = panel.dress(scene, piece, marker)
        return marker

    def _tile_notes(self, scene: Scene, tile: TileId) -> list[str]:
        return [note for panel in self.panels for note in panel.tile_notes(scene, tile)]

    def _toggle_deck(self) -> None:
        if self.deck_sheet.isVisible():
            self.deck_sheet.close()
        elif self._scene:
            self.deck_sheet.present(self._scene)
            self.deck_sheet.open()

    def _announce(self, scene: Scene) -> None:
        if (stage := self.stage) is None or not scene.state.round:
            return
        for began in scene.fresh(events.EraBegan):
            era = self._rules.eras[began.era]
            stage.announce(tr("The {era} era").format(era=era.name), glyph="mdi6.timer-sand")
        for end in scene.fresh(events.EndTriggered):
            last = tr("Round {n} is the last.").format(n=end.last_round)
            stage.announce(tr("The end is near"), last, "mdi6.flag-checkered")

    def status(self, game: Monumental) -> str:
        state = game.state
        if state.last_round is None:
            return tr("Round {n} · {era} era").format(n=state.round, era=game.rules.eras[state.era].name)
        return tr("Round {n} of {last}").format(n=state.round, last=state.last_round)

    def watched(self, game: Monumental) -> int | None:
        # Not before the activation, so that the last player's own city is seen to refill.
        return game.state.active if game.state.turn.slots else None

    def prompt(self, moment: Moment[Monumental]) -> str:
        prompt, decision = super().prompt(moment), moment.game.decision
        if decision and isinstance(decision.question, Muster):
            return tr("{task}, or click the Province to accept the rest").format(task=prompt)
        return prompt

    def buttons(self, moment: Moment[Monumental]) -> Sequence[ButtonRow]:
        return self._buttons

    def end_turn(self, moment: Moment[Monumental]) -> Offer:
        return self._end_turn

    def left_undone(self, game: Monumental) -> str:
        return left_undone(game)

    def warning_room(self) -> QRectF:
        return self.map_view.place

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if self._retold(event):
            return None
        lines = (panel.line(event, seats) for panel in self.panels)
        return next(filter(None, lines), None) or line_for(self._rules, event, seats)

    def pauses_at(self, event: Event) -> bool:
        worth_it = isinstance(event, _WORTH_A_PAUSE) or any(panel.pauses_at(event) for panel in self.panels)
        return worth_it and not self._retold(event)

    def _retold(self, event: Event) -> bool:
        return any(panel.retells(event) for panel in self.panels)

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


def _progress_button(scene: Scene) -> ButtonRow:
    action, name = ScientificProgress(), tr("Scientific progress")
    pay = scene.payment(action.price(scene.game, scene.actor))
    tip = Tip(name, (tr("Draw the top card of your deck and activate it."),), pay, tr("Pay"))
    offer = scene.action(action, tr("Click to draw"))
    return ButtonRow(
        keys.PROGRESS, name, glyph="mdi6.flask", offer=offer, tip=tip, topic="monumental#Scientific progress"
    )

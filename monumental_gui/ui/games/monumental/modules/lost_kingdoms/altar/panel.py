"""The altar under the city, and Soldiers on their way to it and back."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import capitalized, message, plural
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.model.pieces import SOLDIER
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite, Rite, rites_of
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import (
    AltarEvent,
    SoldiersSacrificed,
    sacrificed,
    soldiers_at_home,
)
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.map.actors import Double
from monumental_gui.ui.games.monumental.map.marker_spot import natural_size
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, figure_of
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.spots import (
    AltarRow,
    AltarSpot,
    RiteRow,
    RiteSpot,
    name_width,
)
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.telling import line_for, news_of
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, Item, Label, Layer, RowModel, Tip, cell, centred, motion, theme, tr
from monumental_gui.ui.table.contract import LogLine, News, SeatLook

ALTAR = "altar"
TOPIC = "lost-kingdoms#The Aztecs"

_ALTAR_WIDTH = 64
_GAP = 3
_OUT_OF_PLAY = message("Soldiers that were sacrificed are out of play until a card brings them back.")


class AltarPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box_under_city(_has_altar)
        self._altar = self._box.add(AltarSpot(AltarRow(ALTAR, "", 0)))
        self._note = self._box.add(Label(size=12, colour=theme.MUTED, elide=True))
        self.rites = RowModel[RiteRow]()
        self._layer: Layer[RiteRow] = self._box.add(Layer(self.rites, RiteSpot, self._rite_place))

    def _beside_altar(self) -> QRectF:
        return self._box.rect.adjusted(_ALTAR_WIDTH + 2 * _GAP, 0, 0, 0)

    def _rite_place(self, row: RiteRow, index: int) -> QRectF:
        room = self._beside_altar()
        return cell(room, index, 1, (room.height() + _GAP) // self._layer.count - _GAP, _GAP)

    def lay_out(self) -> None:
        self._altar.set_place(QRectF(0, 0, _ALTAR_WIDTH, self._box.rect.height()))
        self._note.set_place(self._beside_altar())
        self._layer.lay_out()

    def present(self, situation: Situation) -> None:
        if not _has_altar(situation):
            return
        rites = rites_of(self.rules, situation.shown) if situation.game.has_city(situation.shown) else ()
        self._altar.set_row(_altar_row(situation))
        self._note.set_text("" if rites else _OUT_OF_PLAY)
        width = name_width(rite.title for rite in rites)
        self.rites.set_rows(_rite_row(situation, rite, width) for rite in rites)

    def enact(self, situation: Situation, event: Event) -> None:
        if not isinstance(event, AltarEvent) or (stage := self.stage) is None:
            return
        capital = stage.spot(keys.tile(self.rules.board.capitals[event.seat]))
        altar = self._altar if event.seat == situation.shown else stage.spot(f"seat:{event.seat}")
        if capital and altar:
            start, goal = (capital, altar) if isinstance(event, SoldiersSacrificed) else (altar, capital)
            with stage.director.beat("march"):
                self._send(_soldiers(situation, event), start, goal)
            with stage.director.beat():
                motion.pulse(altar)

    def _send(self, soldiers: MarkerRow, start: Item, goal: Item) -> None:
        size = natural_size(soldiers)
        here, there = (centred(one.stage_rect.center(), size.width(), size.height()) for one in (start, goal))
        double = self.add(Double(soldiers), self.to_stage().inverted()[0].mapRect(here))
        motion.fly(double, there, appearing=True)
        double.remove()

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        return line_for(self.rules, event, seats) if isinstance(event, AltarEvent) else None

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        return news_of(self.rules, events, seats, viewer)

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, AltarEvent)


def _has_altar(situation: Situation) -> bool:
    """A pack's card may take Soldiers from a seat that knows no rite."""
    return bool(rites_of(situation.rules, situation.shown) or sacrificed(situation.game, situation.shown))


def _altar_row(situation: Situation) -> AltarRow:
    gone = sacrificed(situation.game, situation.shown)
    left = soldiers_at_home(situation.game, situation.shown)
    name = plural("Altar: {n} Soldier sacrificed", "Altar: {n} Soldiers sacrificed", gone)
    lines = (
        _OUT_OF_PLAY,
        plural("{n} Soldier is left in the Capital.", "{n} Soldiers are left in the Capital.", left),
    )
    return AltarRow(ALTAR, name, gone, tip=Tip(name, lines), topic=TOPIC)


def _rite_row(situation: Situation, rite: Rite, width: float) -> RiteRow:
    offer = situation.action(HoldRite(rite.id), tr("Click to hold this rite")) if situation.own_city else None
    return RiteRow(
        rite.source,
        message("{card}: {text}", card=rite.title, text=rite.text()),
        rite.title,
        width,
        rite.soldiers,
        capitalized(message("{effects}", effects=clause(rite.effects))),
        offer=offer,
        tip=Tip(rite.title, (rite.text(), message("One rite a turn, with Soldiers from your Capital."))),
        topic=TOPIC,
    )


def _soldiers(situation: Situation, event: AltarEvent) -> MarkerRow:
    icon = Icon(f"pieces/{SOLDIER}", situation.seats[event.seat].colour)
    capital = situation.rules.board.capitals[event.seat]
    figure = figure_of(situation, event.seat, SOLDIER)
    return MarkerRow(ALTAR, "", capital, "middle", icon, event.count, figure=figure)

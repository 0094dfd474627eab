"""The Nexus under the city: its crystal, and beside that its cards."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import message, sentence
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import (
    CardSetAside,
    NexusFired,
    capacity,
    in_nexus,
)
from monumental_gui.ui.games.monumental.cards.spots import CardRow, TabSpot
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.nexus import rows
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.nexus.spots import (
    GLYPH,
    CrystalRow,
    CrystalSpot,
    SocketRow,
    SocketSpot,
)
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Layer, RowModel, cell, motion
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

_CRYSTAL_SHARE = 0.3
_COLUMNS = 2
_GAP = 3


class NexusPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box_under_city(rows.has_nexus)
        self._lines = (capacity(self.rules) + 1) // _COLUMNS
        self.crystal = RowModel[CrystalRow]()
        self.sockets = RowModel[SocketRow]()
        self.cards = RowModel[CardRow]()
        self._crystal = self._box.add(Layer(self.crystal, CrystalSpot, self._crystal_place))
        self._sockets = self._box.add(Layer(self.sockets, SocketSpot, self._socket_place))
        self._cards = self._box.add(Layer(self.cards, TabSpot, self._card_place))

    def lay_out(self) -> None:
        for layer in (self._crystal, self._sockets, self._cards):
            layer.lay_out()

    def _crystal_place(self, row: CrystalRow, index: int) -> QRectF:
        box = self._box.rect
        return QRectF(0, 0, box.width() * _CRYSTAL_SHARE, box.height())

    def _card_place(self, row: CardRow, index: int) -> QRectF:
        return self._socket(row.at)

    def _socket_place(self, row: SocketRow, index: int) -> QRectF:
        return self._socket(row.at)

    def _socket(self, place: int) -> QRectF:
        box = self._box.rect
        room = box.adjusted(box.width() * _CRYSTAL_SHARE + _GAP + 1, 0, 0, 0)
        return cell(room, place, _COLUMNS, (room.height() + _GAP) / self._lines - _GAP, _GAP)

    def present(self, situation: Situation) -> None:
        shown = rows.has_nexus(situation)
        self.crystal.set_rows([rows.crystal_row(situation)] if shown else ())
        self.sockets.set_rows(rows.socket_rows(situation) if shown else ())
        self.cards.set_rows(rows.card_rows(situation) if shown else ())

    def enact(self, situation: Situation, event: Event) -> None:
        if not isinstance(event, CardSetAside | NexusFired) or (stage := self.stage) is None:
            return
        keys = [rows.card_key(place) for place in range(len(in_nexus(situation.game, event.seat)))]
        fired = isinstance(event, NexusFired)
        with stage.director.beat(sound="activate" if fired else "card"):
            if event.seat == situation.shown:
                for spot in filter(None, map(stage.spot, [rows.CRYSTAL, *(keys if fired else keys[-1:])])):
                    motion.pulse(spot)

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        match event:
            case CardSetAside(seat, card):
                title = self.rules.cards[card].title
                text = message("{seat} set {card} aside in the Nexus", seat=seats[seat].name, card=title)
            case NexusFired(seat, gains):
                text = message(
                    "{seat} fired the Nexus for {gains}", seat=seats[seat].name, gains=words(gains)
                )
            case _:
                return None
        return LogLine(text, seat, (rows.CRYSTAL,), GLYPH)

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        for event in events:
            if (line := self.line(event, seats)) and line.seat != viewer:
                yield News(Weight.SLIGHT, line._replace(text=sentence(line.text)))

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, CardSetAside | NexusFired)

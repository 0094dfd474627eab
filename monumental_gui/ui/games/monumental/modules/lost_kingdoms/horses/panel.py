"""The herd of the seat on show, riders on the map, and what is told of both."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from monumental_gui.engine import Event
from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import (
    RidersDismounted,
    UnitMounted,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import HORSES, MOUNTED, riders_of
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.horses import herd
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Layer, RowModel, motion
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

# Riders are broad, so a count takes over sooner than for those on foot.
_MOST_DRAWN = 2


def _keeps_horses(situation: Situation) -> bool:
    """A pack may give Horses to any seat, whose herd then shows while it has some."""
    seat = situation.shown
    rules = situation.rules
    breeds = HORSES in rules.cards[rules.civs[seat].building].yields
    return bool(breeds or situation.state.players[seat].stock[HORSES] or riders_of(situation.game, seat))


class HorsesPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box_under_city(_keeps_horses)
        self.herds = RowModel[herd.HerdRow]()
        self._layer = self._box.add(Layer(self.herds, herd.HerdSpot, lambda row, index: self._box.rect))

    def lay_out(self) -> None:
        self._layer.lay_out()

    def present(self, situation: Situation) -> None:
        self.herds.set_rows([herd.herd_row(situation)] if _keeps_horses(situation) else [])

    def dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        is_rider = piece in MOUNTED.values()
        return replace(marker, most_drawn=_MOST_DRAWN, topic=herd.TOPIC) if is_rider else marker

    def enact(self, situation: Situation, event: Event) -> None:
        if isinstance(event, UnitMounted) and (stage := self.stage):
            with stage.director.beat(sound="march"):
                if spot := stage.spot(keys.piece(event.tile, MOUNTED[event.piece])):
                    motion.pulse(spot)

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        match event:
            case UnitMounted(seat, tile, piece):
                text = message(
                    "{seat} mounted a {piece} in {tile}",
                    seat=seats[seat].name,
                    piece=self.rules.pieces[piece].title,
                    tile=self.rules.board.tiles[tile].title,
                )
                return LogLine(text, seat, (keys.tile(tile),))
            case RidersDismounted(seat, riders):
                text = plural(
                    "{seat} returned {n} Horse to the herd",
                    "{seat} returned {n} Horses to the herd",
                    riders,
                    seat=seats[seat].name,
                )
                return LogLine(text, seat, (herd.KEY,))
        return None

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterator[News]:
        mounted = [event for event in events if isinstance(event, UnitMounted) and event.seat != viewer]
        for seat, units in Counter(event.seat for event in mounted).items():
            text = plural(
                "{seat} mounted {n} unit.", "{seat} mounted {n} units.", units, seat=seats[seat].name
            )
            tiles = tuple(keys.tile(event.tile) for event in mounted if event.seat == seat)
            yield News(Weight.PLAIN, LogLine(text, seat, tiles))

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, UnitMounted)

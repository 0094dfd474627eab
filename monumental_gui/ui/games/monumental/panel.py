"""How a module takes part in the table. The catalog names its subclass of `Panel`."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.ui.games.monumental.cards.display import DisplayView
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.player.realm import RealmView
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item, Spot
from monumental_gui.ui.table.contract import LogLine, SeatLook


class Panel(Item):
    """Lies over the whole table and in its coordinates, so that it can put spots on anything."""

    # The heights that it needs over the display's cards and under them, and its share of the log's.
    above = 0.0
    below = 0.0
    aside = 0.0

    def __init__(self, rules: Ruleset, display: DisplayView, map_view: MapView, realm: RealmView) -> None:
        super().__init__()
        self.rules, self.display, self.map_view, self.realm = rules, display, map_view, realm
        # Its room over the log; the table sets it before `lay_out`.
        self.aside_room = QRectF()
        self.build()

    def build(self) -> None:
        """Adds its parts."""

    def place_of(self, key: str) -> QRectF:
        """Where a card of the display or the realm lies; empty if it is not on the table."""
        spots = (item for part in (self.display, self.realm) for item in part.walk(hidden=True))
        found = next((spot for spot in spots if isinstance(spot, Spot) and spot.row.key == key), None)
        return self.to_stage().inverted()[0].mapRect(found.stage_rect) if found else QRectF()

    def present(self, situation: Situation) -> None:
        """Called after the display, the map and the realm have been presented."""

    def markers(self, situation: Situation) -> Iterable[MarkerRow]:
        return ()

    def dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        """The marker of a piece on the map, with a picture and a tip if the piece is this module's."""
        return marker

    def tile_notes(self, situation: Situation, tile: TileId) -> Iterable[Text]:
        """More lines for a tile's tip."""
        return ()

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        return None

    def retells(self, event: Event) -> bool:
        """Whether the module's own events say the same, so that this one gets no line and no pause."""
        return False

    def pauses_at(self, event: Event) -> bool:
        """Whether a playback dwells on one of the module's events."""
        return False

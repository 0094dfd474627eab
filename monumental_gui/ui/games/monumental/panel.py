"""How a module takes part in the table. The catalog names its subclass of `ModulePanel`, or several."""

from collections.abc import Iterable, Iterator, Sequence

from monumental_gui import catalog
from monumental_gui.engine import Event, Setup
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.ui.games.monumental.cards.markers import CardMarkerRow
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.places import PlaceName, Places
from monumental_gui.ui.games.monumental.player.boxes import Wanted
from monumental_gui.ui.games.monumental.player.city import Foretold
from monumental_gui.ui.games.monumental.player.line_ends import LineEnds
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item
from monumental_gui.ui.table.contract import LogLine, News, SeatLook


class ModulePanel(Item):
    """Its parts lie in the places that it asks for. Those have their sizes when `lay_out` is called."""

    def __init__(self, rules: Ruleset, places: Places) -> None:
        super().__init__()
        self.rules = rules
        self._places = places
        self.build()

    def build(self) -> None:
        """Asks for its places, and adds its parts to them."""

    def ask_for_box(self, name: PlaceName) -> Item:
        """A box of its own. One over the city hides cards, so it is for a `Sheet`."""
        return self.add(self._places.new_box(name))

    def ask_for_box_under_city(self, wanted: Wanted) -> Item:
        """A box for what only some seats have. It shows, and takes room, while `wanted(situation)`."""
        return self._places.under_city.new_box(wanted)

    def ask_for_box_around_city(self, wanted: Wanted) -> LineEnds:
        """The same at the ends of the city's rows and columns. The city is narrower meanwhile."""
        return self._places.around_city.new_box(wanted)

    def present(self, situation: Situation) -> None:
        """Fills its models."""

    def enact(self, situation: Situation, event: Event) -> None:
        """Shows a fresh event happening, after `present`."""

    def foretell(self, situation: Situation, slots: tuple[int, ...]) -> Iterable[Foretold]:
        """What it would add to the activation of these slots, in the city on show."""
        return ()

    def light_slots(self, slots: tuple[int, ...]) -> None:
        """The pointer has come to the activation of these slots, or with none has left it."""

    def holdings(self, situation: Situation) -> Iterable[CardRow]:
        """More lines under the city of the seat on show."""
        return ()

    def card_markers(self, situation: Situation) -> Iterable[CardMarkerRow]:
        return ()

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

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        """Sentences for the recap, about the module's events since the viewer's last turn."""
        return ()

    def retells(self, event: Event) -> bool:
        """Whether the module's own events say the same, so that this one gets no line and no pause."""
        return False

    def pauses_at(self, event: Event) -> bool:
        """Whether a playback dwells on one of the module's events."""
        return False


def panels_of(setup: Setup) -> Iterator[type[ModulePanel]]:
    for id in setup.modules:
        if named := catalog.MODULES[setup.game][id].load_window():
            yield from named if isinstance(named, tuple) else (named,)

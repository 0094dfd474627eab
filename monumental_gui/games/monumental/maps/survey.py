"""All that is wrong with a sketch, each fault on its tiles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from monumental_gui.content import Module
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.maps.painting import Paintbox
from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.games.monumental.maps.ways import landmasses, stranded_capitals
from monumental_gui.games.monumental.model.board import Board, Map, TileId
from monumental_gui.games.monumental.model.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LARGE,
    WATER,
    CapitalCell,
    Cell,
    ProvinceCell,
    tile_id,
)
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, Market, Token


class MapFault(NamedTuple):
    text: Text
    places: tuple[Hex, ...] = ()
    # It stops no game, or only one with some module.
    is_warning: bool = False


class Survey:
    """Of a map with that sketch, so many seats and that module. `modules` are all that its game has."""

    def __init__(
        self, box: Paintbox, sketch: Sketch, seats: int, module: str, modules: Sequence[Module]
    ) -> None:
        self.sketch = sketch
        self._box = box
        self._seats = seats
        self._module = module
        self._modules = modules
        self._in_play = box.content.in_play([module])
        inside = {place: cell for place, cell in sketch.cells.items() if self._is_inside(place)}
        self._outside = tuple(place for place in sketch.cells if place not in inside)
        self._unknown = tuple(place for place, cell in inside.items() if not self._is_known(cell))
        self.places = {tile_id(*sketch.in_layout(place)): place for place in inside}
        # Of what can be read.
        self.board = self._board_of({place: cell for place, cell in inside.items() if self._is_known(cell)})
        self._of_capitals = list(self._faults_of_capitals())
        self._of_ways = list(self._faults_of_ways())
        self.faults = [
            *self._faults_of_cells(),
            *self._of_capitals,
            *self._of_ways,
            *self._faults_of_supply(),
            *self._faults_of_modules(),
        ]

    @property
    def holds_together(self) -> bool:
        """Whether every seat can reach all the land, so that the starts can be compared."""
        return not (self._outside or self._of_capitals or self._of_ways)

    def _is_inside(self, place: Hex) -> bool:
        row, column = self.sketch.in_layout(place)
        return row < MOST_ROWS and column < MOST_COLUMNS

    def _is_known(self, cell: Cell) -> bool:
        if isinstance(cell, ProvinceCell):
            return cell.letter in self._box.terrains
        return isinstance(cell, CapitalCell) or cell == WATER

    def _board_of(self, cells: dict[Hex, Cell]) -> Board:
        """A board wants its Capitals numbered without a gap, and each only once."""
        homes = {seat: place for place, seat in self.sketch.capitals.items() if place in cells}
        land = {place: cell for place, cell in cells.items() if place not in self.sketch.capitals}
        land |= {place: CapitalCell(seat) for seat, place in enumerate(homes.values(), 1)}
        layout = Sketch(land, self.sketch.corner).layout()
        return Board(Map(id="", name="", seats=len(homes), layout=layout), self._box.terrains.values())

    def _on(self, tiles: Iterable[TileId]) -> tuple[Hex, ...]:
        return tuple(self.places[tile] for tile in tiles)

    def _faults_of_cells(self) -> Iterator[MapFault]:
        if self._outside:
            yield MapFault(TOO_LARGE, self._outside)
        if self._unknown:
            text = plural(
                "{n} tile has no terrain that this pack knows. Paint over it.",
                "{n} tiles have no terrain that this pack knows. Paint over them.",
                len(self._unknown),
            )
            yield MapFault(text, self._unknown)

    def _faults_of_capitals(self) -> Iterator[MapFault]:
        capitals = self.sketch.capitals
        counts = Counter(capitals.values())
        for seat in sorted({*counts, *range(1, self._seats + 1)}):
            places = tuple(place for place in capitals if capitals[place] == seat)
            if not places:
                yield MapFault(message("Seat {seat} has no Capital. Place one.", seat=seat))
            elif seat > self._seats:
                yield MapFault(message("The map has no seat {seat} for this Capital.", seat=seat), places)
            elif len(places) > 1:
                yield MapFault(message("Seat {seat} has more than one Capital.", seat=seat), places)

    def _faults_of_ways(self) -> Iterator[MapFault]:
        for place in self._on(stranded_capitals(self.board)):
            text = message(
                "The Capital of seat {seat} touches no Province.", seat=self.sketch.capitals[place]
            )
            yield MapFault(text, (place,))
        _, *islands = sorted(landmasses(self.board), key=len, reverse=True) or [[]]
        if cut_off := self._on(tile for island in islands for tile in island):
            text = plural(
                "{n} Province is cut off. Join it to the others by land, not only by a Capital.",
                "{n} Provinces are cut off. Join them to the others by land, not only by a Capital.",
                len(cut_off),
            )
            yield MapFault(text, cut_off)

    def _faults_of_supply(self) -> Iterator[MapFault]:
        board = self.board
        backs = {token.back for token in self._in_play.records("tokens", Token).values()}
        for back in sorted(board.guarded.keys() - backs):
            text = message(
                "There is no such token: {token} of strength {n}. Paint another, or add it to the pack.",
                token=TOKEN_NAMES[back.kind],
                n=back.strength,
            )
            yield MapFault(text, self._on(board.guarded[back]))
        if len(board.markets) > (markets := len(self._in_play.records("markets", Market))):
            text = message(
                "Too many Markets: the map has {n}, and the game only {most}. Click one to take it away.",
                n=len(board.markets),
                most=markets,
            )
            yield MapFault(text, self._on(board.markets))

    def _faults_of_modules(self) -> Iterator[MapFault]:
        terrains = self.board.terrains
        for module in self._modules:
            tiles = [tile for tile, terrain in terrains.items() if terrain.module == module.id]
            if tiles and module.id != self._module:
                text = message(
                    "This terrain needs {module}, which is not the map's module.", module=module.title
                )
                yield MapFault(text, self._on(tiles))
        for module in self._modules:
            for warning in module.map_warnings(self.board, self._box.content):
                yield MapFault(warning, is_warning=True)

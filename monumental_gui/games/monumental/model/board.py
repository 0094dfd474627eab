"""The map: its record, and the geometry that follows from it."""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase
from typing import Annotated, Literal, NamedTuple, get_args
from weakref import WeakValueDictionary

from msgspec import Meta

from monumental_gui.content import Id, Record
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import SetupError
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import Message, message, tr
from monumental_gui.games.monumental.model.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    NOTHING,
    TOO_LARGE,
    WATER,
    CapitalCell,
    ProvinceCell,
    rows_of,
    tile_id,
)
from monumental_gui.games.monumental.model.effects import AnyEffect
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.resources import Amounts, Positive, Quantity
from monumental_gui.games.monumental.model.tokens import Back

# Column letter and row number, such as "b2".
TileId = str
Tiles = tuple[TileId, ...]

FEWEST_SEATS = 2
MOST_SEATS = 5

Side = Literal["north_west", "north_east", "west", "east", "south_west", "south_east"]
# Opposite sides are equally far from the two ends.
SIDES: tuple[Side, ...] = get_args(Side)


def source_of(tile: TileId) -> str:
    """The `source` that a terrain's effects are given. No card's id can look like it."""
    return f"tile:{tile}"


def _why_no_letter(value: object) -> Message:
    return message("Needs one letter from a to z, not {value}.", value=value)


class Terrain(Record, frozen=True, kw_only=True):
    unique_field = "letter"

    name: Name
    letter: Annotated[str, Meta(pattern=r"\A[a-z]\Z", extra={"why_wrong": _why_no_letter})]
    value: Positive
    # Its picture: that of a built-in terrain, by id. Without one it goes by its own id.
    art: Id = ""
    # Through which it touches other tiles.
    sides: Annotated[tuple[Side, ...], Meta(min_length=1, max_length=6)] = SIDES
    # Paid on top of its conquest, and of an Explorer's step onto it.
    toll: Amounts = {}
    # Of those that conquer it, after the spoils. The last unit there always stays.
    soldiers_lost: Quantity = 0
    # Happen to whoever conquers it, after that.
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=8)] = ()

    labels = Labels(
        message("Terrain"),
        add=message("Add a terrain"),
        icon="mdi6.terrain",
        summary=("value",),
        value=Label(message("Defence"), message("What it adds to its Province."), start=1),
        art=Label(
            message("Landscape"),
            blank=message("Its own"),
            names={
                "meadow": message("Meadow"),
                "forest": message("Forest"),
                "swamp": message("Swamp"),
                "mountain": message("Mountain"),
                "volcano": message("Volcano"),
                "desert": message("Desert"),
                "jungle": message("Jungle"),
                "tollgate": message("Tollgate"),
                "bridge": message("Bridge"),
            },
        ),
        letter=Label(
            message("Letter"),
            message("Stands for it in a map. No two are equal."),
            names={letter: letter for letter in ascii_lowercase},
        ),
        toll=Label(message("Toll"), message("Paid to conquer it, and to step onto it with an Explorer.")),
        soldiers_lost=Label(
            message("Soldiers lost"), message("So many of its conquerors go home, but never the last.")
        ),
        effects=Label(message("Effects"), message("Happen to whoever conquers it.")),
        sides=Label(
            message("Open sides"),
            message("It touches other tiles only there."),
            names={
                "north_west": message("North-west"),
                "north_east": message("North-east"),
                "west": message("West"),
                "east": message("East"),
                "south_west": message("South-west"),
                "south_east": message("South-east"),
            },
        ),
    )

    @property
    def is_plain(self) -> bool:
        return set(self.sides) == set(SIDES) and not (self.toll or self.soldiers_lost or self.effects)


class Map(Record, frozen=True, kw_only=True):
    """`layout` has a line to a row of hexagons; even rows lie half a tile to the right.

    A cell is `.` for nothing, `~` for Water, `C1` for the first seat's Capital, or a Province:
    its terrain's letter, `b` or `t` for Barbarians or a Free Town, their strength, `+` for a Market.
    """

    name: Name
    seats: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)]
    layout: Annotated[str, Meta(max_length=4000)]
    blurb: str = ""
    # Of being drawn, against those of the other maps.
    odds: Annotated[int, Meta(ge=1, le=9)] = 1

    labels = Labels(
        message("Maps"),
        add=message("Add a map"),
        icon="mdi6.map",
        summary=("seats",),
        seats=Label(message("Seats"), message("One for each Capital that you paint.")),
        layout=Label(message("Tiles"), message("Its terrain, tokens, Markets and Capitals.")),
        odds=Label(message("Odds"), message("A random map is this one so many times as often as another.")),
    )


class Tile(NamedTuple):
    id: TileId
    row: int
    column: int
    kind: Literal["province", "capital", "water"]
    terrain: Terrain | None = None
    guard: Back | None = None
    market: bool = False

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.terrain.sides if self.terrain else SIDES

    @property
    def title(self) -> Message:
        kinds = {"capital": message("Capital"), "water": message("Water")}
        kind = self.terrain.title if self.terrain else kinds[self.kind]
        # Translators: a tile's name, such as "Meadow B2".
        return message("{kind} {place}", kind=kind, place=self.id.upper())


class Reach(NamedTuple):
    """Tiles of a territory that are joined to some tile by land, and those one Water tile from it."""

    by_land: Tiles
    by_water: Tiles


class Region(NamedTuple):
    """Where the units of one territory can go."""

    # For each Province that could be conquered, where units may come from.
    approaches: dict[TileId, Reach]
    # For each tile of the territory, where its units may move.
    goals: dict[TileId, Reach]


class Board:
    """Every collection here is in the map's order, which is reading order."""

    def __init__(self, record: Map, terrains: Iterable[Terrain]) -> None:
        self.record = record
        self.tiles, self.capitals = _read(record, {terrain.letter: terrain for terrain in terrains})
        self.terrains = {id: tile.terrain for id, tile in self.tiles.items() if tile.terrain}
        self.values = {id: terrain.value for id, terrain in self.terrains.items()}
        self.tolls = {id: terrain.toll for id, terrain in self.terrains.items() if terrain.toll}
        self.with_effects = tuple(id for id, terrain in self.terrains.items() if terrain.effects)
        # Of terrain and token together.
        self.first_defence = {
            id: self.values[id] + tile.guard.strength for id, tile in self.tiles.items() if tile.guard
        }
        # The tiles that begin with a face-down token, by its back.
        self.guarded: dict[Back, list[TileId]] = {}
        for id, tile in self.tiles.items():
            if tile.guard:
                self.guarded.setdefault(tile.guard, []).append(id)
        self.provinces = tuple(self.values)
        self.water = tuple(id for id, tile in self.tiles.items() if tile.kind == "water")
        self.markets = tuple(id for id, tile in self.tiles.items() if tile.market)
        self.order = {id: index for index, id in enumerate(self.tiles)}
        at = {(tile.row, tile.column): tile for tile in self.tiles.values()}
        self.neighbours = {id: tuple(_touching(tile, at)) for id, tile in self.tiles.items()}
        self.coast = frozenset(id for id in self.provinces if set(self.neighbours[id]) & set(self.water))
        self._across = {
            id: {far for sea in around if sea in self.water for far in self.neighbours[sea]}
            for id, around in self.neighbours.items()
        }
        self.region = lru_cache(maxsize=4096)(self._region)
        self.tolled_steps = lru_cache(maxsize=None)(self._tolled_steps)
        self.walks = lru_cache(maxsize=None)(self._walks)
        self.shortest_walk = lru_cache(maxsize=None)(self._shortest_walk)

    def in_order(self, tiles: Iterable[TileId]) -> Tiles:
        return tuple(sorted(tiles, key=self.order.__getitem__))

    def distances(self, start: TileId, through: Container[TileId]) -> dict[TileId, int]:
        """Steps from `start` to each tile that can be reached on those tiles alone, nearest first."""
        steps = {start: 0}
        queue = deque([start])
        while queue:
            tile = queue.popleft()
            for neighbour in self.neighbours[tile]:
                if neighbour not in steps and neighbour in through:
                    steps[neighbour] = steps[tile] + 1
                    queue.append(neighbour)
        return steps

    def _walks(self, seat: int, start: TileId) -> dict[TileId, int]:
        """Where an Explorer can stop, and after how many tiles, nearest first."""
        steps = self._steps(seat, start)
        return {tile: count for tile, count in steps.items() if count and tile not in self.water}

    def _shortest_walk(self, seat: int, start: TileId) -> int:
        """How far an Explorer's nearest stop is; 0 if it has none."""
        return min(self.walks(seat, start).values(), default=0)

    def _tolled_steps(self, seat: int, start: TileId) -> dict[TileId, Tiles]:
        """The tiles with a toll on the way to each tile, along that shortest walk which pays the least."""
        steps = self._steps(seat, start)
        tolled: dict[TileId, Tiles] = {start: ()}
        for tile in islice(steps, 1, None):
            before = (tolled[other] for other in self.neighbours[tile] if steps.get(other) == steps[tile] - 1)
            cheapest = min(before, key=lambda way: sum(sum(self.tolls[step].values()) for step in way))
            tolled[tile] = (*cheapest, tile) if tile in self.tolls else cheapest
        return tolled

    def _steps(self, seat: int, start: TileId) -> dict[TileId, int]:
        return self.distances(start, {*self.provinces, *self.water, self.capitals[seat]})

    def _region(self, seat: int, provinces: Tiles) -> Region:
        territory = (self.capitals[seat], *provinces)
        joined: dict[TileId, frozenset[TileId]] = {}
        for tile in territory:
            if tile not in joined:
                part = frozenset(self.distances(tile, territory))
                joined.update(dict.fromkeys(part, part))

        def parts_touching(tiles: Iterable[TileId]) -> set[TileId]:
            return {member for tile in tiles for member in joined.get(tile, ())}

        ferried = {
            part: parts_touching(set().union(*map(self._across.__getitem__, part)))
            for part in joined.values()
        }

        def reach(tile: TileId) -> Reach:
            land = parts_touching((tile, *self.neighbours[tile]))
            water = parts_touching(self._across[tile]).union(*(ferried[joined[near]] for near in land)) - land
            return Reach(
                tuple(other for other in territory if other in land and other != tile),
                tuple(other for other in territory if other in water),
            )

        around = {far for tile in territory for far in (*self.neighbours[tile], *self._across[tile])}
        targets = (tile for tile in self.provinces if tile in around and tile not in joined)
        return Region({tile: reach(tile) for tile in targets}, {tile: reach(tile) for tile in territory})


_in_use: WeakValueDictionary[str, Board] = WeakValueDictionary()


def shared_board(record: Map, terrains: Iterable[Terrain]) -> Board:
    """A pack or a save leaves most maps as they are, and so need not work them out again."""
    letters = {cell[0] for cell in record.layout.lower().split()}
    used = [terrain for terrain in terrains if terrain.letter in letters]
    # A terrain's toll cannot be hashed.
    key = repr((record, used))
    if (board := _in_use.get(key)) is None:
        board = _in_use[key] = Board(record, used)
    return board


def _touching(tile: Tile, at: Mapping[tuple[int, int], Tile]) -> Iterator[TileId]:
    for side, opposite, place in zip(SIDES, reversed(SIDES), _around(tile), strict=True):
        if (other := at.get(place)) and side in tile.sides and opposite in other.sides:
            yield other.id


def _around(tile: Tile) -> list[tuple[int, int]]:
    """In the order of `SIDES`."""
    row, column = tile.row, tile.column
    left = column - 1 + row % 2
    return [
        (row - 1, left),
        (row - 1, left + 1),
        (row, column - 1),
        (row, column + 1),
        (row + 1, left),
        (row + 1, left + 1),
    ]


def _read(record: Map, terrains: Mapping[str, Terrain]) -> tuple[dict[TileId, Tile], Tiles]:
    rows = rows_of(record.layout)
    if len(rows) > MOST_ROWS or any(len(cells) > MOST_COLUMNS for cells in rows):
        raise SetupError(str(TOO_LARGE))
    tiles = {}
    capitals = []
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            id = tile_id(row, column)
            if isinstance(cell, ProvinceCell) and cell.letter in terrains:
                tiles[id] = Tile(id, row, column, "province", terrains[cell.letter], cell.guard, cell.market)
            elif isinstance(cell, CapitalCell):
                tiles[id] = Tile(id, row, column, "capital")
                capitals.append((cell.seat, id))
            elif cell == WATER:
                tiles[id] = Tile(id, row, column, "water")
            elif cell != NOTHING:
                problem = tr("The cell {cell} at {place} is no tile. Examples: {examples}.")
                raise SetupError(
                    problem.format(cell=Quoted(str(cell)), place=id.upper(), examples="mb2, ft4+, C1, ~")
                )
    capitals.sort()
    if [number for number, _ in capitals] != list(range(1, record.seats + 1)):
        raise SetupError(
            tr("A map for {n} seats needs one Capital for each: C1 to C{n}.").format(n=record.seats)
        )
    return tiles, tuple(id for _, id in capitals)

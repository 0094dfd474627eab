"""What a stroke of each brush does to a sketch."""

import cmath
import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import product

from monumental_gui.content import Content
from monumental_gui.games.monumental.maps.demands import COMMON_GUARD, MOST_LAIR_DEFENCE
from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.games.monumental.model.board import FEWEST_SEATS, MOST_SEATS, Terrain
from monumental_gui.games.monumental.model.cells import NOTHING, WATER, CapitalCell, Cell, ProvinceCell
from monumental_gui.games.monumental.model.tokens import Back, Token


class Tool(Enum):
    WATER = auto()
    ERASER = auto()
    MARKET = auto()


@dataclass(frozen=True)
class TerrainBrush:
    letter: str


Brush = Tool | TerrainBrush | Back | CapitalCell


class Paintbox:
    """What some content lets one paint."""

    def __init__(self, content: Content) -> None:
        self.content = content
        terrains = content.records("terrains", Terrain).values()
        in_order = sorted(terrains, key=lambda terrain: (terrain.module, not terrain.is_plain, terrain.value))
        self.terrains = {terrain.letter: terrain for terrain in in_order}
        # The module without which there is no such token, if any.
        self._backs: dict[Back, str] = {}
        for token in sorted(
            content.records("tokens", Token).values(), key=lambda one: (one.back, one.module)
        ):
            self._backs.setdefault(token.back, token.module)

    def brushes(self, sketch: Sketch) -> list[Brush]:
        """The last Capital adds a seat, while there can be another."""
        seats = min(max(len(sketch.capitals) + 1, FEWEST_SEATS), MOST_SEATS)
        return [
            *map(TerrainBrush, self.terrains),
            Tool.WATER,
            *self._backs,
            Tool.MARKET,
            Tool.ERASER,
            *(CapitalCell(seat + 1) for seat in range(seats)),
        ]

    def new_province(self, letter: str = "") -> ProvinceCell:
        """As on our maps, low terrain has Barbarians of middling strength, and high the weakest."""
        letter = letter or next(iter(self.terrains), "m")
        value = self.terrains[letter].value if letter in self.terrains else 0
        backs = [back for back, module in self._backs.items() if not module]
        is_lair = COMMON_GUARD in backs and value + COMMON_GUARD.strength <= MOST_LAIR_DEFENCE
        return ProvinceCell(letter, COMMON_GUARD if is_lair else min(backs, default=COMMON_GUARD))

    def modules_in(self, sketch: Sketch) -> set[str]:
        """Those that its terrain and tokens belong to."""
        cells = sketch.provinces.values()
        of_terrain = {self.terrains[cell.letter].module for cell in cells if cell.letter in self.terrains}
        return (of_terrain | {self._backs.get(cell.guard, "") for cell in cells}) - {""}

    def blank_land(self, seats: int) -> Sketch:
        """A hexagon of the plainest Provinces, with the Capitals spread around its rim."""
        radius = 2 if seats <= 3 else 3
        square = (Hex.at(row, column) for row, column in product(range(-radius, radius + 1), repeat=2))
        steps = {place: place.steps_to(Hex(0, 0)) for place in square}
        land = [place for place in steps if steps[place] <= radius]
        rim = {
            place: complex(place.across, place.row * math.sqrt(3)) for place in land if steps[place] == radius
        }
        cells: dict[Hex, Cell] = dict.fromkeys(land, self.new_province())
        for seat in range(seats):
            heading = cmath.rect(1, math.pi * ((2 * seat - 1) / seats - 0.5))
            nearest = min((abs(cmath.phase(point / heading)), place) for place, point in rim.items())[1]
            cells[nearest] = CapitalCell(seat + 1)
        return Sketch.read("").with_cells(cells)


class Stroke:
    """From the press of a button to its release."""

    def __init__(self, box: Paintbox, sketch: Sketch, brush: Brush, start: Hex) -> None:
        self._box = box
        self._brush = brush
        self._start = start
        self._before = self.sketch = sketch
        # One that begins on a Market takes Markets away.
        self._adds_markets = not (start in sketch.provinces and sketch.provinces[start].market)
        self.touch(start)

    @property
    def has_painted(self) -> bool:
        return self.sketch is not self._before

    def touch(self, place: Hex) -> None:
        if isinstance(self._brush, CapitalCell):
            # It is carried along, and leaves no trace on its way.
            if self._before.has_room_for(place):
                self._take(self._with_capital(self._brush, place))
        elif self._may_paint(place):
            cell = self._painted(self._brush, self.sketch.cells.get(place, NOTHING))
            self._take({**self.sketch.cells, place: cell})

    def seats(self) -> int:
        return min(max(len(self.sketch.capitals), FEWEST_SEATS), MOST_SEATS)

    def module(self, before: str) -> str:
        """The map's module comes and goes with its terrain. One that was chosen for no terrain stays."""
        if needed := self._box.modules_in(self.sketch):
            return before if before in needed else min(needed)
        return "" if before in self._box.modules_in(self._before) else before

    def _may_paint(self, place: Hex) -> bool:
        """A Capital is lost only to a stroke that begins on it."""
        return self.sketch.has_room_for(place) and (place == self._start or place not in self.sketch.capitals)

    def _painted(self, brush: Tool | TerrainBrush | Back, cell: Cell) -> Cell:
        province = cell if isinstance(cell, ProvinceCell) else None
        match brush:
            case TerrainBrush(letter):
                return replace(province, letter=letter) if province else self._box.new_province(letter)
            case Back():
                return replace(province or self._box.new_province(), guard=brush)
            case Tool.MARKET:
                return replace(province, market=self._adds_markets) if province else cell
            case Tool.WATER:
                return WATER
            case Tool.ERASER:
                return NOTHING

    def _with_capital(self, capital: CapitalCell, goal: Hex) -> dict[Hex, Cell]:
        """It changes places with a Capital that is there."""
        capitals = self._before.capitals
        homes = [place for place, seat in capitals.items() if seat == capital.seat]
        cells = {**self._before.cells, **{home: self._left_behind(home) for home in homes}}
        if goal in capitals and goal not in homes:
            if not homes:
                return cells
            cells[homes[0]] = cells[goal]
        return cells | {goal: capital}

    def _left_behind(self, home: Hex) -> Cell:
        """A Province, unless that would be cut off."""
        is_on_land = any(home.steps_to(place) == 1 for place in self._before.provinces)
        return self._box.new_province() if is_on_land else NOTHING

    def _take(self, cells: dict[Hex, Cell]) -> None:
        """Seats close ranks. Of the last two, the one that is left keeps its number."""
        sketch = self._before.with_cells(cells)
        if len(sketch.capitals) >= FEWEST_SEATS:
            ranks = {place: CapitalCell(seat) for seat, place in enumerate(sketch.capitals, 1)}
        else:
            ranks = {place: CapitalCell(min(seat, FEWEST_SEATS)) for place, seat in sketch.capitals.items()}
        sketch = Sketch({**sketch.cells, **ranks}, sketch.corner)
        if sketch.cells != self.sketch.cells:
            self.sketch = self._before if sketch.cells == self._before.cells else sketch

"""The first half of generating a map: where its land, Water, Capitals and Markets lie."""

import math
from collections.abc import Collection, Iterable
from functools import cache, partial
from itertools import combinations, product
from typing import NamedTuple

from monumental_gui.engine import Dice
from monumental_gui.games.monumental.maps.demands import (
    LEAST_RIVAL_STEPS,
    MARKETS,
    PROVINCES_A_SEAT,
    evenly_far,
)

# A row, and half tiles from the left edge.
Place = tuple[int, int]
Places = tuple[Place, ...]

_STREAM = "map outline"
# Of two seats, the second lacks the twins of so many Provinces at the back of the first.
_HEAD_START = 2


class MapFrame(NamedTuple):
    """A grid whose places come as twins: by a half turn if `turned`, else in a mirror."""

    rows: int
    last_across: int
    turned: bool

    @property
    def places(self) -> list[Place]:
        return [(row, x) for row in range(self.rows) for x in range(row % 2, self.last_across + 1, 2)]

    def twins(self, place: Place) -> Places:
        """The place and its twin, unless it is its own."""
        row, across = place
        twin = (self.rows - 1 - row if self.turned else row, self.last_across - across)
        return tuple(sorted({place, twin}))

    def grouped(self, places: Iterable[Place]) -> list[Places]:
        return sorted(set(map(self.twins, places)))


# Wide and low, like the window's room for the map. The small ones make tight maps.
_FRAMES = {
    2: (MapFrame(3, 10, True), MapFrame(4, 7, True), MapFrame(4, 9, True), MapFrame(5, 8, True)),
    3: (MapFrame(4, 12, False), MapFrame(5, 8, False), MapFrame(5, 12, False), MapFrame(5, 16, False)),
    4: (MapFrame(4, 15, True), MapFrame(5, 14, True), MapFrame(5, 16, True), MapFrame(6, 17, True)),
    5: (MapFrame(5, 16, False), MapFrame(6, 16, False), MapFrame(6, 18, False)),
}


class Outline(NamedTuple):
    frame: MapFrame
    # Clockwise, so that seats next to each other in turn are neighbours on the map.
    capitals: Places
    markets: Places
    water: Places
    provinces: Places


def around(place: Place) -> Places:
    row, x = place
    return (row - 1, x - 1), (row - 1, x + 1), (row, x - 2), (row, x + 2), (row + 1, x - 1), (row + 1, x + 1)


def draw_outline(dice: Dice, seats: int, most_markets: int) -> Outline | None:
    """One attempt; it comes to nothing if the Capitals leave no fair places for Markets."""
    frame = dice.pick(_FRAMES[seats], _STREAM)
    capitals = dice.pick(_seatings(frame, seats), _STREAM)
    markets = _markets(dice, frame, capitals, most_markets)
    if not markets:
        return None
    land = set(frame.places)
    # With land on its top and left edges, the map has no empty strip in the window.
    top = dice.pick([place for place in frame.places if place[0] == 0], _STREAM)
    left = dice.pick([place for place in frame.places if place[1] == 0], _STREAM)
    kept = {*capitals, *markets, *frame.twins(top), *frame.twins(left)}
    for capital in capitals:
        home = dice.shuffled((place for place in around(capital) if place in land), _STREAM)
        kept.update(twin for place in home[:2] for twin in frame.twins(place))
    water = _flood(dice, frame, land, kept, seats + 1 + dice.below(3, _STREAM))
    least, most = (math.ceil(seats * share) for share in PROVINCES_A_SEAT)
    # The lower of two rolls, since tight maps make the livelier games.
    spare = min(dice.below(most - least - 1, _STREAM) for _ in range(2))
    _erode(dice, frame, land, kept, water, seats + least + 2 + spare)
    first = dice.below(seats, _STREAM)
    if seats == 2:
        loose = sorted(sorted(land - kept), key=partial(steps_between, capitals[first]))
        land.difference_update(loose[-_HEAD_START:])
    provinces = tuple(sorted(land.difference(capitals)))
    return Outline(frame, capitals[first:] + capitals[:first], markets, water, provinces)


def steps_between(one: Place, other: Place) -> int:
    down = abs(one[0] - other[0])
    across = abs(one[1] - other[1])
    return max(down, (down + across) // 2)


def _steps_from(capitals: Places, goals: Places) -> list[list[int]]:
    return [sorted(steps_between(capital, goal) for goal in goals if goal != capital) for capital in capitals]


@cache
def _seatings(frame: MapFrame, seats: int) -> list[Places]:
    """Every fair way to put Capitals near the frame's rim."""
    rim = frame.grouped(
        (row, x) for row, x in frame.places if x <= 2 or (seats > 2 and row in (0, frame.rows - 1))
    )
    pairs = combinations((twins for twins in rim if len(twins) == 2), seats // 2)
    singles = combinations((twins for twins in rim if len(twins) == 1), seats % 2)
    found = []
    for paired, single in product(pairs, singles):
        capitals = sum(paired + single, ())
        steps = _steps_from(capitals, capitals)
        if steps[0][0] >= LEAST_RIVAL_STEPS and evenly_far(steps):
            found.append(tuple(sorted(capitals, key=lambda place: _bearing(frame, place))))
    return found


def _bearing(frame: MapFrame, place: Place) -> float:
    return math.atan2(2 * place[0] - frame.rows + 1, 2 * place[1] - frame.last_across)


def _markets(dice: Dice, frame: MapFrame, capitals: Places, most: int) -> Places:
    taken = {near for capital in capitals for near in (capital, *around(capital))}
    sites = frame.grouped(place for place in frame.places if place not in taken)
    least = min(most, max(MARKETS[0], len(capitals) - 2))
    for chosen in dice.shuffled([*combinations(sites, 1), *combinations(sites, 2)], _STREAM):
        markets = sum(chosen, ())
        if (
            least <= len(markets) <= min(most, len(capitals) + 1)
            and all(steps_between(*two) > 1 for two in combinations(markets, 2))
            and evenly_far(_steps_from(capitals, markets))
        ):
            return markets
    return ()


def _flood(dice: Dice, frame: MapFrame, land: set[Place], kept: Collection[Place], count: int) -> Places:
    """Turn land into Water: new lakes lie inland, and may grow toward the sea."""
    water: Places = ()
    free = [place for place in frame.places if place not in kept]
    inland = [place for place in free if land.issuperset(around(place))]
    for _ in range(count):
        shores = [place for lake in water for place in around(lake) if place in free]
        sites = [
            place for place in (shores if shores and dice.below(2, _STREAM) else inland) if place in land
        ]
        if sites and len(water) + 1 < count:
            water += frame.twins(dice.pick(sites, _STREAM))
            land.difference_update(water)
    return water


def _erode(
    dice: Dice, frame: MapFrame, land: set[Place], kept: Collection[Place], water: Places, size: int
) -> None:
    """Let the sea take the most exposed land, until `size` tiles are left."""
    loose = list(dice.shuffled(sorted(land.difference(kept)), _STREAM))
    while loose and len(land) > size:
        tiles = land.union(water)
        exposed = min(loose, key=lambda place: len(tiles.intersection(around(place))))
        land.difference_update(frame.twins(exposed))
        loose = [place for place in loose if place in land]

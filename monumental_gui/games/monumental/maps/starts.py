"""How good each seat's start on a map is."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise, permutations
from math import fsum
from typing import NamedTuple

from monumental_gui.games.monumental.model.board import Board, TileId

# A Market counts as much as this much cheap land would at the same distance.
_MARKET_WEIGHT = 0.25


class Start(NamedTuple):
    """Each tuple has the least first. Steps are an Explorer's, so they may lead over Water."""

    # The defences of the Provinces next to the Capital.
    first_conquests: tuple[int, ...]
    market_steps: tuple[int, ...]
    rival_steps: tuple[int, ...]
    # The steps that a round of the Markets takes, for each Market: the fewer, the more they pay.
    market_pace: float
    # Only good for comparing the seats of one map.
    worth: float


class Prospect(NamedTuple):
    """What a start is worth, in its two parts."""

    land: float
    markets: float

    @property
    def worth(self) -> float:
        return self.land + self.markets


def starts(board: Board) -> list[Start]:
    found = []
    for capital, prospect in zip(board.capitals, prospects(board), strict=True):
        steps = board.distances(capital, board.tiles)
        markets = _sorted(steps, board.markets)
        found.append(
            Start(
                _sorted(board.first_defence, board.neighbours[capital]),
                markets,
                _sorted(steps, board.capitals)[1:],
                market_round(board, capital) / max(len(markets), 1),
                prospect.worth,
            )
        )
    return found


def prospects(board: Board) -> list[Prospect]:
    """A Province is worth 1 / the Military that it takes to conquer a way there, a Market 1 / its steps.

    Seats share each Province, and the one that gets there cheaper has the larger share.
    """
    ways = {tile: _ways_from(board, tile) for tile in (*board.provinces, *board.capitals)}
    pulls = [
        {tile: 1 / cost for tile, cost in _costs(capital, ways, board.first_defence).items()}
        for capital in board.capitals
    ]
    # Plain sums round otherwise since Python 3.12, and a game code must give everybody the same map.
    contest = {tile: fsum(pull.get(tile, 0) for pull in pulls) for tile in board.provinces}
    found = []
    for capital, pull in zip(board.capitals, pulls, strict=True):
        land = fsum(share * share / contest[tile] for tile, share in pull.items())
        markets = _sorted(board.distances(capital, board.tiles), board.markets)
        found.append(Prospect(land, fsum(_MARKET_WEIGHT / count for count in markets)))
    return found


def spread(all_starts: Sequence[Start]) -> float:
    """The share by which the worst start falls short of the best."""
    worths = [start.worth for start in all_starts]
    return 1 - min(worths) / max(worths) if any(worths) else 0.0


def market_round(board: Board, capital: TileId) -> int:
    """The steps in which two Explorers, walking side by side over land, can share out all the Markets."""
    steps = {tile: board.distances(tile, board.values) for tile in (capital, *board.markets)}

    def walk(markets: Sequence[TileId]) -> int:
        return sum(steps[start].get(goal, len(board.tiles)) for start, goal in pairwise((capital, *markets)))

    return min(
        max(walk(order[:cut]), walk(order[cut:]))
        for order in permutations(board.markets)
        for cut in range(len(order) // 2 + 1)
    )


def _sorted(numbers: dict[TileId, int], tiles: Sequence[TileId]) -> tuple[int, ...]:
    return tuple(sorted(numbers[tile] for tile in tiles if tile in numbers))


def _ways_from(board: Board, tile: TileId) -> dict[TileId, bool]:
    """The Provinces that can be attacked from a tile, and whether the way leads over Water."""
    around = board.neighbours[tile]
    ways = {far: True for sea in around if sea in board.water for far in board.neighbours[sea]}
    ways.update(dict.fromkeys(around, False))
    return {goal: ferried for goal, ferried in ways.items() if goal in board.values}


def _costs(
    capital: TileId, ways: dict[TileId, dict[TileId, bool]], defences: dict[TileId, int]
) -> dict[TileId, int]:
    costs: dict[TileId, int] = {}
    queue = [(0, capital)]
    while queue:
        cost, tile = heappop(queue)
        if tile not in costs:
            costs[tile] = cost
            for goal, ferried in ways[tile].items():
                if goal not in costs:
                    # Over Water each unit costs double.
                    heappush(queue, (cost + defences[goal] * (1 + ferried), goal))
    del costs[capital]
    return costs

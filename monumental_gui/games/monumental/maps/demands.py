"""What the built-in and the generated maps all live up to. A pack's maps need not."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from monumental_gui.games.monumental.maps.starts import Start, spread
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.games.monumental.model.tokens import Back

PROVINCES_A_SEAT = (6.5, 9.5)
MARKETS = range(2, 5)
COMMON_GUARD = Back("barbarian", 2)
LEAST_COMMON_GUARDS = 6
FIRST_CONQUESTS = (2, 3)
LEAST_RIVAL_STEPS = 4
MOST_SPREAD = 0.05


def flaws_of_land(board: Board) -> Iterator[str]:
    least, most = PROVINCES_A_SEAT
    guards = [tile.guard for tile in board.tiles.values() if tile.guard]
    if not least <= len(board.provinces) / len(board.capitals) <= most:
        yield "It has too few or too many Provinces for its seats."
    if len(board.markets) not in MARKETS:
        yield "It has too few or too many Markets."
    if guards.count(COMMON_GUARD) < LEAST_COMMON_GUARDS:
        yield "It has too few Barbarians of strength 2."
    if not any(guard.kind == "free_town" for guard in guards):
        yield "It has no Free Town."
    if any(len(board.distances(tile, board.values)) < len(board.provinces) for tile in board.provinces[:1]):
        yield "Its Provinces are not all joined by land."
    if not _has_short_cut(board):
        yield "No crossing of its Water shortens a way."


def flaws_of_starts(seats: Sequence[Start]) -> Iterator[str]:
    if any(start.first_conquests[: len(FIRST_CONQUESTS)] != FIRST_CONQUESTS for start in seats):
        yield "A Capital lacks first conquests of defence 2 and 3."
    if not evenly_far([start.market_steps for start in seats]):
        yield "Its Markets are nearer to some Capitals than to others."
    if any(steps < LEAST_RIVAL_STEPS for start in seats for steps in start.rival_steps):
        yield "Two Capitals are too close."
    if not evenly_far([start.rival_steps for start in seats]):
        yield "Some Capitals have nearer neighbours than others."
    if spread(seats) > MOST_SPREAD:
        yield "Its starts are not worth the same."


def evenly_far(steps_of_seats: Sequence[Sequence[int]]) -> bool:
    """Given sorted steps: the nearest is equally far for all, and the next differs by one at most."""
    nearest = {tuple(steps[:1]) for steps in steps_of_seats}
    following = [sum(steps[1:2]) for steps in steps_of_seats]
    return len(nearest) == 1 and max(following) - min(following) <= 1


def _has_short_cut(board: Board) -> bool:
    """Whether two shores of some Water are three or more steps apart by land."""
    for sea in board.water:
        shores = [tile for tile in board.neighbours[sea] if tile in board.values]
        for one, other in combinations(shores, 2):
            between = {one, *board.neighbours[one]}.intersection(board.neighbours[other], board.values)
            if not between:
                return True
    return False

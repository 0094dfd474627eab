"""What the built-in and the generated maps all live up to. A pack's maps need not."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from monumental_gui.games.monumental.maps.starts import Start, spread
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.games.monumental.model.tokens import Back

PROVINCES_A_SEAT = (5, 10)
MARKETS = range(2, 5)
MARKET_PACE = (1.5, 3)
COMMON_GUARD = Back("barbarian", 2)
# The defence that a seat can overcome in its first turn.
EASY = 3
# A lair is a common guard on low terrain, so whatever a module hides there comes to light early.
MOST_LAIR_DEFENCE = 4
LEAST_LAIRS = 6
LEAST_FIRST_CONQUESTS = 2
LEAST_RIVAL_STEPS = 3
MOST_SPREAD = 0.05
# Whoever plays last cannot be answered. So the first seats have a rich town at their gates, and of two
# seats the second may have a start that falls short of the first's by up to this share.
RICH_TOWN = Back("free_town", 2)
MOST_HEAD_START = 0.3


def flaws_of_land(board: Board) -> Iterator[str]:
    least, most = PROVINCES_A_SEAT
    guards = [tile.guard for tile in board.tiles.values() if tile.guard]
    common = board.guarded.get(COMMON_GUARD, ())
    lairs = {tile for tile in common if board.first_defence[tile] <= MOST_LAIR_DEFENCE}
    if not least <= len(board.provinces) / len(board.capitals) <= most:
        yield "It has too few or too many Provinces for its seats."
    if len(board.markets) not in MARKETS:
        yield "It has too few or too many Markets."
    if len(lairs) < LEAST_LAIRS:
        yield "It has too few Barbarians of strength 2 on low terrain."
    if any(lairs.isdisjoint(board.neighbours[capital]) for capital in board.capitals):
        yield "A Capital has no Barbarians of strength 2 on low terrain beside it."
    if not any(guard.kind == "free_town" for guard in guards):
        yield "It has no Free Town."
    if any(len(board.distances(tile, board.values)) < len(board.provinces) for tile in board.provinces[:1]):
        yield "Its Provinces are not all joined by land."
    if not _has_short_cut(board):
        yield "No crossing of its Water shortens a way."


def flaws_of_starts(seats: Sequence[Start]) -> Iterator[str]:
    if any(sum(cost <= EASY for cost in start.first_conquests) < LEAST_FIRST_CONQUESTS for start in seats):
        yield "A Capital lacks first conquests that are easy."
    if not all(MARKET_PACE[0] <= start.market_pace <= MARKET_PACE[1] for start in seats):
        yield "A round of its Markets is too short or too long."
    if not evenly_far([start.market_steps for start in seats]):
        yield "Its Markets are nearer to some Capitals than to others."
    if any(steps < LEAST_RIVAL_STEPS for start in seats for steps in start.rival_steps):
        yield "Two Capitals are too close."
    if not evenly_far([start.rival_steps for start in seats]):
        yield "Some Capitals have nearer neighbours than others."
    if spread(seats) > most_spread([start.worth for start in seats]):
        yield "Its starts are not worth the same."


def most_spread(worths: Sequence[float]) -> float:
    first_is_ahead = len(worths) == 2 and worths[0] > worths[1]
    return MOST_HEAD_START if first_is_ahead else MOST_SPREAD


def early_seats(seats: int) -> range:
    """Those that have a rich town."""
    return range(min(2, seats - 1))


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

from monumental_gui.content import built_in
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.maps import choose_map
from monumental_gui.games.monumental.maps.demands import RICH_TOWN, flaws_of_land, flaws_of_starts
from monumental_gui.games.monumental.maps.starts import starts
from monumental_gui.games.monumental.model.board import Board, Map, Terrain

CONTENT = built_in(MONUMENTAL)
MAPS = CONTENT.records("maps", Map)
SEAT_COUNTS = (2, 3, 4, 5)


def board(layout):
    record = Map(id="test", name="Test", seats=layout.count("C"), layout=layout)
    return Board(record, CONTENT.records("terrains", Terrain).values())


def board_for(content, map_id, seats, seed):
    return board_of(*choose_map(content, map_id, seats, seed))


def flaws(board):
    """Each demand that the map fails."""
    return [*flaws_of_land(board), *flaws_of_starts(starts(board))]


def seats_with_a_rich_town(board):
    towns = set(board.guarded.get(RICH_TOWN, ()))
    return {seat for seat, capital in enumerate(board.capitals) if towns & set(board.neighbours[capital])}


def assert_suits_the_window(board):
    tiles = board.tiles.values()
    across = [2 * tile.column + tile.row % 2 for tile in tiles]
    assert min(across) <= 1
    assert min(tile.row for tile in tiles) == 0
    assert max(across) <= 18
    assert max(tile.row for tile in tiles) < (5 if len(board.capitals) <= 3 else 6)

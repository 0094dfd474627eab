from monumental_gui.content import built_in
from monumental_gui.rules.board import Board, Map, Terrain

CONTENT = built_in("monumental")
MAPS = CONTENT.records("maps", Map)
SEAT_COUNTS = (2, 3, 4, 5)


def board(layout):
    record = Map(id="test", name="Test", seats=layout.count("C"), layout=layout)
    return Board(record, CONTENT.records("terrains", Terrain).values())


def assert_suits_the_window(board):
    tiles = board.tiles.values()
    across = [2 * tile.column + tile.row % 2 for tile in tiles]
    assert min(across) == min(tile.row for tile in tiles) == 0
    assert max(across) <= 18
    assert max(tile.row for tile in tiles) < (5 if len(board.capitals) <= 3 else 6)

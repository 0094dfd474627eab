"""Whether the land of a map holds together."""

from monumental_gui.games.monumental.model.board import Board, TileId


def stranded_capitals(board: Board) -> list[TileId]:
    """Those that touch no Province."""
    return [tile for tile in board.capitals if board.values.keys().isdisjoint(board.neighbours[tile])]


def landmasses(board: Board) -> list[list[TileId]]:
    """The Provinces that are joined without passing a Capital. Each list begins with its first on the map."""
    masses: list[list[TileId]] = []
    seen: set[TileId] = set()
    for tile in board.provinces:
        if tile not in seen:
            masses.append(list(board.distances(tile, board.values)))
            seen.update(masses[-1])
    return masses

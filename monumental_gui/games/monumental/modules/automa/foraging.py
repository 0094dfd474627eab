"""The steps by which Explorers with no other goal collect as many Production tokens as they can."""

from collections.abc import Sequence

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.modules.automa.ties import lowest

# The tiles whose tokens a walk collects.
Haul = frozenset[TileId]


def steps_to_token(game: Monumental, start: TileId) -> int | None:
    """None if no token can be reached."""
    board = game.rules.board
    steps = board.distances(start, board.values)
    return min((steps[tile] for tile in game.state.production_tokens if tile in steps), default=None)


def best_steps(game: Monumental, seat: int, explorer: int, steps_left: Sequence[int]) -> Tiles:
    """Given each Explorer's steps in this action. Of equal hauls, the step nearest to a token is best."""
    tiles = game.state.players[seat].explorers
    around = {step: steps_to_token(game, step) for step in _provinces_around(game, tiles[explorer])}
    to_token = {step: far for step, far in around.items() if far is not None}
    if not to_token:
        return ()
    by_others = {Haul()}
    for other, tile in enumerate(tiles):
        if other != explorer:
            by_others = _together(by_others, _hauls(game, tile, steps_left[other]))

    def most_tokens(step: TileId) -> int:
        return max(map(len, _together(_hauls_through(game, step, steps_left[explorer]), by_others)))

    return lowest(to_token, lambda step: (-most_tokens(step), to_token[step]))


def _provinces_around(game: Monumental, tile: TileId) -> list[TileId]:
    board = game.rules.board
    return [other for other in board.neighbours[tile] if other in board.values]


def _together(ones: set[Haul], others: set[Haul]) -> set[Haul]:
    return {one | other for one in ones for other in others}


def _hauls(game: Monumental, start: TileId, steps: int) -> set[Haul]:
    """Of every walk from there."""
    onward = _provinces_around(game, start) if steps else ()
    return {haul for step in onward for haul in _hauls_through(game, step, steps)} or {Haul()}


def _hauls_through(game: Monumental, first: TileId, steps: int) -> set[Haul]:
    found = {first}.intersection(game.state.production_tokens)
    return {haul | found for haul in _hauls(game, first, steps - 1)}

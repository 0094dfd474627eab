"""A Province that a Monster has emptied is conquered for its terrain value alone."""

from monumental_gui.engine import ModuleState, require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.hooks import Hooks
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.triggers import PiecesArrived
from monumental_gui.games.monumental.modules.monsters.state import numbers_of


class EmptiedProvinces(ModuleState):
    """Only in games in which it makes a difference."""

    tiles: Tiles = ()


def install(hooks: Hooks) -> None:
    hooks.set_up.append(lambda game: game.add_module_state(EmptiedProvinces()))
    hooks.undefended.append(_is_emptied)
    hooks.checks.append(_check)
    hooks.on(PiecesArrived, _reoccupy)


def note_emptied(game: Monumental, tile: TileId) -> None:
    if not numbers_of(game).wonders_defend_emptied:
        game.module_state(EmptiedProvinces).tiles += (tile,)


def _is_emptied(game: Monumental, tile: TileId) -> bool:
    return tile in game.module_state(EmptiedProvinces).tiles


def _reoccupy(game: Monumental, arrived: PiecesArrived) -> None:
    emptied = game.module_state(EmptiedProvinces)
    if arrived.goal in emptied.tiles:
        emptied.tiles = without(emptied.tiles, arrived.goal)


def _check(game: Monumental) -> None:
    require(
        game.state.owners.keys().isdisjoint(game.module_state(EmptiedProvinces).tiles),
        "Emptied land is held.",
    )

"""A challenge plugs in like a module, so other games pay nothing for it."""

from monumental_gui.engine import Challenge, from_data
from monumental_gui.games.monumental.challenging.aiming import Aims
from monumental_gui.games.monumental.challenging.measures import OTHERS_CONQUER
from monumental_gui.games.monumental.challenging.position import Position, lay_out
from monumental_gui.games.monumental.core.counting import DeedsDone, count_deed
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.triggers import Deed


def take_up(game: Monumental, challenge: Challenge) -> None:
    """Raises `StagingError`."""

    def count(game: Monumental, deed: Deed) -> None:
        count_deed(game, deed.seat, deed.name, deed.subject)
        if deed.name == "conquer" and deed.seat != challenge.seat:
            count_deed(game, challenge.seat, OTHERS_CONQUER, deed.subject)

    hooks = game.rules.hooks
    hooks.on(Deed, count)
    if aims := Aims(challenge):
        hooks.aims.append(aims)
    game.add_module_state(DeedsDone())
    game.state.last_round = challenge.last_round
    lay_out(game, from_data(challenge.position, Position))

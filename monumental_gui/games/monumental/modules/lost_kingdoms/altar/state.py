"""The Soldiers that have been sacrificed. They leave from a Capital, and come back to it."""

from monumental_gui.engine import ModuleState, require
from monumental_gui.games.monumental.actions.territory import add_pieces, remove_pieces
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.events import SeatEvent
from monumental_gui.games.monumental.model.pieces import SOLDIER, Pieces
from monumental_gui.games.monumental.model.state import put


class Altars(ModuleState):
    # By seat.
    soldiers: tuple[int, ...]
    # In the turn under way.
    rite_held: bool = False


class AltarEvent(SeatEvent, frozen=True):
    count: int
    # The id of the rite or card that did it.
    source: str


class SoldiersSacrificed(AltarEvent, frozen=True):
    pass


class SoldiersBroughtBack(AltarEvent, frozen=True):
    pass


def sacrificed(game: Monumental, seat: int) -> int:
    return game.module_state(Altars).soldiers[seat] if game.has_module_state(Altars) else 0


def soldiers_at_home(game: Monumental, seat: int) -> int:
    return game.state.pieces[game.rules.board.capitals[seat]].count(SOLDIER)


def sacrifice(game: Monumental, seat: int, count: int, source: str) -> None:
    remove_pieces(game, game.rules.board.capitals[seat], (SOLDIER,) * count)
    _add_to_altar(game, seat, count)
    game.report(SoldiersSacrificed(seat, count, source))


def bring_back(game: Monumental, seat: int, count: int, source: str) -> None:
    add_pieces(game, seat, game.rules.board.capitals[seat], (SOLDIER,) * count)
    _add_to_altar(game, seat, -count)
    game.report(SoldiersBroughtBack(seat, count, source))


def _add_to_altar(game: Monumental, seat: int, count: int) -> None:
    altars = game.module_state(Altars)
    altars.soldiers = put(altars.soldiers, seat, altars.soldiers[seat] + count)


def out_of_play(game: Monumental, seat: int) -> Pieces:
    return (SOLDIER,) * sacrificed(game, seat)


def check(game: Monumental) -> None:
    soldiers = game.module_state(Altars).soldiers
    require(len(soldiers) == len(game.rules.seats), "The altars are not those of the seats.")
    require(min(soldiers) >= 0, "An altar has given back more Soldiers than it took.")

"""A unit mounts in a Province, and dismounts when it comes back to its Capital."""

from collections.abc import Sequence

from monumental_gui.engine import Automatic, Question, Step
from monumental_gui.engine.words import Text, message, message_in
from monumental_gui.games.monumental.actions.territory import add_pieces, remove_pieces
from monumental_gui.games.monumental.core.actions import Action, available
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SeatEvent, TileEvent
from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.model.pieces import PieceId
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.triggers import DEEDS, PiecesArrived
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import HORSES, MOUNTED

DEEDS.add("mount", message_in("deed", "mount a unit"))

_NOBODY_ON_FOOT = message("No Soldier or Warlord stands on foot in a Province of yours.")


class UnitMounted(TileEvent, frozen=True):
    # As it was on foot.
    piece: PieceId


class RidersDismounted(SeatEvent, frozen=True):
    riders: int


def on_foot(game: Monumental, seat: int) -> list[PickPiece]:
    """The units that could be mounted."""
    pieces = game.state.pieces
    provinces = game.state.players[seat].provinces
    return [PickPiece(tile, unit) for tile in provinces for unit in MOUNTED if unit in pieces[tile]]


def mount(game: Monumental, seat: int, unit: PickPiece) -> None:
    game.push(Announce(seat, "mount", unit.tile))
    game.pay(seat, Mount().price(game, seat))
    _exchange(game, seat, unit.tile, unit.piece, MOUNTED[unit.piece])
    game.report(UnitMounted(seat, unit.tile, unit.piece))


def _exchange(game: Monumental, seat: int, tile: TileId, old: PieceId, new: PieceId) -> None:
    # In this order, so that the Province is held all the while.
    add_pieces(game, seat, tile, (new,))
    remove_pieces(game, tile, (old,))


class Mount(Action, frozen=True):
    def price(self, game: Monumental, seat: int) -> Bundle:
        return {HORSES: 1}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if on_foot(game, seat) else _NOBODY_ON_FOOT

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Mount a unit")

    def take(self, game: Monumental, seat: int) -> None:
        game.push(ChooseMounted(seat))


def offer_mounting(game: Monumental, seat: int) -> Sequence[Action]:
    return available(game, seat, [Mount()]) if game.state.players[seat].stock[HORSES] else ()


class ChooseMounted(Question, frozen=True):
    """Nothing is paid until the unit is chosen."""

    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickPiece]:
        return on_foot(game, self.seat)

    def answer(self, game: Monumental, option: PickPiece) -> None:
        mount(game, self.seat, option)

    def prompt(self, game: Monumental) -> Text:
        return message("choose the unit to mount")


def dismount_at_home(game: Monumental, arrived: PiecesArrived) -> Sequence[Step]:
    at_home = arrived.goal == game.rules.board.capitals[arrived.seat]
    has_riders = at_home and any(rider in arrived.pieces for rider in MOUNTED.values())
    return [Dismount(arrived.seat)] if has_riders else []


class Dismount(Automatic, frozen=True):
    """The Horses in the Capital return to the herd. A step, so that it is told after their coming."""

    seat: int

    def run(self, game: Monumental) -> None:
        capital = game.rules.board.capitals[self.seat]
        riders = [piece for piece in game.state.pieces[capital] if piece in MOUNTED.values()]
        for rider in riders:
            _exchange(game, self.seat, capital, rider, game.rules.pieces[rider].counts_as)
        if riders:
            game.report(RidersDismounted(self.seat, len(riders)))
            game.gain(self.seat, {HORSES: len(riders)})

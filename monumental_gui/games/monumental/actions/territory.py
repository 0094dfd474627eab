"""Where pieces stand, and so who controls what. Every change to either goes through here."""

from collections.abc import Sequence

from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import Region, TileId
from monumental_gui.games.monumental.model.events import SentHome
from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.model.pieces import Garrison, Pieces, without
from monumental_gui.games.monumental.model.triggers import PiecesArrived


def region(game: Monumental, seat: int) -> Region:
    return game.rules.board.region(seat, game.state.players[seat].provinces)


def is_on_border(game: Monumental, province: TileId) -> bool:
    """Whether a Province that somebody holds touches an opponent's territory."""
    owners = game.state.owners
    seat = owners[province]
    return any(owners.get(tile, seat) != seat for tile in game.rules.board.neighbours[province])


def garrison(game: Monumental, tile: TileId, pieces: Pieces | None = None) -> Garrison:
    """Of the pieces on the tile, or of those given, were they all that stood there."""
    rules = game.rules
    known = rules.garrisons if tile in rules.board.values else rules.reserves
    return known[game.state.pieces[tile] if pieces is None else pieces]


def units_on(game: Monumental, tile: TileId) -> Pieces:
    return tuple(piece for piece in game.state.pieces.get(tile, ()) if game.rules.pieces[piece].is_unit)


def add_pieces(game: Monumental, seat: int, tile: TileId, pieces: Pieces) -> None:
    """Onto a tile that is the seat's own or nobody's."""
    state = game.state
    state.pieces[tile] = tuple(sorted(state.pieces.get(tile, ()) + pieces))
    if tile not in state.owners:
        state.owners[tile] = seat
        player = state.players[seat]
        player.provinces = game.rules.board.in_order((*player.provinces, tile))


def remove_pieces(game: Monumental, tile: TileId, pieces: Pieces) -> None:
    """A Province that is no longer held is lost, and whatever is left in it goes home."""
    state = game.state
    for piece in pieces:
        state.pieces[tile] = without(state.pieces[tile], piece)
    if tile in game.rules.board.values and not garrison(game, tile).holds:
        seat = state.owners.pop(tile)
        stranded = state.pieces.pop(tile)
        state.players[seat].provinces = without(state.players[seat].provinces, tile)
        if stranded:
            _arrive(game, seat, tile, game.rules.board.capitals[seat], stranded)


def move_pieces(game: Monumental, seat: int, source: TileId, goal: TileId, pieces: Pieces) -> None:
    remove_pieces(game, source, pieces)
    _arrive(game, seat, source, goal, pieces)


def _arrive(game: Monumental, seat: int, source: TileId, goal: TileId, pieces: Pieces) -> None:
    add_pieces(game, seat, goal, pieces)
    game.fire(PiecesArrived(seat, source, goal, pieces))


def send_home(game: Monumental, tile: TileId, pieces: Pieces, by: str = "") -> None:
    seat = game.state.owners[tile]
    move_pieces(game, seat, tile, game.rules.board.capitals[seat], pieces)
    game.report(SentHome(seat, tile, pieces, by))


class Retreat(Question, frozen=True):
    """The owner of a Province sends `count` of its units home, picking them one by one."""

    tile: TileId
    count: int

    def options(self, game: Monumental) -> Sequence[PickPiece]:
        if game.state.owners.get(self.tile) != self.seat:
            return ()
        units = units_on(game, self.tile)
        kinds = tuple(dict.fromkeys(units))
        for narrowed in game.rules.hooks.losses:
            kinds = narrowed(game, self.seat, kinds)
        # When all of them must go, the order is no choice.
        return [PickPiece(self.tile, kind) for kind in (kinds[:1] if self.count >= len(units) else kinds)]

    def answer(self, game: Monumental, option: PickPiece) -> None:
        if self.count > 1:
            game.push(Retreat(self.seat, self.tile, self.count - 1))
        send_home(game, self.tile, (option.piece,))

    def prompt(self, game: Monumental) -> Text:
        tile = game.rules.board.tiles[self.tile].title
        if self.count == 1:
            return message("choose a unit to send home from {tile}", tile=tile)
        return plural(
            "choose a unit to send home from {tile} ({n} must go)",
            "choose a unit to send home from {tile} ({n} must go)",
            self.count,
            tile=tile,
        )

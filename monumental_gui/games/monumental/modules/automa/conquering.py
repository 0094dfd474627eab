"""The automa conquers with two pieces, whatever the defence."""

from monumental_gui.engine import Automatic
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.conquest import Army, occupy
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.territory import garrison
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Outcome, TieBreaks
from monumental_gui.games.monumental.modules.automa.state import note
from monumental_gui.games.monumental.modules.automa.ties import Tie, lowest, narrow


def _territory(game: Monumental, seat: int) -> Tiles:
    return (game.rules.board.capitals[seat], *game.state.players[seat].provinces)


def _targets(game: Monumental, seat: int) -> Tiles:
    board = game.rules.board
    territory = _territory(game, seat)
    around = {far for tile in territory for far in board.neighbours[tile] if far in board.values}
    return board.in_order(around.difference(territory))


def _army(game: Monumental, seat: int) -> Army:
    """Empty if its Capital has nothing to hold a Province with."""
    capital = game.rules.board.capitals[seat]
    holders = [piece for piece in (SOLDIER, OUTPOST) if piece in game.state.pieces[capital]]
    if not holders:
        return ()
    free = ((tile, piece) for tile in _territory(game, seat) for piece in garrison(game, tile).leavers)
    warlords = [(tile, piece) for tile, piece in free if game.rules.pieces[piece].counts_as == WARLORD]
    return (*warlords[:1], (capital, holders[0]))


def why_no_conquest(game: Monumental, seat: int) -> Obstacle:
    if not _army(game, seat):
        return "no_army"
    return "" if _targets(game, seat) else "no_target"


def conquer(game: Monumental, seat: int, *, dearest: bool, times: int = 1) -> None:
    game.push(*[AutomaCampaign(seat, dearest)] * times)


class AutomaCampaign(Automatic, frozen=True):
    """One conquest, if one is still possible."""

    seat: int
    dearest: bool

    def run(self, game: Monumental) -> None:
        if not why_no_conquest(game, self.seat):
            sign = -1 if self.dearest else 1
            tied = lowest(_targets(game, self.seat), lambda tile: sign * defence(game, tile))
            game.push(AutomaTarget(self.seat, *narrow(tied, ("terrain", game.rules.board.values.get))))


class AutomaTarget(Tie, frozen=True):
    def go_ahead(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        strength = defence(game, tile)
        loser = game.state.owners.get(tile)
        note(game, Outcome("conquered", tile=tile, decided_by=decided_by, defence=strength, loser=loser))
        occupy(game, self.seat, tile, _army(game, self.seat), takes_gold=True)

    def prompt(self, game: Monumental) -> Text:
        return message("break a tie. Choose the Province that it conquers")

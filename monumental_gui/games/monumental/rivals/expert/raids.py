"""What one seat could take from another in its next turn, worked out without playing it."""

from collections.abc import Mapping
from typing import NamedTuple

from monumental_gui.games.monumental.actions.territory import garrison, region
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.pieces import OUTPOST


class Target(NamedTuple):
    units_needed: int
    wonders: int


class Loss(NamedTuple):
    provinces: float
    wonders: float


class Raider:
    def __init__(self, game: Monumental, seat: int) -> None:
        self._rules = game.rules
        self.approaches, territory = region(game, seat)
        self.spare_units = sum([garrison(game, tile).spare_units for tile in territory])
        self.spare_outposts = game.state.pieces[game.rules.board.capitals[seat]].count(OUTPOST)

    def raid(self, targets: Mapping[TileId, Target], military: float, more_units: int = 0) -> Loss:
        """It takes the best bargain, then the next, for as long as it has units and Military."""
        numbers = self._rules.numbers
        by_land = numbers.unit_cost
        by_water = by_land + numbers.water_toll
        # By tile within reach: the Military for each unit sent there.
        fares = {
            tile: by_land if self.approaches[tile].by_land else by_water
            for tile in targets
            if tile in self.approaches
        }
        left = dict(targets)
        units = self.spare_units + more_units
        outposts = self.spare_outposts
        provinces = wonders = 0.0
        while military > 0:
            bargains = [
                ((1 + 2 * target.wonders) / (cost := max(fare * target.units_needed, 1)), cost, tile)
                for tile, fare in fares.items()
                if (target := left[tile]).units_needed <= units
            ]
            if not bargains:
                break
            _, cost, tile = max(bargains)
            target = left.pop(tile)
            del fares[tile]
            # Its Military is only a guess, so a conquest that it can nearly pay counts in part.
            chance = min(military / cost, 1) ** 2
            provinces += chance
            wonders += chance * target.wonders
            military -= cost
            if outposts and target.units_needed >= numbers.outpost_soldiers:
                outposts -= 1
            else:
                units -= 1
            for beyond in self._rules.board.neighbours[tile]:
                if beyond in left:
                    fares[beyond] = by_land
        return Loss(provinces, wonders)

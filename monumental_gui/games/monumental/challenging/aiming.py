"""What a challenge's goals are worth in points, so that Hint and a rival in the player's seat pursue them."""

from monumental_gui.engine import Challenge
from monumental_gui.engine.goals import read
from monumental_gui.games.monumental.actions.defence import defence, units_needed
from monumental_gui.games.monumental.actions.territory import garrison, is_on_border, region
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId

# Of a step towards a goal of each star. A goal that counts to 30 is worth no more than one that counts to 5.
_WORTH = (6.0, 4.0, 3.0)
_MOST_STEPS = 5
# Rivals play for these anyway, and they are slow to work out.
_BY_SCORE = ("points", "win", "lead")
# For a Province that a goal names: the worth of a unit, of reaching its border, and the defence that will do.
_UNIT = 2.0
_REACH = 6.0
_SAFE = 9


class Aims:
    def __init__(self, challenge: Challenge) -> None:
        self._player = challenge.seat
        self._steps = {
            goal: worth * min(_MOST_STEPS / max(goal.number, 1), 1)
            for worth, star in zip(_WORTH, challenge.stars, strict=True)
            for goal in star
            if goal.measure not in _BY_SCORE
        }
        self._tiles = [
            tile for goal in self._steps if goal.measure in ("hold", "keep") for tile in goal.subjects
        ]

    def __bool__(self) -> bool:
        return bool(self._steps)

    def __call__(self, game: Monumental, seat: int) -> float:
        if seat != self._player:
            return 0.0
        total = -sum([worth * read(game, seat, goal).missing for goal, worth in self._steps.items()])
        return total + sum([_grip_on(game, seat, tile) for tile in self._tiles])


def _grip_on(game: Monumental, seat: int, tile: TileId) -> float:
    """Taking or keeping a strong Province needs many moves, and each must seem to gain something."""
    if game.state.owners.get(tile) == seat:
        return _UNIT * (min(defence(game, tile), _SAFE) if is_on_border(game, tile) else _SAFE)
    territory = (game.rules.board.capitals[seat], *game.state.players[seat].provinces)
    spare = sum([garrison(game, own).spare_units for own in territory])
    lacking = max(units_needed(game, seat, tile, game.powers(seat)) - spare, 0)
    return -_UNIT * lacking - (0 if tile in region(game, seat).approaches else _REACH)

"""A challenge plugs in like a module, so other games pay nothing for it."""

from monumental_gui.engine import Challenge, from_data
from monumental_gui.engine.goals import readings
from monumental_gui.games.monumental.challenging.position import Position, lay_out
from monumental_gui.games.monumental.core.counting import DeedsDone, count_deed
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.triggers import Deed

# The points that a rival would give for a step towards a goal of each star.
_WORTH = (6.0, 4.0, 3.0)
# Rivals play for these anyway, and they are slow to work out.
_BY_SCORE = ("points", "win", "lead")


def take_up(game: Monumental, challenge: Challenge) -> None:
    """Raises `StagingError`."""
    hooks = game.rules.hooks
    hooks.on(Deed, _count)
    if not all(goal.measure in _BY_SCORE for goal in challenge.goals()):
        hooks.values.append(_worth_of_goals)
    game.add_module_state(DeedsDone())
    game.state.last_round = challenge.last_round
    lay_out(game, from_data(challenge.position, Position))


def _count(game: Monumental, deed: Deed) -> None:
    count_deed(game, deed.seat, deed.name, deed.subject)


def _worth_of_goals(game: Monumental, seat: int) -> float:
    """So that Hint, and a rival in the player's seat, play for the goals and not only for points."""
    challenge = game.rules.setup.challenge
    if challenge is None or seat != challenge.seat:
        return 0.0
    stars = zip(_WORTH, readings(game, challenge), strict=True)
    return -sum(
        # A goal that counts to 30 is worth no more than one that counts to 5.
        worth * reading.missing * min(5 / max(reading.target, 1), 1)
        for worth, star in stars
        for reading in star
    )

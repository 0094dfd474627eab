"""Games between rivals, from which `fitting` learns what a position is worth."""

from typing import Literal, NamedTuple

from monumental_gui.content import built_in
from monumental_gui.engine import Dice, SeatSetup, Setup
from monumental_gui.games.antiquity import AntiquityGame, move_begun
from monumental_gui.games.antiquity.manifest import ANTIQUITY
from monumental_gui.games.antiquity.model.ruleset import DUEL
from monumental_gui.games.antiquity.rivals.chances import stage_blend
from monumental_gui.games.antiquity.rivals.traits import Traits, earned, traits
from monumental_gui.rivals import advise

# All at one level; each at a level of its own; or each changing its level and slipping now and then,
# which shows what a position is worth apart from who tends to reach it.
Field = Literal["equals", "uneven", "motley"]

_LEVELS = ("easy", "normal", "hard", "hard")
_TURNS_AT_A_LEVEL = 10
_MOVES_TO_A_SLIP = 30


class Turn(NamedTuple):
    """As it began."""

    seat: int
    level: str
    blend: list[float]
    earned: list[int]
    traits: list[Traits]


class Bout(NamedTuple):
    field: Field
    turns: list[Turn]
    totals: list[int]
    winners: tuple[int, ...]


def bout(seats: int, is_duel: bool, seed: int, field: Field, viewer: int) -> Bout:
    setup = Setup(ANTIQUITY.id, (SeatSetup(),) * seats, seed, options=(DUEL,) if is_duel else ())
    game = ANTIQUITY.deal(setup, built_in(ANTIQUITY), ())
    game.begin()
    dice = Dice(seed)
    levels = [dice.pick(_LEVELS, "level")] * seats
    turns = []
    while game.decision is not None:
        seat = game.decision.seat
        if game.state.turn == "open" and not move_begun(game):
            if _changes_level(field, game.state.round, dice):
                levels[seat] = dice.pick(_LEVELS, "level")
            turns.append(_noted(game, levels[seat], viewer))
        slips = field == "motley" and (move_begun(game) or not dice.below(_MOVES_TO_A_SLIP, "slip"))
        for choice in advise(game, "random" if slips else levels[seat]).choices:
            game.choose(choice)
    return Bout(field, turns, [score.total for score in game.scores()], game.winners())


def _changes_level(field: Field, round: int, dice: Dice) -> bool:
    if round == 1:
        return field != "equals"
    return field == "motley" and not dice.below(_TURNS_AT_A_LEVEL, "change")


def _noted(game: AntiquityGame, level: str, viewer: int) -> Turn:
    points = [earned(game, seat) for seat in range(len(game.state.players))]
    return Turn(game.state.active, level, stage_blend(game), points, traits(game, viewer))

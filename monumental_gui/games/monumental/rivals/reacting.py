"""Questions outside a seat's own actions: in another's turn, after its own, or on another's behalf."""

from math import inf

from msgspec.structs import replace

from monumental_gui.engine import EndlessEffect, Option
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.line import answer_anyhow
from monumental_gui.games.monumental.rivals.styles import Style


def best_answer(game: Monumental, seat: int, style: Style) -> Option:
    """The one whose own consequences leave the seat best off, over a few imagined worlds."""
    values = answer_values(game, seat, style)
    return max(values, key=values.__getitem__)


def answer_values(game: Monumental, seat: int, style: Style) -> dict[Option, float]:
    """How each answer leaves the seat standing, on average."""
    assert game.decision is not None
    # Its reluctance to conquer early is no reason to give land away.
    style = replace(style, province=0.0)
    totals = dict.fromkeys(game.decision.options, 0.0)
    for seed in range(style.worlds):
        world = game.imagined(seat, seed)
        appraiser = Appraiser(world, seat, style)
        for option in totals:
            try:
                after = answered(world, option)
            except EndlessEffect:
                totals[option] = -inf
                continue
            theirs = [appraiser.of_modules(after, other) for other in game.rules.seats if other != seat]
            totals[option] += appraiser.standing(after) - style.spite * sum(theirs) / len(theirs)
    return {option: total / style.worlds for option, total in totals.items()}


def answered(world: Monumental, option: Option) -> Monumental:
    """A copy with the answer's own consequences. What was to follow anyway would only add noise."""
    after = world.clone()
    del after.state.stack[:-1]
    after.choose(option)
    answer_anyhow(after)
    return after

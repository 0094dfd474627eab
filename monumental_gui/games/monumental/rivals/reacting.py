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
    assert game.decision is not None
    # Its reluctance to conquer early is no reason to give land away.
    style = replace(style, province=0.0)
    totals = dict.fromkeys(game.decision.options, 0.0)
    for seed in range(style.worlds):
        world = game.imagined(seat, seed)
        appraiser = Appraiser(world, seat, style)
        # What was to follow anyway would only add noise.
        del world.state.stack[:-1]
        for option in totals:
            after = world.clone()
            try:
                after.choose(option)
                answer_anyhow(after)
            except EndlessEffect:
                totals[option] = -inf
                continue
            theirs = [appraiser.of_modules(after, other) for other in game.rules.seats if other != seat]
            totals[option] += appraiser.standing(after) - style.spite * sum(theirs) / len(theirs)
    return max(totals, key=totals.__getitem__)

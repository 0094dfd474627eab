"""Computer players for Monuments: Wonders of Antiquity.

`easy` follows rules of thumb. The others plan how to turn their hand into points (`plans`), and
draw for as long as the deck leaves them time to carry the plan out (`planner`).
"""

from monumental_gui.engine import GameError, Option
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message
from monumental_gui.games.antiquity import AntiquityGame, move_begun, plan_move
from monumental_gui.games.antiquity.moves import UNFINISHED
from monumental_gui.games.antiquity.rivals.greedy import obvious_move
from monumental_gui.games.antiquity.rivals.planner import planned_move
from monumental_gui.games.antiquity.rivals.styles import DUEL_STYLES, STYLES, Style
from monumental_gui.rivals.advice import Advice

LEVELS = ("easy", *STYLES)


def advise(game: AntiquityGame, level: str) -> Advice:
    """The deciding seat's next whole move, or the rest of the one that it has begun."""
    if level not in LEVELS:
        raise GameError(why_unknown(message("Unknown level {name}."), level, LEVELS))
    styles = DUEL_STYLES if game.rules.is_duel else STYLES
    return advice_in_style(game, styles.get(level))


def advice_in_style(game: AntiquityGame, style: Style | None) -> Advice:
    """Without a style, it goes by rules of thumb."""
    # The seed holds still during a split move, so that asking again halfway gives the same move.
    world = game.imagined(game.state.active, seed=len(game.state.deck))
    before = world.clone()
    before.forget_begun_move()
    idea = planned_move(before, style) if style else obvious_move(before)
    if choices := plan_move(world, idea.action, idea.cards).choices:
        return Advice(choices, idea.why)
    return Advice(_shortest_finish(world), UNFINISHED)


def _shortest_finish(world: AntiquityGame) -> tuple[Option, ...]:
    choices = []
    while world.decision is not None and move_begun(world):
        choices.append(world.decision.options[-1])
        world.choose(choices[-1])
    return tuple(choices)

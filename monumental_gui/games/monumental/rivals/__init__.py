"""Computer players for Monumental.

A rival prices cards by what they do (`worth`), judges a position in points (`appraisal`), and looks
for the best way through the rest of its turn (`search`). The levels differ only in `styles`.
"""

from monumental_gui.engine import GameError
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.line import Move
from monumental_gui.games.monumental.rivals.moves import is_free, is_in_own_turn
from monumental_gui.games.monumental.rivals.reacting import best_answer
from monumental_gui.games.monumental.rivals.reasons import why
from monumental_gui.games.monumental.rivals.search import Search
from monumental_gui.games.monumental.rivals.styles import STYLES, Style
from monumental_gui.games.monumental.turn import TakeActions
from monumental_gui.rivals.advice import Advice

LEVELS = tuple(STYLES)


def advise(game: Monumental, level: str) -> Advice:
    """The deciding seat's next whole move, as far as it reveals nothing and asks no other seat."""
    if level not in STYLES:
        raise GameError(str(why_unknown(message("Unknown level {name}."), level, LEVELS)))
    assert game.decision is not None
    line = plan(game, STYLES[level])
    return Advice(line[0], why(game, game.decision.seat, line))


def plan(game: Monumental, style: Style) -> tuple[Move, ...]:
    """The next move, and those that it is meant to lead to."""
    assert game.decision is not None
    seat = game.decision.seat
    options = game.decision.options
    if game.decision.question.is_by_hand:
        return (tuple(game.decision.computer_options),)
    if not is_in_own_turn(game):
        return ((best_answer(game, seat, style),),)
    if isinstance(game.decision.question, TakeActions):
        for option in options:
            if len(options) == 1 or is_free(game, option):
                return ((option,),)
    return Search(game.imagined(seat, seed=0), seat, style).best_line()

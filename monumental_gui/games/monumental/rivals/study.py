"""The search as a review needs it: several lines from one position, by the same prices, each to its end."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from monumental_gui.engine import Option
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.picks import PickMarketToken
from monumental_gui.games.monumental.rivals.line import Move, SearchLine
from monumental_gui.games.monumental.rivals.search import Search
from monumental_gui.games.monumental.rivals.styles import Style
from monumental_gui.games.monumental.turn import END_TURN

# How often a line that has used up the budget is followed further, and along how many lines.
_MOST_EXTENSIONS = 6
_NARROW = 2


def best_of(lines: Sequence[SearchLine]) -> SearchLine:
    return max(lines, key=attrgetter("standing"))


class Study(Search):
    """A line's `standing` is its value. Lists of lines are empty for a move that never ends."""

    # It would turn the mere order of the same moves into a loss.
    curiosity = 0.0

    def __init__(self, world: Monumental, seat: int, style: Style) -> None:
        super().__init__(world, seat, style)
        assert world.decision is not None
        self._offered = world.decision.options
        # Tokens that it is looking at are not imagined.
        self._tokens += tuple(option.token for option in self._offered if isinstance(option, PickMarketToken))
        narrow = replace(style, width=_NARROW, positions=style.positions // 3)
        self._budgets = (style, *[narrow] * _MOST_EXTENSIONS)
        self._prepare()
        self._is_between_moves = not world.state.stack
        self.frontier = self._appraiser.frontier

    def openings(self) -> list[SearchLine]:
        """A line for each first move worth trying."""
        self._steps = 0
        if self._is_between_moves:
            return [*self._followers(self._start(), self._offered), *self.beginning_with((END_TURN,))]
        return self._ways_on(partial(SearchLine, self._world.clone(), ((),)))

    def ways_on(self, line: SearchLine) -> list[SearchLine]:
        """The line as it is, and with each next move worth trying."""
        self._steps = 0
        return [line, *self._followers(line)] if _goes_on(line) else [line]

    def offers_after(self, line: SearchLine) -> Sequence[Option]:
        return self._acting.options(line.game) if _goes_on(line) else ()

    def beginning_with(self, move: Move) -> list[SearchLine]:
        """More than one line if the move leaves questions open."""
        self._steps = 0
        if move == (END_TURN,):
            return [self._judged(SearchLine(self._world.clone(), (move,)))]
        return self._ways_on(partial(self._made, self._start(), move))

    def followed_by(self, line: SearchLine, moves: Sequence[Move]) -> SearchLine:
        """With as many of the moves as can be made in that order."""
        self._steps = 0
        for move in moves:
            if move != (END_TURN,) and move[0] in self.offers_after(line):
                line = best_of(self._ways_on(partial(self._made, line, move)) or [line])
        return line

    def finished(self, lines: list[SearchLine]) -> SearchLine:
        """The best end of the turn that any of the lines leads to."""
        best = best_of(lines)
        lines = [line for line in lines if _goes_on(line)]
        for budget in self._budgets:
            self._style = budget
            self._positions = self._steps = 0
            found = self._best_among(best, lines, looks_ahead=True) or best
            best = best_of([best, found])
            if self._positions < self._style.positions or not _goes_on(found):
                break
            lines = self._followers(found)
        return best

    def _start(self) -> SearchLine:
        return self._judged(SearchLine(self._world.clone()))

    def _made(self, line: SearchLine, move: Move) -> SearchLine:
        """As `_begun`, but with the move's own answers, for as long as they are on offer."""
        line = line.branch()
        line.cut = line.revealed = False
        line.moves += ((),)
        game = line.game
        if not game.state.stack and isinstance(action := move[0], Action):
            line.moves = (*line.moves[:-1], (action,))
            action.take(game, self._seat)
            game.run_until_decision()
            move = move[1:]
        for option in move:
            if game.decision is None or option not in game.decision.options:
                break
            line.choose(option)
        return line


def _goes_on(line: SearchLine) -> bool:
    return line.game.decision is None and line.moves[-1] != (END_TURN,)

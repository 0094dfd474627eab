"""What a line is worth: `hard` plays on after it in several imagined worlds."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from monumental_gui.games.antiquity import AntiquityGame
from monumental_gui.games.antiquity.model.options import DrawFaceUp, DrawFromDeck, EndArchitectTurn
from monumental_gui.games.antiquity.rivals import advise
from monumental_gui.games.antiquity.rivals.chances import chances_of, prospects
from monumental_gui.rivals.judging import Choices

Line = tuple[Choices, ...]

# A line that scores more is no better if it wins so much less often.
_TOLERANCE = 0.03


class Outcome(NamedTuple):
    # Over the best of the others.
    lead: float
    chance: float


class Study:
    """Lines from one position, each tried in the same worlds, so that luck favours none of them.

    They are played to the end of the game, or else to the end of the turn, where `prospects` takes over.
    """

    def __init__(self, game: AntiquityGame, *, to_the_end: bool) -> None:
        self.game = game
        self.seat = game.state.active
        self.to_the_end = to_the_end
        self._outcomes: dict[tuple[Line, int], Outcome] = {}

    def line(self, *moves: Choices) -> Line:
        """Those moves and the best to follow them, up to the first that shows something new."""
        line = list(moves)
        game = self.game.clone()
        for move in moves:
            _play(game, move)
        while not isinstance(line[-1][0], DrawFaceUp | DrawFromDeck | EndArchitectTurn):
            line.append(advise(game, "hard").choices)
            _play(game, line[-1])
        return tuple(line)

    def best(self, lines: Sequence[Line], worlds: range) -> Line:
        return max(lines, key=lambda line: fmean(self._outcome(line, world).lead for world in worlds))

    def advantage(self, line: Line, other: Line, worlds: range, doubt: float = 1.0) -> float:
        """The points by which `line` is better, less `doubt` standard errors for the luck of those worlds."""
        pairs = [(self._outcome(line, world), self._outcome(other, world)) for world in worlds]
        if fmean(one.chance - another.chance for one, another in pairs) < -_TOLERANCE:
            return 0.0
        gains = [one.lead - another.lead for one, another in pairs]
        return max(fmean(gains) - doubt * stdev(gains) / sqrt(len(gains)), 0.0)

    def _outcome(self, line: Line, world: int) -> Outcome:
        is_sure = isinstance(line[-1][0], EndArchitectTurn) and not self.to_the_end
        key = (line, 0 if is_sure else world)
        if key not in self._outcomes:
            self._outcomes[key] = self._played_out(*key)
        return self._outcomes[key]

    def _played_out(self, line: Line, world: int) -> Outcome:
        game = self.game.imagined(self.seat, world)
        for move in line:
            _play(game, move)
        while game.decision is not None and (self.to_the_end or game.state.active == self.seat):
            _play(game, advise(game, "hard").choices)
        if game.decision is None:
            points: list[float] = [score.total for score in game.scores()]
            winners = game.winners()
            chance = (self.seat in winners) / len(winners)
        else:
            points = prospects(game, self.seat)
            chance = chances_of(game, points)[self.seat]
        return Outcome(points.pop(self.seat) - max(points), chance)


def _play(game: AntiquityGame, move: Choices) -> None:
    for choice in move:
        game.choose(choice)

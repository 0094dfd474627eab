"""A move against the best one, in one imagined world and by the same prices."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import inf, isfinite
from operator import attrgetter

from msgspec.structs import replace

from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.comparing import Comparison, Ending
from monumental_gui.games.monumental.rivals.line import Move, SearchLine
from monumental_gui.games.monumental.rivals.reacting import answer_values, answered
from monumental_gui.games.monumental.rivals.study import Study, best_of
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.rivals.telling import move_words
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.rivals.judging import Verdict

# A review weighs every move, so it cannot afford the finale.
QUICK = replace(STYLES["expert"], finale=1)
DEEP = replace(QUICK, positions=2 * QUICK.positions, worlds=3 * QUICK.worlds)
# How many moves get a deep search of their own. In one search the most promising would crowd out the rest.
_SEARCHED_ALONE = 3
# In points: lines that are so close are as good as each other.
_LEVEL = 0.05
# The least by which a move must beat the alternatives to be praised.
_CLEAR_MARGIN = 0.5


def weigh_in_turn(game: Monumental, move: Move, sequel: Sequence[Move], *, deeply: bool) -> Verdict:
    """For a decision within the seat's own actions, or on the way to them."""
    verdict = _Weighing(game, move, deeply=deeply).verdict(sequel)
    if deeply and verdict.loss:
        # The better line may owe something to how this world happens to be dealt.
        other_world = game.imagined(game.state.active, seed=1)
        second = _Weighing(other_world, move, deeply=True).verdict(sequel, verdict.better)
        return min(verdict, second, key=attrgetter("loss"))
    return verdict


class _Weighing:
    def __init__(self, game: Monumental, move: Move, *, deeply: bool) -> None:
        self._game = game
        self._move = move
        self._deeply = deeply
        self._study = Study(game.clone(), game.state.active, DEEP if deeply else QUICK)

    def verdict(self, sequel: Sequence[Move], suggested: Sequence[Move] = ()) -> Verdict:
        """`suggested` is a line that has done well elsewhere, which spares the search for the best."""
        study = self._study
        begun = study.beginning_with(self._move)
        openings = study.beginning_with(suggested[0]) if suggested else study.openings()
        if not (begun and openings):
            return Verdict()
        start = best_of(begun)
        best = self._end_after(best_of(openings), [suggested[1:]]) if suggested else self._best_end(openings)
        own = best
        if best.moves[0] != self._move:
            own = self._end_after(start, [sequel, _without(best.moves, self._move)], enough=best.standing)
        if (loss := best.standing - own.standing) > _LEVEL:
            comparison = self._comparison(best, own)
            better = tuple(_with_collecting(best.moves))
            return Verdict(loss=loss, better=better, reason=comparison.reason(), missed=comparison.missed())
        return Verdict() if suggested else self._praise(own, self._forgone(openings, start, own))

    def _best_end(self, lines: list[SearchLine]) -> SearchLine:
        alone = nlargest(_SEARCHED_ALONE, lines, attrgetter("promise")) if self._deeply else []
        return best_of([self._study.finished(some) for some in (lines, *([line] for line in alone))])

    def _end_after(
        self, start: SearchLine, hints: Sequence[Sequence[Move]], enough: float = inf
    ) -> SearchLine:
        """The search may miss a good way on, so the moves of other lines are tried here too."""
        study = self._study
        hinted = [study.followed_by(start, moves) for moves in hints]
        if best_of(hinted).standing >= enough - _LEVEL:
            return best_of(hinted)
        ends = [study.finished([line]) for line in hinted if line is not start]
        return best_of([self._best_end(study.ways_on(start)), *ends])

    def _forgone(self, openings: list[SearchLine], start: SearchLine, own: SearchLine) -> list[SearchLine]:
        """The plausible alternatives: moves that seemed good, and that this one has ruled out."""
        if not isinstance(self._move[0], Action | Activate) or self._move == (END_TURN,):
            return []
        kept = {END_TURN, *self._study.offers_after(start), *(move[0] for move in own.moves if move)}
        return [line for line in openings if line.moves[0][0] not in kept]

    def _praise(self, own: SearchLine, alternatives: list[SearchLine]) -> Verdict:
        if not alternatives:
            return Verdict()
        hinted = [self._study.followed_by(line, own.moves) for line in alternatives]
        other = best_of([self._best_end(alternatives), self._study.finished([best_of(hinted)])])
        if (margin := own.standing - other.standing) < _CLEAR_MARGIN:
            return Verdict()
        instead = move_words(self._game, other.moves[0])
        return Verdict(margin=margin, merit=self._comparison(own, other).merit(instead))

    def _comparison(self, better: SearchLine, worse: SearchLine) -> Comparison:
        endings = (Ending(line.game, line.moves) for line in (better, worse))
        return Comparison(self._game, self._study.frontier, *endings)


def _without(moves: Sequence[Move], made: Move) -> list[Move]:
    """Less the first that begins as the one made does."""
    others = list(moves)
    if same := next((move for move in others if move[:1] == made[:1]), None):
        others.remove(same)
    return others


def _with_collecting(moves: Sequence[Move]) -> Iterator[Move]:
    """The search picks up what a walk finds without a move of its own."""
    for move in moves:
        yield move
        if isinstance(walk := move[0], MoveExplorer):
            yield (Collect(walk.explorer),)


def weigh_answer(game: Monumental, move: Move, *, deeply: bool) -> Verdict:
    """For a question outside the seat's own actions."""
    assert game.decision is not None
    seat = game.decision.seat
    style = DEEP if deeply else QUICK
    values = answer_values(game, seat, style)
    best = max(values, key=values.__getitem__)
    loss = values[best] - values[move[0]]
    if not isfinite(loss) or loss <= _LEVEL:
        return Verdict()
    better, own = (Ending(answered(game, option), ((option,),)) for option in (best, move[0]))
    comparison = Comparison(game, Appraiser(game, seat, style).frontier, better, own)
    return Verdict(loss=loss, better=better.moves, reason=comparison.reason(), missed=comparison.missed())

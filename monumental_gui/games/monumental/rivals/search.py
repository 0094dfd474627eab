"""A beam search over the rest of one's own turn."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest
from operator import attrgetter

from monumental_gui.engine import EndlessEffect, Option
from monumental_gui.engine.game import MOST_STEPS
from monumental_gui.games.monumental.actions.conquest import Conquer, ConquestPlan, propose
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.guessing import make_typical, take_back
from monumental_gui.games.monumental.rivals.line import Move, SearchLine, answer_anyhow
from monumental_gui.games.monumental.rivals.moves import Shortlist, is_free
from monumental_gui.games.monumental.rivals.styles import Style
from monumental_gui.games.monumental.turn import END_TURN, TakeActions

# How many half-made moves are followed at each of an action's questions.
_FAN = 4
# Bounds that only a pack can reach: the questions of one move, and the rules' steps in a whole search.
_MOST_QUESTIONS = 24
_MOST_STEPS = 100_000
# With so many points' worth unspent, every move seems free, and looking ahead would put off the good ones.
_PLENTY = 30


def _distinct(lines: list[SearchLine]) -> list[SearchLine]:
    """Lines that are judged exactly alike are nearly always the same moves in another order."""
    earliest = {round(line.promise + line.standing, 6): line for line in reversed(lines)}
    return list(reversed(earliest.values()))


class Search:
    """`world` is imagined, with the seat's `TakeActions` on its stack. The search uses it up."""

    # The worth of learning something while one more point's worth of resources is unspent.
    curiosity = 0.06

    def __init__(self, world: Monumental, seat: int, style: Style) -> None:
        self._world = world
        self._seat = seat
        self._style = style.widened(world, seat)
        self._appraiser = style.appraiser(world, seat)
        self._shortlist = Shortlist(self._appraiser)
        self._acting = TakeActions(seat)
        # A token that is found during the search is imagined, so it is not cashed.
        self._tokens = world.state.players[seat].market_tokens
        self._positions = 0
        self._steps = 0
        # Walks that gain nothing by themselves. They keep a promise high only by putting it off.
        self._strolls: set[Move] = set()

    def best_line(self) -> tuple[Move, ...]:
        """The moves that leave the seat best off. Only the first is sure to be possible."""
        world = self._world
        self._prepare()
        looks_ahead = self._appraiser.potential(world) < _PLENTY
        assert world.decision is not None
        if world.state.stack:
            first_answer = world.decision.options[0]
            best = None
            lines = self._ways_on(partial(SearchLine, world, ((),)))
            if not lines:
                return ((first_answer,),)
        else:
            best = self._judged(SearchLine(world))
            lines = self._followers(best, world.decision.options)
            self._strolls = {
                line.moves[0]
                for line in lines
                if isinstance(line.moves[0][0], MoveExplorer) and line.standing <= best.standing
            }
        best = self._best_among(best, lines, looks_ahead)
        return best.moves if best and best.moves else ((END_TURN,),)

    def _prepare(self) -> None:
        make_typical(self._world, self._appraiser.worth)
        # Without the steps that follow, the world stops after each move.
        stack = self._world.state.stack
        del stack[: stack.index(self._acting) + 1]

    def _best_among(
        self, best: SearchLine | None, lines: list[SearchLine], looks_ahead: bool
    ) -> SearchLine | None:
        """The best so far, unless one of the lines, or a way on from one, is better."""
        style = self._style
        while lines:
            lines = _distinct(lines)
            leader = max(lines, key=attrgetter("standing"))
            if best is None or leader.standing > best.standing + 1e-6:
                best = leader
            if not looks_ahead or self._steps > _MOST_STEPS:
                break
            lines = [line for line in lines if line.game.decision is None]
            # Unspent resources can do much better than is expected of them, but not without bound.
            hopeful = (line for line in lines if 2.5 * line.promise - 1.5 * line.standing > best.standing)
            beam = nlargest(style.width, hopeful, attrgetter("promise"))
            if beam and self._positions >= style.positions:
                # A line that it could not follow to the end gets half of what it promises.
                unfinished = next((line for line in beam if line.moves[0] not in self._strolls), None)
                if unfinished and (unfinished.promise + unfinished.standing) / 2 > best.standing:
                    best = unfinished
                break
            lines = [follower for line in beam for follower in self._followers(line)]
        return best

    def _followers(self, line: SearchLine, offered: Sequence[Option] = ()) -> list[SearchLine]:
        """The line with one more move, for each move that seems to do some good."""
        actions = [one for one in offered or self._acting.options(line.game) if isinstance(one, Action)]
        free = next((action for action in actions if is_free(line.game, action)), None)
        followers = []
        dismissed = line.dismissed
        for action in [free] if free else self._shortlist.actions(line.game, actions):
            if action in dismissed or (isinstance(action, CashToken) and action.token not in self._tokens):
                continue
            good = [
                follower
                for follower in self._ways_on(partial(self._begun, line, action))
                if follower.standing > line.standing or follower.promise > line.promise - self._style.slack
            ]
            followers += good
            if not good and isinstance(action, Acquire):
                dismissed += (action,)
        for follower in followers:
            follower.dismissed = dismissed
        return followers

    def _begun(self, line: SearchLine, action: Action) -> SearchLine:
        line = line.branch()
        seat = self._seat
        line.cut = line.revealed = False
        game = line.game
        if isinstance(action, Conquer):
            # Far quicker than answering for each unit.
            army, _, choices = propose(game, seat, action.tile)
            line.moves += ((action, *choices),)
            ConquestPlan(game, seat, action.tile).carry_out(army)
        else:
            line.moves += ((action,),)
            action.take(game, seat)
        game.run_until_decision()
        return line

    def _ways_on(self, begin: Callable[[], SearchLine]) -> list[SearchLine]:
        """None once the budget is spent, and none for a move that never ends."""
        if self._steps > _MOST_STEPS:
            return []
        try:
            return self._completed([begin()])
        except EndlessEffect:
            self._steps += MOST_STEPS
            return []

    def _completed(self, lines: list[SearchLine]) -> list[SearchLine]:
        """Every good way to answer the questions that the lines have stopped at, judged."""
        done: list[SearchLine] = []
        for _ in range(_MOST_QUESTIONS):
            self._count_steps(lines)
            done += [self._finished(line) for line in lines if line.game.decision is None]
            lines = [line for line in lines if line.game.decision is not None]
            if not lines or self._steps > _MOST_STEPS:
                break
            if len(lines) > _FAN:
                lines = nlargest(_FAN, map(self._judged, lines), attrgetter("promise"))
            asked = []
            for line in lines:
                *others, last = self._answers(line)
                for option in others:
                    asked.append(line.branch())
                    asked[-1].choose(option)
                line.game.on_event = line.notice
                line.choose(last)
                asked.append(line)
            lines = asked
        # A move that goes on and on is judged by its beginning.
        return done + [self._judged(line) for line in lines if line.moves[-1]]

    def _count_steps(self, lines: list[SearchLine]) -> None:
        for line in lines:
            self._steps += line.game.steps
            line.game.steps = 0

    def _answers(self, line: SearchLine) -> Sequence[Option]:
        decision = line.game.decision
        assert decision is not None
        if decision.seat != self._seat:
            line.cut = True
            return decision.options[:1]
        answers = self._shortlist.answers(line.game, decision)
        # Choosing well among what is only imagined would count on luck.
        return answers[:1] if line.revealed else answers

    def _finished(self, line: SearchLine) -> SearchLine:
        game = line.game
        seat = self._seat
        if line.drawn:
            take_back(game, seat, line.drawn)
            line.hopes += len(line.drawn) * self._appraiser.unseen_card
            line.drawn = ()
        # A walk is worth what it finds, so that is picked up before it is judged.
        if line.moves[-1] and isinstance(walk := line.moves[-1][0], MoveExplorer):
            collect = Collect(walk.explorer)
            if not collect.why_impossible(game, seat):
                collect.take(game, seat)
                game.run_until_decision()
                answer_anyhow(game)
        game.on_event = None
        return self._judged(line)

    def _judged(self, line: SearchLine) -> SearchLine:
        self._positions += 1
        potential = self._appraiser.potential(line.game)
        if line.revealed and line.game.decision is None:
            line.hopes += self.curiosity * potential
        # Versions of Python add floats up differently, which must not break ties.
        line.standing = round(self._appraiser.standing(line.game) + line.hopes, 8)
        line.promise = round(line.standing + potential, 8)
        return line

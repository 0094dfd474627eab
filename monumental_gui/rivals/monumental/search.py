"""A beam search over the rest of one's own turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from operator import attrgetter

from monumental_gui.engine import Event, Option, Revealed
from monumental_gui.rivals.monumental.appraisal import Appraiser
from monumental_gui.rivals.monumental.guessing import make_typical, take_back
from monumental_gui.rivals.monumental.moves import Shortlist, is_free
from monumental_gui.rivals.monumental.styles import Style
from monumental_gui.rules.actions import Action
from monumental_gui.rules.conquest import Conquer, occupy, propose
from monumental_gui.rules.display import Acquire
from monumental_gui.rules.events import CardDrawn
from monumental_gui.rules.explorers import CashToken, Collect, MoveExplorer
from monumental_gui.rules.game import Monumental
from monumental_gui.rules.state import Cards
from monumental_gui.rules.turn import END_TURN, TakeActions

Move = tuple[Option, ...]

# How many half-made moves are followed at each of an action's questions.
_FAN = 4
# The worth of learning something while one more point's worth of resources is unspent.
_CURIOSITY = 0.06


@dataclass(slots=True)
class Line:
    """Some moves, and where they lead. Its game stops when a move is complete, to spare listing options."""

    game: Monumental
    # The last may be half made. Each is cut short where it reveals something or asks another seat.
    moves: tuple[Move, ...] = ()
    cut: bool = False
    # Points expected of what was drawn blind.
    hopes: float = 0.0
    standing: float = 0.0
    promise: float = 0.0
    # What the last move has revealed, and the cards that it has drawn since.
    revealed: bool = False
    drawn: Cards = ()
    # Cards that were not worth their price earlier in the line, and will hardly be so now.
    dismissed: tuple[Action, ...] = ()

    def notice(self, event: Event) -> None:
        if isinstance(event, Revealed):
            self.cut = self.revealed = True
        elif self.revealed and isinstance(event, CardDrawn):
            self.drawn += (event.card,)

    def branch(self) -> "Line":
        twin = Line(self.game.clone(), self.moves, self.cut, self.hopes, 0, 0, self.revealed, self.drawn)
        twin.game.witness = twin.notice
        return twin

    def choose(self, option: Option) -> None:
        if not self.cut:
            self.moves = (*self.moves[:-1], (*self.moves[-1], option))
        self.game.choose(option)


class Search:
    """`world` is imagined, with the seat's `TakeActions` on its stack. The search uses it up."""

    def __init__(self, world: Monumental, seat: int, style: Style) -> None:
        self._world, self._seat, self._style = world, seat, style
        self._appraiser = Appraiser(world, seat, style)
        self._shortlist = Shortlist(self._appraiser, style)
        self._acting = TakeActions(seat)
        self._tokens = world.state.players[seat].market_tokens
        self.positions = 0

    def best_line(self) -> tuple[Move, ...]:
        """The moves that leave the seat best off. Only the first is sure to be possible."""
        world, style, stack = self._world, self._style, self._world.state.stack
        make_typical(world, self._appraiser.worth)
        del stack[: stack.index(self._acting) + 1]
        if stack:
            best, lines = None, self._completed([Line(world, ((),))])
        else:
            assert world.decision is not None
            best = self._judged(Line(world))
            lines = self._followers(best, world.decision.options)
        while lines:
            # Lines that are judged exactly alike are nearly always the same moves in another order.
            lines = list({round(line.promise + line.standing, 6): line for line in reversed(lines)}.values())[
                ::-1
            ]
            leader = max(lines, key=attrgetter("standing"))
            if best is None or leader.standing > best.standing + 1e-6:
                best = leader
            hopeful = (line for line in lines if 2.5 * line.promise - 1.5 * line.standing > best.standing)
            beam = nlargest(style.width, hopeful, attrgetter("promise"))
            if beam and self.positions >= style.positions:
                if (beam[0].promise + beam[0].standing) / 2 > best.standing:
                    best = beam[0]
                break
            lines = [follower for line in beam for follower in self._followers(line)]
        return best.moves if best and best.moves else ((END_TURN,),)

    def _followers(self, line: Line, offered: Sequence[Option] = ()) -> list[Line]:
        """The line with one more move, for each move that seems to do some good."""
        actions = [one for one in offered or self._acting.options(line.game) if isinstance(one, Action)]
        free = next((action for action in actions if is_free(line.game, action)), None)
        followers, dismissed = [], line.dismissed
        for action in [free] if free else self._shortlist.actions(line.game, actions):
            if action in dismissed or (isinstance(action, CashToken) and action.token not in self._tokens):
                continue
            good = [
                follower
                for follower in self._completed([self._begun(line, action)])
                if follower.standing > line.standing or follower.promise > line.promise - self._style.slack
            ]
            followers += good
            if not good and isinstance(action, Acquire):
                dismissed += (action,)
        for follower in followers:
            follower.dismissed = dismissed
        return followers

    def _begun(self, line: Line, action: Action) -> Line:
        line, seat = line.branch(), self._seat
        line.cut = line.revealed = False
        game = line.game
        if isinstance(action, Conquer):
            # Far quicker than answering for each unit.
            army, price, choices = propose(game, seat, action.tile)
            line.moves += ((action, *choices),)
            game.pay(seat, price)
            occupy(game, seat, action.tile, army)
        else:
            line.moves += ((action,),)
            action.take(game, seat)
        game.settle()
        return line

    def _completed(self, lines: list[Line]) -> list[Line]:
        """Every good way to answer the questions that the lines have stopped at, judged."""
        done = []
        while lines:
            asked = []
            for line in lines:
                if line.game.decision is None:
                    done.append(self._finished(line))
                    continue
                *others, last = self._answers(line)
                for option in others:
                    asked.append(line.branch())
                    asked[-1].choose(option)
                line.game.witness = line.notice
                line.choose(last)
                asked.append(line)
            lines = [line for line in asked if line.game.decision is not None]
            done += [self._finished(line) for line in asked if line.game.decision is None]
            if len(lines) > _FAN:
                lines = nlargest(_FAN, map(self._judged, lines), attrgetter("promise"))
        return done

    def _answers(self, line: Line) -> Sequence[Option]:
        decision = line.game.decision
        assert decision is not None
        if decision.seat != self._seat:
            line.cut = True
            return decision.options[:1]
        answers = self._shortlist.answers(line.game, decision)
        # Choosing well among what is only imagined would count on luck.
        return answers[:1] if line.revealed else answers

    def _finished(self, line: Line) -> Line:
        game, seat = line.game, self._seat
        if line.drawn:
            take_back(game, seat, line.drawn)
            line.hopes += len(line.drawn) * self._appraiser.unseen_card
            line.drawn = ()
        # A walk is worth what it finds, so that is picked up before it is judged.
        if line.moves[-1] and isinstance(walk := line.moves[-1][0], MoveExplorer):
            collect = Collect(walk.explorer)
            if not collect.obstacle(game, seat):
                collect.take(game, seat)
                game.settle()
                while game.decision:
                    game.choose(game.decision.options[0])
        game.witness = None
        return self._judged(line)

    def _judged(self, line: Line) -> Line:
        self.positions += 1
        potential = self._appraiser.potential(line.game)
        if line.revealed and line.game.decision is None:
            line.hopes += _CURIOSITY * potential
        line.standing = self._appraiser.standing(line.game) + line.hopes
        line.promise = line.standing + potential
        return line

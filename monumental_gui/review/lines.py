"""A better line, found in an imagined world, played on the real table."""

from collections.abc import Sequence

from monumental_gui.engine import AnyGame, Event, GameError, Revealed, TurnStarted
from monumental_gui.review.model import WordedMove
from monumental_gui.rivals.judging import AnyJudge, Choices

# Only a pack can make a turn so long.
_MOST_MOVES = 40


def played_out(
    game: AnyGame, plan: Sequence[Choices], judge: AnyJudge, *, may_reveal: bool
) -> tuple[WordedMove, ...]:
    """Keeps to the plan where the real cards allow it, and leaves the rest of the turn to the judge."""
    planned = list(plan)
    line: list[WordedMove] = []
    while game.decision is not None and len(line) < _MOST_MOVES:
        seen = game.imagined(game.decision.seat, seed=0)
        is_planned = bool(planned) and not (line and judge.is_mid_move(seen.clone()))
        move = planned.pop(0) if is_planned else judge.follow_up(seen.clone())
        after, events = _tried(game, move)
        if after is None:
            if is_planned:
                continue
            break
        if not may_reveal and any(isinstance(event, Revealed) for event in events):
            break
        line.append(WordedMove(move, judge.words(seen, move)))
        if any(isinstance(event, TurnStarted) for event in events):
            break
        game = after
    return tuple(line)


def _tried(game: AnyGame, move: Choices) -> tuple[AnyGame | None, list[Event]]:
    """Where the move leads, if it is one and can be made, and what happens on the way."""
    events: list[Event] = []
    after = game.clone()
    after.on_event = events.append
    try:
        for option in move:
            after.choose(option)
    except GameError:
        return None, []
    return after if move else None, events

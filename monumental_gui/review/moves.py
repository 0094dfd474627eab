"""A match's decisions, gathered into the moves that are judged."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from monumental_gui.engine import AnyGame, Revealed, TurnStarted
from monumental_gui.match import Match
from monumental_gui.rivals.judging import AnyJudge, Choices


class PlayedMove(NamedTuple):
    decision: int
    turn: int
    seat: int
    # Before the move, as its seat could imagine it.
    seen: AnyGame
    # Likewise at the turn's first decision. Chances go astray in a turn that is half played.
    outset: AnyGame
    choices: Choices
    # The seat's next moves, as far as it had learnt nothing new by then.
    sequel: tuple[Choices, ...]
    # Whether typed text was resolved in it.
    is_by_hand: bool

    @property
    def is_forced(self) -> bool:
        return self.seen.decision is not None and len(self.seen.decision.options) == len(self.choices) == 1


def played_moves(match: Match, judge: AnyJudge, seats: tuple[int, ...], since: int) -> list[PlayedMove]:
    """Whatever is chosen after a reveal is a move of its own, since more was known by then."""
    moves = []
    for run in _runs(match, seats, since):
        starts = [
            index for index, one in enumerate(run) if not index or not judge.is_mid_move(one.seen.clone())
        ]
        parts = [run[start:end] for start, end in pairwise([*starts, len(run)])]
        whole = [tuple(option for one in part for option in one.choices) for part in parts]
        for nth, part in enumerate(parts):
            is_by_hand = any(one.is_by_hand for one in part)
            moves.append(
                part[0]._replace(choices=whole[nth], sequel=tuple(whole[nth + 1 :]), is_by_hand=is_by_hand)
            )
    if moves and _is_half_made(moves[-1], match, judge):
        moves.pop()
    return moves


def _runs(match: Match, seats: tuple[int, ...], since: int) -> Iterator[list[PlayedMove]]:
    """Single decisions that one seat made in a row, in one turn, with nothing revealed between them."""
    log = match.log()
    breaks = {decision for decision, event in log if isinstance(event, Revealed | TurnStarted)}
    turn_starts = [decision for decision, event in log if isinstance(event, TurnStarted)]
    imagined = cache(lambda decision, seat: match.at(decision).imagined(seat, seed=0))
    run: list[PlayedMove] = []
    for decision in range(since, match.decisions):
        seat, option = match.chosen(decision) or (None, None)
        if run and (decision in breaks or seat != run[-1].seat):
            yield run
            run = []
        if seat in seats and option is not None:
            turn = sum(start <= decision for start in turn_starts) - 1
            outset = imagined(turn_starts[turn] if turn >= 0 else match.first_decision, seat)
            seen = imagined(decision, seat)
            run.append(PlayedMove(decision, turn, seat, seen, outset, (option,), (), asks_by_hand(seen)))
    if run:
        yield run


def asks_by_hand(game: AnyGame) -> bool:
    return game.decision is not None and game.decision.question.is_by_hand


def _is_half_made(move: PlayedMove, match: Match, judge: AnyJudge) -> bool:
    game = match.game
    if game.decision is None or game.decision.seat != move.seat:
        return False
    is_latest = move.decision + len(move.choices) == match.decisions
    revealed = any(isinstance(event, Revealed) for _, event in match.log(since=match.decisions))
    return is_latest and not revealed and judge.is_mid_move(game.imagined(move.seat, seed=0))

"""Whose moves a review judges, which of them it withholds, and what it goes by."""

from monumental_gui import catalog
from monumental_gui.engine import AnyGame
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.match import Match
from monumental_gui.review.moves import PlayedMove, asks_by_hand, played_moves
from monumental_gui.rivals.judging import AnyJudge

_SECRETS_KEPT = message(
    "Moves that would show what only one player has seen are not judged until the game is over."
)
_EARLIER_RULES = message("Some moves were made under earlier rules, and cannot be judged.")
_TYPED_TEXT = message("Moves that rest on a card's typed text are not judged.")
_BY_GOALS = message(
    "Here a step towards the challenge's goals counts as several points. The chart is of winning on points."
)
_BY_POINTS = message("The review goes by the score, not by this challenge's own goals.")


def judge_of(match: Match) -> AnyJudge:
    judge: AnyJudge = catalog.GAMES[match.game.setup.game].load_judge()
    return judge


def judged_seats(match: Match) -> tuple[int, ...]:
    deciders = match.game.rules.deciders
    return _people(match) or tuple(seat for seat, decider in enumerate(deciders) if decider == seat)


def moves_to_judge(match: Match, judge: AnyJudge) -> tuple[list[PlayedMove], Text]:
    """And why there are no more."""
    moves = open_to_all = played_moves(match, judge, judged_seats(match), match.first_decision)
    if match.game.decision is not None and len(_people(match)) != 1:
        open_to_all = [move for move in moves if not judge.is_private(move.seen.clone())]
    replays = all(map(match.chosen, range(match.first_decision, match.decisions)))
    judged = _without_typed_text(open_to_all, judge)
    reasons = (
        _SECRETS_KEPT if len(open_to_all) < len(moves) else "",
        _TYPED_TEXT if len(judged) < len(open_to_all) else "",
        "" if replays else _EARLIER_RULES,
    )
    return judged, paragraph(reasons)


def _without_typed_text(moves: list[PlayedMove], judge: AnyJudge) -> list[PlayedMove]:
    """The moves of a turn that lead up to one by hand may have been made for its sake, so they go too."""
    last_by_hand = {
        (move.turn, move.seat): move.decision
        for move in moves
        if move.is_by_hand and not _is_thrust_upon(move, judge)
    }
    return [
        move
        for move in moves
        if move.decision > last_by_hand.get((move.turn, move.seat), -1)
        and not (move.is_by_hand or judge.takes_typed_text(move.seen, move.choices))
    ]


def _is_thrust_upon(move: PlayedMove, judge: AnyJudge) -> bool:
    """Whether its seat was asked outside its own actions, as by a Monster's Attack."""
    return asks_by_hand(move.seen) and not judge.is_mid_move(move.seen.clone())


def is_about_winning(game: AnyGame) -> bool:
    challenge = game.setup.challenge
    return challenge is None or challenge.is_about_winning


def basis_of(game: AnyGame, judge: AnyJudge) -> Text:
    if is_about_winning(game):
        return ""
    return _BY_GOALS if judge.pursues_goals else _BY_POINTS


def _people(match: Match) -> tuple[int, ...]:
    """A history does not say when a seat was handed over, so it counts if it began or ended as a person's."""
    kinds = zip(match.game.setup.seats, match.controllers, strict=True)
    return tuple(seat for seat, (began, now) in enumerate(kinds) if catalog.HUMAN.id in (began.kind, now))

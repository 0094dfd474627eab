"""The card game as a review sees it."""

from collections.abc import Mapping, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text
from monumental_gui.games.antiquity import AntiquityGame, move_begun
from monumental_gui.games.antiquity.model.options import EndArchitectTurn
from monumental_gui.games.antiquity.rivals import advise
from monumental_gui.games.antiquity.rivals.chances import chances
from monumental_gui.games.antiquity.rivals.reasons import why_better, why_good
from monumental_gui.games.antiquity.rivals.telling import Move, move_in_words, read_move, turn_in_words
from monumental_gui.games.antiquity.rivals.weighing import Study
from monumental_gui.rivals.judging import Choices, Judge, Verdict

# Lines are picked in some worlds and measured in others, or the luckiest would always seem the best.
_QUICK_PICK = range(2)
_QUICK_MEASURE = range(10, 14)
_DEEP_PICK = range(4)
_DEEP_MEASURE = range(10, 26)


class AntiquityJudge(Judge[AntiquityGame]):
    noise = 2.0
    blunder = 12.0

    def chances(self, game: AntiquityGame, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
        return chances(game, gains)

    def story(self, before: AntiquityGame, after: AntiquityGame, events: Sequence[Event]) -> Text:
        return turn_in_words(before, after, events)

    def is_mid_move(self, game: AntiquityGame) -> bool:
        return move_begun(game) is not None

    def is_private(self, game: AntiquityGame) -> bool:
        return True

    def words(self, game: AntiquityGame, move: Choices) -> Text:
        return move_in_words(game, read_move(game, move))

    def picture(self, game: AntiquityGame, move: Choices) -> str:
        action, cards = read_move(game, move)
        if action == "history":
            return "knowledge/writing"
        return f"wonders/{cards[0].monument}" if cards else ""

    def weigh(
        self, game: AntiquityGame, move: Choices, sequel: Sequence[Choices], *, deeply: bool
    ) -> Verdict:
        study = Study(game)
        pick, measure = (_DEEP_PICK, _DEEP_MEASURE) if deeply else (_QUICK_PICK, _QUICK_MEASURE)
        rivals_moves = [other for other in study.rivals_moves() if other != move]
        plain_moves = [other for other in study.plain_moves() if other != move] if deeply else []
        if not (others := [study.line(other) for other in dict.fromkeys(rivals_moves + plain_moves)]):
            return Verdict()
        own = study.best([study.line(move), study.line(move, *sequel)], pick)
        other = study.best(others, pick)
        played = read_move(game, move)
        loss = study.advantage(other, own, measure)
        if loss > self.noise:
            # A fault must hold in many worlds, whether or not the review looks at it again.
            loss = study.advantage(other, own, _DEEP_MEASURE if deeply else _DEEP_MEASURE[:8])
        if loss:
            better = read_move(game, other[0])
            reason = why_better(game, better, played)
            return Verdict(loss=loss, better=other, reason=reason, missed=_subjects(better, played))
        # A move that every rival would make is no feat.
        margin = study.advantage(own, other, measure) if rivals_moves else 0.0
        return Verdict(margin=margin, merit=why_good(game, played))

    def follow_up(self, game: AntiquityGame) -> Choices:
        move = advise(game, "hard").choices
        return () if move == (EndArchitectTurn(),) else move


def _subjects(*moves: Move) -> frozenset[str]:
    """What is passed up again and again, or done too often, is one mistake."""
    subjects = set()
    for action, cards in moves:
        if action == "history":
            subjects.add(action)
        elif action == "score":
            subjects.add(cards[0].symbol)
        elif action in ("build", "extend", "draw_face_up"):
            subjects.add(cards[0].monument)
    return frozenset(subjects)


JUDGE = AntiquityJudge()

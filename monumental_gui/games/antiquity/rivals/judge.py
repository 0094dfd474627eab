"""The card game as a review sees it."""

from collections.abc import Mapping, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text
from monumental_gui.games.antiquity import AntiquityGame, move_begun
from monumental_gui.games.antiquity.model.options import EndArchitectTurn
from monumental_gui.games.antiquity.rivals import advise
from monumental_gui.games.antiquity.rivals.chances import chances
from monumental_gui.games.antiquity.rivals.telling import move_in_words, read_move, turn_in_words
from monumental_gui.games.antiquity.rivals.weighing import DEEP, NOISE, QUICK, verdict
from monumental_gui.rivals.judging import Choices, Judge, Verdict


class AntiquityJudge(Judge[AntiquityGame]):
    noise = NOISE
    blunder = 7.0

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
        return game.rules.monuments[cards[0].monument].art("wonders") if cards else ""

    def weigh(
        self, game: AntiquityGame, move: Choices, sequel: Sequence[Choices], *, deeply: bool
    ) -> Verdict:
        return verdict(game, move, sequel, DEEP if deeply else QUICK)

    def follow_up(self, game: AntiquityGame) -> Choices:
        move = advise(game, "hard").choices
        return () if move == (EndArchitectTurn(),) else move


JUDGE = AntiquityJudge()

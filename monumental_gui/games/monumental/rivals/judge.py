"""Monumental's judge of positions and moves, as the review sees it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.actions.city import ActivateCity
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.typed import has_typed_text
from monumental_gui.games.monumental.model.picks import PickMarketToken
from monumental_gui.games.monumental.rivals import plan
from monumental_gui.games.monumental.rivals.chances import chances
from monumental_gui.games.monumental.rivals.line import Move
from monumental_gui.games.monumental.rivals.moves import is_in_own_turn
from monumental_gui.games.monumental.rivals.picturing import move_picture
from monumental_gui.games.monumental.rivals.telling import move_words, turn_story
from monumental_gui.games.monumental.rivals.weighing import QUICK, weigh_answer, weigh_in_turn
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from monumental_gui.rivals.judging import Judge, Verdict

# A turn that is played out takes a search for each of its moves.
_BRISK = replace(QUICK, positions=QUICK.positions // 4)


class MonumentalJudge(Judge[Monumental]):
    noise = 0.75
    blunder = 5.0
    pursues_goals = True

    def chances(self, game: Monumental, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
        return chances(game, gains)

    def story(self, before: Monumental, after: Monumental, events: Sequence[Event]) -> Text:
        return turn_story(before, after, events)

    def is_mid_move(self, game: Monumental) -> bool:
        assert game.decision is not None
        return is_in_own_turn(game) and not isinstance(game.decision.question, TakeActions | ActivateCity)

    def is_private(self, game: Monumental) -> bool:
        """Only its visitor sees a Market's tokens."""
        assert game.decision is not None
        return any(isinstance(option, PickMarketToken) for option in game.decision.options)

    def takes_typed_text(self, game: Monumental, move: Move) -> bool:
        named = (getattr(move[0], field, "") for field in ("card", "hero"))
        return any(has_typed_text(game.rules.sources[id]) for id in named if id in game.rules.sources)

    def words(self, game: Monumental, move: Move) -> Text:
        return move_words(game, move)

    def picture(self, game: Monumental, move: Move) -> str:
        return move_picture(game, move)

    def weigh(self, game: Monumental, move: Move, sequel: Sequence[Move], *, deeply: bool) -> Verdict:
        if is_in_own_turn(game):
            return weigh_in_turn(game, move, sequel, deeply=deeply)
        return weigh_answer(game, move, deeply=deeply)

    def follow_up(self, game: Monumental) -> Move:
        move = plan(game, _BRISK)[0]
        return () if move == (END_TURN,) else move


JUDGE = MonumentalJudge()

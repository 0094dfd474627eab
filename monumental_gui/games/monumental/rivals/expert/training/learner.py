"""The player of the training games: the expert's judgement, at a tenth of its cost."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from monumental_gui.engine import Event, Option, Revealed
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals import plan
from monumental_gui.games.monumental.rivals.expert.experience import Experience
from monumental_gui.games.monumental.rivals.styles import STYLES

# The kind of seat that it plays, and is about as strong as.
LEARNER = "hard"
_STYLE = replace(STYLES["expert"], positions=28, width=2, slack=0.1, worlds=1, finale=1)
# How far its weights stray in one game, as a share of each. So the games also show what it would not do.
_WHIM = 0.25


class Learner:
    def __init__(self, experience: Experience, seed: str) -> None:
        dice = Random(seed)
        weights = {}
        for feature, by_stage in experience.weights.items():
            share = dice.gauss(1, _WHIM)
            weights[feature] = tuple(share * weight for weight in by_stage)
        self._style = replace(_STYLE, experience=Experience(weights))

    def choices(self, game: Monumental) -> Iterator[Option]:
        """Each is to be made before the next is asked for. It keeps to a plan until it learns something."""
        assert game.decision is not None
        seat = game.decision.seat
        events: list[Event] = []
        game.on_event = events.append
        for move in plan(game, self._style):
            for option in move:
                if game.decision is None or game.decision.seat != seat or option not in game.decision.options:
                    return
                yield option
            # A plan leaves out the collecting that follows a walk.
            if (
                not move
                or isinstance(move[0], MoveExplorer)
                or any(isinstance(one, Revealed) for one in events)
            ):
                return

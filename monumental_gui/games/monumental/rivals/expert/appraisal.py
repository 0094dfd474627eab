"""How well the expert stands: the lead in points that its experience expects at the end."""

from collections.abc import Hashable

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import turns_left_by_seat
from monumental_gui.games.monumental.rivals.appraisal import KEEPSAKE, Appraiser
from monumental_gui.games.monumental.rivals.expert.experience import Experience
from monumental_gui.games.monumental.rivals.expert.survey import Survey
from monumental_gui.games.monumental.rivals.weights import Weights
from monumental_gui.games.monumental.scoring import knowledge_owned


class ExpertAppraiser(Appraiser):
    """The hand-set weights still tell it which moves to try, and what its unspent resources may bring."""

    def __init__(self, game: Monumental, seat: int, weights: Weights, experience: Experience) -> None:
        super().__init__(game, seat, weights)
        turns = turns_left_by_seat(game)
        self._ends_the_game = not any(turns)
        self._survey = survey = Survey(game, seat, turns)
        self._learnt = experience.at(survey.stage)
        # Each aspect with its values so far, by key.
        self._aspects = [(aspect, dict[Hashable, float]()) for aspect in survey.aspects()]
        self._leads: dict[Hashable, float] = {}

    def standing(self, game: Monumental) -> float:
        stock = game.state.players[self.seat].stock
        total = KEEPSAKE * (stock["gold"] + stock["culture"])
        for aim in game.rules.hooks.aims:
            total += aim(game, self.seat)
        modules = self._survey.of_modules(game)
        if self._ends_the_game:
            return total + self._final_lead(game, modules["modules' points"]) + modules["modules' prospects"]
        for (features, key), values in self._aspects:
            if (value := values.get(found := key(game))) is None:
                value = values[found] = self._learnt.weigh(features(game))
            total += value
        return total + self._learnt.weigh(modules)

    def _final_lead(self, game: Monumental, module_points: float) -> float:
        """Over the best opponent, by the real scoring."""
        state = game.state
        player = state.players[self.seat]
        knowledge = knowledge_owned(game, self.seat)
        key = (module_points, player.provinces, player.policies, *state.wonders.items(), knowledge)
        if (lead := self._leads.get(key)) is None:
            totals = [score.total for score in game.scores()]
            lead = self._leads[key] = totals.pop(self.seat) - max(totals)
        return lead

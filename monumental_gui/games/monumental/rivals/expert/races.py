"""Features of the four categories: a seat's lead in points, and its prospects of dominance."""

from collections.abc import Sequence
from math import sqrt, tanh
from typing import Literal

from monumental_gui.games.monumental.actions.city import yield_of
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import CITY_SLOTS
from monumental_gui.games.monumental.rivals.expert.experience import Features
from monumental_gui.games.monumental.rivals.worth import ACTIVATED

Category = Literal["Provinces", "Knowledge", "Wonders", "Policies"]

# What a seat without a city gains in a turn.
_CITYLESS_PACE: dict[Category, float] = {"Provinces": 0.8, "Knowledge": 0.7, "Wonders": 0.4, "Policies": 0.45}
_USUAL_KNOWLEDGE_COST = 7
_USUAL_WONDER_STAGE = 6
# How far a lead may swing, for the square root of the turns left. Training finds the blend of the two.
_NARROW = 0.7
_WIDE = 2.0


def _pace(game: Monumental, seat: int) -> dict[Category, float]:
    """A rough guess of how many of each the seat gains in a turn."""
    if not game.has_city(seat):
        return _CITYLESS_PACE
    rules = game.rules
    cards = game.state.players[seat].cards()
    share = ACTIVATED / max(sum(card not in rules.knowledge for card in cards), len(CITY_SLOTS))
    yields = yield_of(game, cards)
    warlord = rules.powers[(rules.civs[seat].warlord,)]
    knowledge_cost = warlord.modified(game, "knowledge_cost", seat, _USUAL_KNOWLEDGE_COST)
    windfalls = 2 + share * yields.get("gold", 0) / 2
    return {
        "Provinces": 0.5,
        "Knowledge": (windfalls + share * yields.get("science", 0)) / max(knowledge_cost, 1),
        "Wonders": (windfalls + share * yields.get("production", 0)) / _USUAL_WONDER_STAGE / 1.5,
        "Policies": 0.4 + 0.2 * share * yields.get("culture", 0),
    }


class Races:
    """Counts and turns come by seat. The seats' paces are fixed at the position that it is made for."""

    def __init__(self, game: Monumental, seat: int, turns: Sequence[float]) -> None:
        numbers = game.rules.numbers
        seats = game.rules.seats
        self._seat = seat
        self._others = [other for other in seats if other != seat]
        self._dominance_points = numbers.dominance_points
        self.points: dict[Category, int] = {
            "Provinces": numbers.province_points,
            "Knowledge": numbers.knowledge_points,
            "Wonders": numbers.wonder_points,
            "Policies": numbers.policy_points,
        }
        paces = [_pace(game, one) for one in seats]
        self._to_come = {
            category: [pace[category] * left for pace, left in zip(paces, turns, strict=True)]
            for category in self.points
        }
        self._most_policies = [len(civ.policies) for civ in game.rules.civs]
        self._reach = sqrt(sum(turns) / len(turns))

    def features(self, category: Category, counts: Sequence[float]) -> Features:
        theirs = (sum(counts) - counts[self._seat]) / len(self._others)
        lead = self._lead(category, counts)
        return {
            f"own {category}": self.points[category] * counts[self._seat],
            f"their {category}": self.points[category] * theirs,
            f"near dominance in {category}": self._dominance(lead, _NARROW),
            f"far dominance in {category}": self._dominance(lead, _WIDE),
        }

    def dominance(self, category: Category, counts: Sequence[float]) -> float:
        return self._dominance(self._lead(category, counts), _NARROW)

    def _lead(self, category: Category, counts: Sequence[float]) -> float:
        """Over the best opponent, at the end."""
        final = [count + more for count, more in zip(counts, self._to_come[category], strict=True)]
        if category == "Policies":
            final = list(map(min, final, self._most_policies))
        return final.pop(self._seat) - max(final)

    def _dominance(self, lead: float, swing: float) -> float:
        """Its own points for dominance less the mean of the others'. A tie gives them to both."""
        spread = 0.1 + swing * self._reach
        share = 1 / len(self._others)
        mine = 0.5 + tanh((lead + 0.5) / spread) / 2
        theirs = 0.5 - tanh((lead - 0.5) / spread) / 2
        return self._dominance_points * (mine - share * theirs)

"""What resources and cards are worth to one seat, in points, judged by what the cards do."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from statistics import fmean

from monumental_gui.games.monumental.actions.city import yield_of
from monumental_gui.games.monumental.actions.policies import remaining_policies
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from monumental_gui.games.monumental.effects import (
    abilities,
    branching,
    developing,
    drawing,
    gaining,
    mapping,
    placing,
    typed,
)
from monumental_gui.games.monumental.effects.tallies import TALLIES, TallyName
from monumental_gui.games.monumental.model.resources import BASIC, RESOURCES, Bundle, Resource
from monumental_gui.games.monumental.model.state import CITY_SIDE, CITY_SLOTS
from monumental_gui.games.monumental.rivals.weights import Weights

ACTIVATED = 2 * CITY_SIDE - 1

# How often a seat does a deed in a turn in which it pays to.
_DEEDS = {
    "activate_city": 1.0,
    "acquire_building": 1.0,
    "acquire_knowledge": 0.9,
    "start_wonder": 0.7,
    "complete_wonder": 0.7,
    "develop_policy": 0.6,
    "conquer": 1.0,
    "expand": 0.8,
    "beat_barbarians": 0.7,
    "beat_opponent": 0.8,
    "collect": 0.8,
    "progress": 0.8,
    "archive": 0.4,
}
_RARE_DEED = 0.25
# For each number: the resource that lowering it by one saves, and how much of it in a turn.
_SAVINGS: dict[str, tuple[Resource, float]] = {
    "building_cost": ("production", 1.0),
    "knowledge_cost": ("science", 1.0),
    "wonder_cost": ("production", 1.5),
    "policy_cost": ("culture", 0.7),
    "progress_cost": ("science", 1.4),
    "conquest_cost": ("military", 1.0),
    "conquest_units": ("military", 1.5),
    "water_toll": ("military", 0.2),
    "explorer_cost": ("military", 0.3),
    "outpost_soldiers": ("military", 0.2),
    "defence": ("military", -0.4),
}
# How many neighbours a card of the city has: in all, and when it is activated, of either state.
_NEIGHBOURS = 2.7
_NEIGHBOURS_BY_STATE = {"active": 1.9, "idle": 1.2}
# How often a card that gains by the crossing is put there, of the times that it is activated.
_AT_CROSSING = 0.55
# The tallies that count activated cards, and the kind of card that each counts.
_ACTIVE_KINDS = {f"active_{resource}": resource for resource in BASIC}
# How much the tallies without a usual number grow in a turn, on average over the turns that are left.
_GROWTH = dict.fromkeys(
    ("coast", "rough", "outposts", "markets", "gold", "archived", "active_knowledge"), 0.15
)
_GROWTH |= {"border": 0.2, "held_markets": 0.1, "opponents": 0.0}
_USUAL_GROWTH = 0.35
# How much dearer Production is for each Wonder to be built beyond the usual, and each card that spends it.
_USUAL_SITES = 2
_DEMAND_PER_SITE = 0.13
_DEMAND_PER_OUTLET = 0.2
# What halving takes off a usual cost.
_HALF = 1.6
# In basic resources, the effects whose worth depends little on the table.
_PLAIN: dict[type[Effect], float] = {
    drawing.Recall: 1.0,
    drawing.Repeat: 1.8,
    developing.Borrow: 2.8,
    developing.FinishWonder: 3.0,
    mapping.Fortify: 1.2,
    mapping.Harvest: 0.8,
    mapping.Repel: 0.4,
    typed.ByHand: 0.0,
}


class Worth(dict[str, float]):
    """By a card's id: what one activation of it brings. Worked out when first asked for."""

    def __init__(self, game: Monumental, seat: int, weights: Weights, turns: float) -> None:
        """`turns` are those that the seat has yet to play."""
        self.game = game
        self.seat = seat
        self.weights = weights
        self.turns = turns
        self._cards = game.state.players[seat].cards()
        self._cycle = max(sum(card not in game.rules.knowledge for card in self._cards), len(CITY_SLOTS))
        self._yields = yield_of(game, self._cards)
        self.prices = self._prices()
        self.basic = fmean([self.prices[resource] for resource in BASIC])
        self._uses: dict[str, float] = {}

    def __missing__(self, id: str) -> float:
        card = self.game.rules.cards[id]
        worth = self[id] = self.bundle(card.yields) + self.powers(card)
        return worth

    def _prices(self) -> dict[Resource, float]:
        weights = self.weights
        interest = 1 + weights.growth * self.turns
        prices: dict[Resource, float] = {}
        for resource in BASIC:
            income = self._yields.get(resource, 0) * ACTIVATED / self._cycle
            prices[resource] = getattr(weights, resource) * interest / (1 + weights.glut * income)
        prices["production"] *= self._demand_for_production()
        prices["barbarian_military"] = 0.6 * prices["military"]
        prices["gold"] = weights.gold * interest
        prices["production_token"] = min(prices["production"], 0.95 * prices["gold"])
        # Culture buys nothing but Policies.
        wanted = min(len(remaining_policies(self.game, self.seat)) / 2, 1)
        prices["culture"] = weights.culture * interest * wanted
        # What a module's resource buys is beyond a rival, so it counts as the least of the basic ones.
        least = min(prices[resource] for resource in BASIC)
        for resource in RESOURCES.keys() - prices.keys():
            prices[resource] = least if resource in self.game.rules.resources else 0.0
        return prices

    def _demand_for_production(self) -> float:
        """1 as a rule. It rises with the Wonders to be built, and the cards that are paid in Production."""
        rules = self.game.rules
        state = self.game.state
        sites = sum(card.type == "wonder" for card in rules.shown(state.display))
        sites += state.players[self.seat].construction is not None
        effects = (effect for card in self._cards for effect in rules.cards[card].use)
        outlets = sum(isinstance(one, gaining.Pay) and "production" in one.resources for one in effects)
        return 1 + _DEMAND_PER_SITE * (sites - _USUAL_SITES) + _DEMAND_PER_OUTLET * outlets

    @cached_property
    def _drawn(self) -> float:
        """A card of the seat's deck, by its resources alone, or a card that draws would count itself."""
        return 1.2 * self.bundle(self._yields) / max(len(self._cards), 1)

    def bundle(self, resources: Bundle) -> float:
        return sum([self.prices[resource] * amount for resource, amount in resources.items()])

    def powers(self, source: Source) -> float:
        """For one turn in which the source is in force."""
        if not (source.use or source.lasting):
            return 0.0
        return self.weights.effects * (self.use(source.id) + sum(map(self._ability, source.lasting)))

    def by_word(self, source: Source) -> dict[str, float]:
        """Its powers, by the words that they are written in."""
        words = {type(effect).__name__: self._effect(effect) for effect in source.use}
        for ability in source.lasting:
            words[ability.changes() or ability.reacts_to() or type(ability).__name__] = self._ability(ability)
        return words

    def use(self, id: str) -> float:
        if id not in self._uses:
            use = self.game.rules.sources[id].use
            self._uses[id] = 0 if typed.is_only_by_hand(use) else max(self.effects(use), 0)
        return self._uses[id]

    def effects(self, effects: Sequence[Effect]) -> float:
        return sum(map(self._effect, effects))

    def _effect(self, effect: Effect) -> float:
        basic = self.basic
        match effect:
            case gaining.Gain(resources, per, every, most):
                if per is None:
                    return self.bundle(resources)
                # Rounding down loses half of what is left over.
                times = max(self._expected(per) - (every - 1) / 2, 0) / every
                return self.bundle(resources) * min(times, most or 99)
            case gaining.Pay(resources):
                return -0.8 * self.bundle(resources)
            case gaining.ChooseBasic(count):
                return 1.15 * basic * count
            case gaining.Swap(count):
                return basic * (count - 0.5)
            case gaining.Levy(gold):
                return self.prices["gold"] * gold
            case drawing.Draw(count) | drawing.Activate(count):
                return self._drawn * count
            case drawing.Foresee(count):
                return self._drawn * sqrt(count)
            case drawing.Archive():
                return 0.08 * basic * self.turns
            case mapping.Explore(tiles):
                return 0.9 * basic * sqrt(tiles)
            case mapping.Annex(most):
                return 0.7 * basic * most
            case mapping.Invade(most):
                return 0.4 * basic * most
            case mapping.Reinforce(count):
                return 0.3 * basic * count
            case developing.Take(kind, most):
                return 0.7 * basic * min(most or 9, 2 if kind == "basic" else 5)
            case developing.FreePolicy():
                return 4 * self.prices["culture"]
            case developing.RepeatPolicy():
                return 1.1 * basic
            case branching.Either(choices):
                return 1.1 * max(map(self.effects, choices))
            case branching.Provided(has, least, effects):
                return self.effects(effects) * min(self._expected(has) / least, 1) ** 2
        return basic * _PLAIN.get(type(effect), -1.0 if effect.is_price else 1.0)

    def _expected(self, tally: TallyName) -> float:
        """What the tally will stand at, over the turns that are left."""
        if (usual := TALLIES[tally].usual) is not None:
            return usual
        if tally in _ACTIVE_KINDS:
            return ACTIVATED * self._per_slot(_ACTIVE_KINDS[tally])
        now = TALLIES[tally].number(self.game, self.seat)
        return now + self.turns * _GROWTH.get(tally, _USUAL_GROWTH)

    def _per_slot(self, kind: str) -> float:
        """How many cards of that kind a slot of the city holds."""
        cards = self.game.rules.cards
        return sum(cards[card].counts_as(kind) for card in self._cards) / self._cycle

    def _ability(self, ability: Ability) -> float:
        match ability:
            case abilities.When(deed, effects):
                rate = _DEEDS.get(deed) or self.game.rules.hooks.deed_rates.get(deed, _RARE_DEED)
                return rate * max(self.effects(effects), 0)
            case abilities.Change(number, by, where):
                return -by * self._saving(number) * (0.6 if where else 1)
            case abilities.Halve(number):
                return _HALF * self._saving(number)
            case placing.PerNeighbour(kind, resources):
                neighbours = _NEIGHBOURS_BY_STATE.get(kind) or _NEIGHBOURS * self._per_slot(kind)
                return self.bundle(resources) * neighbours
            case placing.AtCrossing(effects):
                return _AT_CROSSING * max(self.effects(effects), 0)
            case placing.Guard(by):
                return 0.6 * self.basic * by
            case typed.RuleByHand():
                return 0.0
        if ability.changes() == "hardship":
            terrains = self.game.rules.board.terrains.values()
            return self.basic * fmean([bool(one.toll or one.soldiers_lost) for one in terrains])
        return self.basic

    def _saving(self, number: str) -> float:
        resource, amount = _SAVINGS.get(number, ("gold", 0.5))
        return self.prices[resource] * amount

"""What a deployed Hero has yet to bring, in points, for rivals to plan with."""

from collections.abc import Sequence

from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from monumental_gui.games.monumental.effects import abilities, developing, drawing, gaining, typed
from monumental_gui.games.monumental.model.resources import Resource
from monumental_gui.games.monumental.modules.heroes.cards import Post
from monumental_gui.games.monumental.modules.heroes.effects import HostDiscount
from monumental_gui.games.monumental.modules.heroes.state import (
    Deployment,
    deployment_of,
    holds_alone,
    post_of,
    source_of,
)

_POINTS_PER_RESOURCE = 0.5
# In basic resources.
_DEARER = {"gold": 1.6, "culture": 1.8}
_CARD_DRAWN = 1.3
_CARD_TAKEN = 5.0
_OTHER_EFFECT = 2.0
_USUAL_TALLY = 3
_HALF_A_COST = 2.5
# By the number that an ability changes, or the deed that it rewards.
_PAID_IN: dict[str | None, Resource] = {
    "building_cost": "production",
    "wonder_cost": "production",
    "knowledge_cost": "science",
    "policy_cost": "culture",
    "conquest_cost": "military",
    "conquest_units": "military",
    "conquer": "military",
}
_CHANCE_TO_SAVE = 0.7
# Rivals count whatever is in force for so many more turns, so only the difference is stated here.
_TURNS_ASSUMED = 1.5
# What a term that only a conquest ends is expected to last.
_LONG_STAY = 3
# The chance that a payoff comes, while turns are left. Below 1, so that having it beats waiting for it.
_PAYOFF_CHANCE = {"city": 0.85, "display": 0.9, "construction": 0.7, "province": 0.5}


def service_worth(game: Monumental, seat: int) -> float:
    """A bonus is in the stock already, and no turn follows the last."""
    if (deployment := deployment_of(game, seat)) is None:
        return 0.0
    state = game.state
    leaves_a_gap = deployment.turns_left and holds_alone(game, deployment)
    loss = game.rules.numbers.province_points if leaves_a_gap else 0
    left = _LONG_STAY if state.last_round is None else state.last_round - state.round + (seat > state.active)
    source = game.rules.sources[source_of(game, deployment)]
    resources = _still_to_save(game, seat, source)
    if not left:
        return _POINTS_PER_RESOURCE * resources - (loss if deployment.turns_left == 1 else 0)
    post = post_of(game, deployment)
    turns = min(_later_turns(game, seat, deployment, post), left) - min(_TURNS_ASSUMED, left)
    resources += turns * _per_turn(source) + _PAYOFF_CHANCE[post.place] * _resources(post.payoff)
    return _POINTS_PER_RESOURCE * resources - loss


def _still_to_save(game: Monumental, seat: int, source: Source) -> float:
    """By abilities in the turn under way, for as long as the seat has something to spend on them."""
    if seat != game.state.active:
        return 0.0
    stock = game.state.players[seat].stock
    saved = 0.0
    for ability in source.lasting:
        if (resource := _PAID_IN.get(ability.changes() or ability.reacts_to())) and stock[resource]:
            saved += _DEARER.get(resource, 1) * _discount(ability)
    return _CHANCE_TO_SAVE * saved


def _discount(ability: Ability) -> float:
    match ability:
        case abilities.Change(_, by, where):
            return -by * (0.5 if where else 1)
        case HostDiscount(_, by):
            return by
        case abilities.When(_, effects):
            return _resources(effects)
    return _HALF_A_COST


def _later_turns(game: Monumental, seat: int, deployment: Deployment, post: Post) -> float:
    """In how many of the seat's turns, after any under way, the Hero is expected to serve."""
    state = game.state
    if post.turns:
        return deployment.turns_left - (seat == state.active)
    if post.place == "display":
        # A card moves a space in every seat's turn, unless it is taken first.
        ahead = (
            len(row) - 1 - row.index(str(deployment.spot)) for row in state.display if deployment.spot in row
        )
        return 0.7 * next(ahead, 0) / len(state.players)
    if post.place == "province":
        return 1 if post.deed else _LONG_STAY
    return 0.5


def _per_turn(source: Source) -> float:
    return _resources(source.use) + sum(map(_saving, source.lasting))


def _saving(ability: Ability) -> float:
    match ability:
        case abilities.Change("defence", by):
            return 0.4 * by
        case abilities.Change(_, by, where):
            return -by * (0.9 if where else 1.4)
        case abilities.When(_, effects):
            return _resources(effects)
        case abilities.Halve():
            return _HALF_A_COST
        case typed.RuleByHand():
            return 0
    return 1


def _resources(effects: Sequence[Effect]) -> float:
    return sum(map(_effect, effects))


def _effect(effect: Effect) -> float:
    match effect:
        case gaining.Gain(resources, per, every):
            once = sum(_DEARER.get(kind, 1) * amount for kind, amount in resources.items())
            return once * _USUAL_TALLY / every if per else once
        case gaining.Pay(resources):
            return -sum(resources.values())
        case gaining.Levy(gold):
            return _DEARER["gold"] * gold
        case gaining.ChooseBasic(count) | drawing.Draw(count) | drawing.Activate(count):
            return _CARD_DRAWN * count
        case developing.Take():
            return _CARD_TAKEN
        case typed.ByHand():
            return 0
    return _OTHER_EFFECT

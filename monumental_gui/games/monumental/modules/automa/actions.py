"""Each action of the automa's cards: when it is impossible, and what it does."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from monumental_gui.games.monumental.core.cards import DevelopmentType
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Effect, resolving, why_any_impossible
from monumental_gui.games.monumental.modules.automa import (
    conquering,
    deck,
    developing,
    exploring,
    hunting,
    thinning,
)
from monumental_gui.games.monumental.modules.automa.cards import (
    ActionCard,
    ActionId,
    CardLine,
    Drawing,
    numbers,
)
from monumental_gui.games.monumental.modules.automa.events import Obstacle


class ActionRule(NamedTuple):
    """The functions take the game and the automa's seat."""

    run: Callable[[Monumental, int], None] | None = None
    # Why it is impossible now; empty if it is possible.
    why_impossible: Callable[[Monumental, int], Obstacle] = lambda game, seat: ""
    # The draw that follows once the action has been reported.
    draws: Drawing | None = None
    # The cards of the Nexus follow likewise.
    plays_nexus: bool = False


def gain_gold(game: Monumental, seat: int, gold: int) -> None:
    if gold:
        game.gain(seat, {"gold": gold})


def _gold(game: Monumental, seat: int) -> None:
    gain_gold(game, seat, numbers(game.rules).action_gold)


def _coastal_gold(game: Monumental, seat: int) -> None:
    coast = game.rules.board.coast.intersection(game.state.players[seat].provinces)
    gain_gold(game, seat, len(coast) * numbers(game.rules).gold_per_coast)


def _policy_and_gold(game: Monumental, seat: int) -> None:
    if developing.why_no_policy(game, seat):
        gain_gold(game, seat, numbers(game.rules).consolation_gold)
    else:
        developing.turn_up_policy(game, seat)
    gain_gold(game, seat, len(game.state.players[seat].policies) * numbers(game.rules).gold_per_policy)


def _taking(kind: DevelopmentType, *, dearest: bool) -> ActionRule:
    return ActionRule(
        partial(developing.take_card, kind=kind, dearest=dearest),
        partial(developing.why_no_card, kind=kind),
    )


def _conquering(*, dearest: bool, times: int = 1) -> ActionRule:
    return ActionRule(partial(conquering.conquer, dearest=dearest, times=times), conquering.why_no_conquest)


def _explore(game: Monumental, seat: int, steps: int) -> None:
    walk = hunting.AutomaHunt if hunting.hunts(game.rules) else exploring.AutomaWalk
    game.push(walk(seat, steps))


def _why_no_exploring(game: Monumental, seat: int) -> Obstacle:
    why_not = hunting.why_no_hunt if hunting.hunts(game.rules) else exploring.why_no_exploring
    return why_not(game, seat)


def _exploring(steps: int) -> ActionRule:
    return ActionRule(partial(_explore, steps=steps), _why_no_exploring)


def _drawing(why: Drawing) -> ActionRule:
    return ActionRule(why_impossible=partial(deck.why_no_draw, why=why), draws=why)


_ACTIONS: dict[ActionId, ActionRule] = {
    "building_cheapest": _taking("building", dearest=False),
    "building_dearest": _taking("building", dearest=True),
    "knowledge_cheapest": _taking("knowledge", dearest=False),
    "knowledge_dearest": _taking("knowledge", dearest=True),
    "knowledge_all": ActionRule(
        developing.take_all_knowledge, partial(developing.why_no_card, kind="knowledge")
    ),
    "wonder": ActionRule(developing.build_wonder, developing.why_no_wonder),
    "policy": ActionRule(developing.turn_up_policy, developing.why_no_policy),
    "policy_and_gold": ActionRule(_policy_and_gold),
    "gold": ActionRule(_gold),
    "coastal_gold": ActionRule(_coastal_gold),
    "conquer_cheapest": _conquering(dearest=False),
    "conquer_dearest": _conquering(dearest=True),
    "conquer_three": _conquering(dearest=True, times=3),
    "explore_1": _exploring(1),
    "explore_2": _exploring(2),
    "explore_3": _exploring(3),
    "shuffle": ActionRule(deck.shuffle),
    "draw": _drawing("draw"),
    "seek_technology": _drawing("seek_technology"),
    "draw_plain_twice": _drawing("draw_plain_twice"),
    "draw_special": _drawing("draw_special"),
    "play_nexus": ActionRule(why_impossible=thinning.why_no_nexus, plays_nexus=True),
}


def _resolving(card: ActionCard, effects: Sequence[Effect]) -> ActionRule:
    return ActionRule(
        lambda game, seat: game.push(*resolving(seat, card.source, effects)),
        lambda game, seat: "no_effect" if why_any_impossible(game, seat, effects) else "",
    )


def rule_of(action: ActionId, card: ActionCard, line: CardLine) -> ActionRule:
    match action:
        case "effects":
            return _resolving(card, line.effects)
        case "keep_economic":
            return ActionRule(partial(thinning.keep_economic, playing=card.id), thinning.why_no_next_card)
        case "add_to_nexus":
            return ActionRule(partial(thinning.add_to_nexus, playing=card.id), thinning.why_no_next_card)
    return _ACTIONS[action]


def catching_up(game: Monumental, seat: int) -> ActionId:
    """The action that `catch_up` stands for now."""
    players = game.state.players
    if any(len(other.provinces) > len(players[seat].provinces) for other in players):
        return "conquer_cheapest"
    if any(len(other.policies) > len(players[seat].policies) for other in players):
        return "policy"
    return "draw"

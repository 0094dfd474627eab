"""The automa's cards and events in plain English. Nothing here reads the state."""

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import sentence
from monumental_gui.games.monumental.model.resources import listed
from monumental_gui.games.monumental.modules.automa.cards import (
    ActionCard,
    ActionId,
    CardLine,
    action_cards,
    numbers,
)
from monumental_gui.games.monumental.modules.automa.events import (
    AutomaAction,
    AutomaCard,
    Occasion,
    Outcome,
    TieBreak,
)
from monumental_gui.games.monumental.modules.automa.exploring import ORDINALS

# Braces name fields of `AutomaNumbers`.
_ACTIONS: dict[str, str] = {
    "building_cheapest": "take the cheapest Building",
    "building_dearest": "take the dearest Building",
    "knowledge_cheapest": "take the cheapest Knowledge",
    "knowledge_dearest": "take the dearest Knowledge",
    "knowledge_all": "take all Knowledge in the display",
    "wonder": "start or complete a Wonder",
    "policy": "develop a Policy",
    "policy_and_gold": "develop a Policy, then gain {0.gold_per_policy} Gold per Policy",
    "gold": "gain {0.action_gold} Gold",
    "coastal_gold": "gain {0.gold_per_coast} Gold per coastal Province",
    "conquer_cheapest": "conquer the weakest Province",
    "conquer_dearest": "conquer the strongest Province",
    "conquer_three": "conquer the strongest Province three times",
    "explore_1": "move both Explorers 1 step",
    "explore_2": "move both Explorers 2 steps",
    "explore_3": "move both Explorers 3 steps",
    "shuffle": "shuffle all its cards",
    "draw": "draw another card",
    "seek_technology": "draw until a card is Technological, and play it",
    "draw_plain_twice": "draw a card, and play its plain actions twice",
    "draw_special": "draw a card, and play only its specialized actions",
    "catch_up": "conquer if behind in Provinces, or develop a Policy if behind in those, or draw a card",
}
_OCCASIONS: dict[Occasion, str] = {
    "turn": "",
    "draw": "an extra card",
    "seek_technology": "it has a Technological action",
    "draw_plain_twice": "its plain actions happen twice",
    "draw_special": "only its specialized actions happen",
}
_TIE_BREAKS: dict[TieBreak, str] = {
    "distance": "furthest from the deck",
    "alphabet": "first in the alphabet",
    "terrain": "lowest terrain",
    "map_order": "the first of equally near Markets",
    "production_token": "it had a Production token",
    "neighbour": "the neighbour's choice",
    "dice": "by lot",
}


def action_text(rules: Ruleset, action: ActionId | str) -> str:
    """An instruction without capital or full stop: "gain 3 Gold"."""
    return _ACTIONS[action].format(numbers(rules))


def line_text(rules: Ruleset, line: CardLine) -> str:
    """ "Pay 2 Gold to conquer the weakest Province." """
    price = f"pay {line.price} Gold to " if line.price else ""
    return sentence(price + action_text(rules, line.do))


def card_text(rules: Ruleset, card: ActionCard) -> tuple[str, ...]:
    """A sentence to a line, with the specialty before each line that needs it."""
    label = f"{str(card.specialty).title()}: "
    return (
        *(line_text(rules, line) for line in card.plain),
        *(label + line_text(rules, line) for line in card.special),
    )


def reason_text(event: AutomaCard) -> str:
    """Why the card was drawn or passed over; empty for a card of the turn itself."""
    if event.passed_over:
        return f"it has no {'Technological' if event.why == 'seek_technology' else 'specialized'} action"
    return _OCCASIONS[event.why]


def tie_text(outcome: Outcome) -> str:
    """ "lowest terrain, then the neighbour's choice"; empty if there was no tie."""
    return ", then ".join(_TIE_BREAKS[name] for name in outcome.decided_by)


def outcome_text(rules: Ruleset, outcome: Outcome) -> str:
    """A clause without its subject: "took Aqueduct"."""
    card = rules.cards[outcome.card].name if outcome.card else ""
    tile = rules.board.tiles[outcome.tile].name if outcome.tile else ""
    match outcome.kind:
        case "took" | "started" | "developed":
            return f"{outcome.kind} {card}"
        case "completed":
            return f"completed {card} in {tile}"
        case "conquered":
            loser = "" if outcome.loser is None else f" from {rules.civs[outcome.loser].name}"
            return f"conquered {tile}{loser} against defence {outcome.defence}"
        case "stepped":
            walked = f"moved its {ORDINALS[outcome.explorer or 0]} Explorer to {tile}"
            market = rules.markets[outcome.goal].name
            return walked if outcome.tile == outcome.goal else f"{walked}, towards the {market}"
        case "collected":
            return "picked up a Production token"
        case "traded":
            return f"traded at the {rules.markets[outcome.tile].name}"
        case "returned":
            return "called its Explorers home, having visited every Market"


def result_text(rules: Ruleset, event: AutomaAction, *, brief: bool = False) -> str:
    """What came of a line, in sentences that stand beneath it. `brief` tells only where a walk ended."""
    if event.result == "unaffordable":
        return f"It cannot pay: it has {event.gold_before} Gold."
    if event.result == "impossible":
        gold = event.gold_after - event.gold_before
        return f"{event.obstacle} {f'It gains {gold} Gold instead.' if gold else 'It pays nothing.'}"
    return " ".join(map(sentence, _clauses(rules, event, brief=brief)))


def event_text(rules: Ruleset, event: AutomaCard | AutomaAction) -> str:
    """The event for a log, as what follows the seat's name: "drew Conquest." """
    if isinstance(event, AutomaCard):
        drew = f"{'passed over' if event.passed_over else 'drew'} {action_cards(rules)[event.card].name}"
        reason = reason_text(event)
        return f"{'shuffled its discards and ' if event.rebuilt else ''}{drew}{reason and f': {reason}'}."
    if event.result == "done":
        return f"{listed(_clauses(rules, event, brief=True))}."
    return f"could not {action_text(rules, event.action)}. {result_text(rules, event)}"


def _clauses(rules: Ruleset, event: AutomaAction, *, brief: bool) -> list[str]:
    clauses = [f"paid {event.paid} Gold"] if event.paid else []
    outcomes = event.outcomes
    if brief and (stops := {one.explorer: one.tile for one in outcomes if one.kind == "stepped"}):
        clauses.append(f"explored to {listed([tile.upper() for tile in dict.fromkeys(stops.values())])}")
        outcomes = tuple(one for one in outcomes if one.kind not in ("stepped", "collected"))
    for outcome in outcomes:
        tie = tie_text(outcome)
        clauses.append(outcome_text(rules, outcome) + (tie and f" (tie: {tie})"))
    if (gold := event.gold_after - event.gold_before + event.paid) > 0 or event.action == "coastal_gold":
        clauses.append(f"gained {gold} Gold")
    if event.action == "shuffle":
        clauses.append("shuffled all its cards into a new deck")
    elif event.action in _OCCASIONS:
        clauses.append("reached for another card")
    return clauses or ["gained nothing"]

"""The automa's cards and events in words. Nothing here reads the state."""

from collections.abc import Sequence
from functools import reduce

from monumental_gui.engine.words import IconToken, Message, Text, listed, message, paragraph, plural, sentence
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Effect, clause
from monumental_gui.games.monumental.model.resources import amount_of
from monumental_gui.games.monumental.modules.automa.cards import (
    ACTIONS,
    ActionCard,
    ActionId,
    CardLine,
    action_cards,
    numbers,
)
from monumental_gui.games.monumental.modules.automa.events import (
    AutomaAction,
    AutomaCard,
    Obstacle,
    Occasion,
    Outcome,
    TieBreak,
)
from monumental_gui.games.monumental.modules.automa.exploring import EXPLORERS
from monumental_gui.games.monumental.modules.automa.hunting import Goal

_OCCASIONS: dict[Occasion, Text] = {
    "turn": "",
    "edict": message("an Edict, which our levels add"),
    "nexus": message("it lies in the Nexus"),
    "draw": message("an extra card"),
    "seek_technology": message("it has a Technological action"),
    "draw_plain_twice": message("its plain actions happen twice"),
    "draw_special": message("only its specialized actions happen"),
}
_OBSTACLES: dict[Obstacle, Message] = {
    "no_building": message("The display has no Building."),
    "no_knowledge": message("The display has no Knowledge."),
    "no_wonder": message("The display has no Wonder."),
    "no_policy": message("It has all its Policies."),
    "no_army": message("Its Capital has no Soldier and no Outpost left."),
    "no_target": message("No Province to conquer lies next to its territory."),
    "no_market": message("Its Explorers can reach no Market."),
    "no_more_draws": message("It may draw no more cards this turn."),
    "no_such_card": message("It has no such card."),
    "no_card_left": message("No other card is left in its deck."),
    "empty_nexus": message("Its Nexus is empty."),
    "no_goal": message("Its Explorers have nothing left to go after."),
    "no_effect": message("That would do nothing now."),
}
_TIE_BREAKS: dict[TieBreak, Message] = {
    "distance": message("furthest from the deck"),
    # Translators: a tie goes by the English names, in every language. Say so.
    "alphabet": message("first in the alphabet"),
    "terrain": message("lowest terrain"),
    "map_order": message("the first of equally near Markets"),
    "production_token": message("it had a Production token"),
    "neighbour": message("the neighbour's choice"),
    "dice": message("by lot"),
}


def action_text(rules: Ruleset, action: ActionId | str, effects: Sequence[Effect]) -> Text:
    """An instruction without capital or full stop: "gain 3 Gold"."""
    rates = numbers(rules)
    match action:
        case "effects":
            return clause(effects)
        case "gold":
            return message("gain {resources}", resources=_gold(rates.action_gold))
        case "coastal_gold":
            return message("gain {gold} per coastal Province", gold=_gold(rates.gold_per_coast))
        case "policy_and_gold":
            return message("develop a Policy, then gain {gold} per Policy", gold=_gold(rates.gold_per_policy))
    return ACTIONS[action]


def line_text(rules: Ruleset, line: CardLine) -> Message:
    """ "Pay 2 Gold to conquer the weakest Province." """
    action = action_text(rules, line.do, line.effects)
    if line.price:
        # Translators: "Pay 2 Gold to take the cheapest Building."
        return message("Pay {gold} to {action}.", gold=_gold(line.price), action=action)
    return sentence(action)


def card_text(rules: Ruleset, card: ActionCard) -> tuple[Message, ...]:
    """A sentence to a line, with the specialty before each line that needs it."""
    lines = [edict_text(card)] if card.kind == "edict" else []
    lines += [line_text(rules, line) for line in card.plain]
    if card.specialty:
        specialty = SPECIALTIES[card.specialty]
        for line in card.special:
            lines.append(message("{specialty}: {line}", specialty=specialty, line=line_text(rules, line)))
    return tuple(lines)


def edict_text(edict: ActionCard) -> Message:
    """Who plays it, and when."""
    rounds = sorted(set(edict.rounds))
    return plural(
        "From our level {level}, played in round {rounds}.",
        "From our level {level}, played in rounds {rounds}.",
        len(rounds),
        level=edict.level,
        rounds=listed(map(str, rounds)),
    )


def reason_text(event: AutomaCard) -> Text:
    """Why the card was drawn or passed over, in a sentence; empty for a card of the turn itself."""
    reason = _reason(event)
    return reason and sentence(reason)


def result_text(rules: Ruleset, event: AutomaAction) -> Text:
    """What came of a line, in sentences."""
    if event.result == "done":
        return paragraph(map(sentence, _clauses(rules, event, brief=False)))
    return sentence(_failure(event))


def event_text(rules: Ruleset, event: AutomaCard | AutomaAction, seat: str) -> Message:
    """A line for the log, given the seat's name."""
    if isinstance(event, AutomaCard):
        drew = _drew(rules, event, seat)
        if reason := _reason(event):
            # Translators: "Greece drew Reform: an extra card".
            return message("{drew}: {reason}", drew=drew, reason=reason)
        return drew
    if event.result == "done":
        # Translators: what the automa did is a list, such as "paid 2 Gold and took Drama".
        return message("{seat} {did}", seat=seat, did=listed(_clauses(rules, event, brief=True)))
    action = action_text(rules, event.action, action_cards(rules)[event.card].lines[event.line].effects)
    # Translators: the action is an instruction, such as "take the cheapest Building".
    return message("{seat} could not {action}. {why}", seat=seat, action=action, why=_failure(event))


def _gold(number: int) -> IconToken:
    return amount_of("gold", number)


def _drew(rules: Ruleset, event: AutomaCard, seat: str) -> Message:
    card = action_cards(rules)[event.card].title
    if event.why == "edict":
        return message("{seat} proclaimed {card}", seat=seat, card=card)
    if event.why == "nexus":
        return message("{seat} played {card}", seat=seat, card=card)
    if event.rebuilt and event.passed_over:
        return message("{seat} shuffled its discards and passed over {card}", seat=seat, card=card)
    if event.rebuilt:
        return message("{seat} shuffled its discards and drew {card}", seat=seat, card=card)
    if event.passed_over:
        return message("{seat} passed over {card}", seat=seat, card=card)
    return message("{seat} drew {card}", seat=seat, card=card)


def _reason(event: AutomaCard) -> Text:
    if not event.passed_over:
        return _OCCASIONS[event.why]
    if event.why == "seek_technology":
        return message("it has no Technological action")
    return message("it has no specialized action")


def _failure(event: AutomaAction) -> Text:
    """Why a line did not happen, and what came of that, without the last full stop."""
    if event.result == "unaffordable":
        return message("It cannot pay: it has {gold}", gold=_gold(event.gold_before))
    obstacle = _OBSTACLES.get(event.obstacle, "")
    if gold := event.gold_after - event.gold_before:
        return paragraph([obstacle, message("It gains {gold} instead", gold=_gold(gold))])
    return paragraph([obstacle, message("It pays nothing")])


def _clauses(rules: Ruleset, event: AutomaAction, *, brief: bool) -> list[Message]:
    """What it did, each without its subject: "took Aqueduct". `brief` tells only where a walk ended."""
    clauses = [message("paid {gold}", gold=_gold(event.paid))] if event.paid else []
    if event.action == "effects":
        # They have events of their own, which tell what came of them.
        return [*clauses, message("carried out {card}", card=action_cards(rules)[event.card].title)]
    outcomes = event.outcomes
    if brief and (stops := {one.explorer: one.tile for one in outcomes if one.kind == "stepped"}):
        places = listed(tile.upper() for tile in dict.fromkeys(stops.values()))
        clauses.append(message("explored to {places}", places=places))
        # A catch has an event of its own.
        outcomes = tuple(one for one in outcomes if one.kind not in ("stepped", "collected", "caught"))
    clauses += [_with_ties(_outcome(rules, outcome), outcome) for outcome in outcomes]
    if (gold := event.gold_after - event.gold_before + event.paid) > 0 or event.action == "coastal_gold":
        clauses.append(message("gained {gold}", gold=_gold(gold)))
    if event.action == "shuffle":
        clauses.append(message("shuffled all its cards into a new deck"))
    elif event.action == "play_nexus":
        clauses.append(message("turned to its Nexus"))
    elif event.action in _OCCASIONS:
        clauses.append(message("reached for another card"))
    return clauses or [message("gained nothing")]


def _with_ties(did: Message, outcome: Outcome) -> Message:
    if not outcome.decided_by:
        return did
    ties = reduce(
        lambda first, then: message("{first}, then {then}", first=first, then=then),
        (_TIE_BREAKS[name] for name in outcome.decided_by),
    )
    # Translators: "conquered Meadow B2 (tie: lowest terrain)".
    return message("{did} (tie: {ties})", did=did, ties=ties)


def _outcome(rules: Ruleset, outcome: Outcome) -> Message:
    card = rules.cards[outcome.card].title if outcome.card else ""
    if outcome.action_card:
        card = action_cards(rules)[outcome.action_card].title
    tile = rules.board.tiles[outcome.tile].title if outcome.tile else ""
    match outcome.kind:
        case "took":
            return message("took {card}", card=card)
        case "started":
            return message("started {card}", card=card)
        case "developed":
            return message("developed {card}", card=card)
        case "completed":
            return message("completed {card} in {tile}", card=card, tile=tile)
        case "conquered":
            if outcome.loser is None:
                return message("conquered {tile} against defence {n}", tile=tile, n=outcome.defence)
            loser = rules.civs[outcome.loser].title
            return message(
                "conquered {tile} from {loser} against defence {n}", tile=tile, loser=loser, n=outcome.defence
            )
        case "stepped":
            explorer = EXPLORERS[outcome.explorer or 0]
            if outcome.goal in ("", outcome.tile):
                return message("moved {explorer} to {tile}", explorer=explorer, tile=tile)
            goal = Goal(outcome.goal, outcome.quarry).title(rules)
            return message(
                "moved {explorer} to {tile}, towards {goal}", explorer=explorer, tile=tile, goal=goal
            )
        case "caught":
            return message("defeated {quarry}", quarry=rules.sources[outcome.quarry].title)
        case "collected":
            return message("picked up a Production token")
        case "traded":
            return message("traded at the {market}", market=rules.markets[outcome.tile].title)
        case "returned":
            return message("called its Explorers home, having visited every Market")
        case "rebuilt":
            return message("shuffled its discards")
        case "discarded":
            return message("discarded {card}, which is Economic", card=card)
        case "removed":
            return message("removed {card} from the game", card=card)
        case "added_to_nexus":
            return message("put {card} into its Nexus", card=card)

"""The automa as the catalog sees it, and the hooks by which it enters a game."""

from collections import Counter
from collections.abc import Iterable

from monumental_gui.content import Content, Module, Problem
from monumental_gui.engine import ScoreLine
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import unfolded
from monumental_gui.games.monumental.model.pieces import WARLORD, Pieces
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.modules.automa import deck
from monumental_gui.games.monumental.modules.automa.cards import (
    CARDS,
    NUMBERS,
    ActionCard,
    AutomaNumbers,
    numbers,
    sources,
)
from monumental_gui.games.monumental.modules.automa.seats import (
    LAST_PRINTED_LEVEL,
    SEAT_KIND,
    automas,
    is_automa,
    neighbour,
)
from monumental_gui.games.monumental.modules.automa.turn import take_turn


def _gold_for_culture(game: Monumental, seat: int, gains: Bundle) -> Bundle:
    if "culture" not in gains or not is_automa(game.rules, seat):
        return gains
    gold = gains.get("gold", 0) + gains["culture"] * numbers(game.rules).gold_per_culture
    swapped: Bundle = {**gains, "gold": gold, "culture": 0}
    return {resource: amount for resource, amount in swapped.items() if amount}


def _warlord_first(game: Monumental, seat: int, kinds: Pieces) -> Pieces:
    warlords = tuple(kind for kind in kinds if game.rules.pieces[kind].counts_as == WARLORD)
    return warlords if warlords and is_automa(game.rules, seat) else kinds


def _gold_points(game: Monumental, seat: int) -> Iterable[ScoreLine]:
    """Every seat has the line, so that the score sheet has no holes."""
    gold = game.state.players[seat].stock["gold"] if is_automa(game.rules, seat) else 0
    return [ScoreLine("gold", message("Automa's Gold"), gold, gold // numbers(game.rules).gold_per_point)]


def _edict_faults(card: ActionCard) -> Iterable[Problem]:
    ours = SEAT_KIND.our_levels
    if card.kind != "edict":
        if card.level or card.rounds:
            yield Problem(CARDS, card.id, "kind", message("Only an Edict has a level and rounds."))
    elif card.level not in ours:
        why = message("An Edict needs a level from {least} to {most}.", least=ours[0], most=ours[-1])
        yield Problem(CARDS, card.id, "level", why)
    elif not card.rounds:
        yield Problem(CARDS, card.id, "rounds", message("An Edict needs a round in which it is played."))


def _effect_faults(card: ActionCard) -> Iterable[Problem]:
    for field, lines in (("plain", card.plain), ("special", card.special)):
        for line in lines:
            if (line.do == "effects") != bool(line.effects):
                why = message("An action has a list of effects if, and only if, it is to carry out effects.")
                yield Problem(CARDS, card.id, field, why)
            for effect in unfolded(line.effects):
                if effect.needs_city:
                    # Translators: the effect is an instruction, such as "archive a Building".
                    why = message("An automa has no city, and cannot {effect}.", effect=effect.text())
                    yield Problem(CARDS, card.id, field, why)


class Automa(Module):
    id = "automa"
    title = message("The automa")
    blurb = message("A civilization run by a deck of cards, for solo play or to fill a seat.")
    seat_kind = SEAT_KIND
    sections = {NUMBERS: AutomaNumbers, CARDS: ActionCard}

    def install(self, rules: Ruleset, content: Content) -> None:
        hooks = rules.hooks
        for seat in automas(rules):
            hooks.turns[seat] = take_turn
            rules.deciders[seat] = neighbour(rules)
        rules.sources.update(sources(rules))
        hooks.set_up.append(deck.set_up)
        hooks.reshuffles.append(deck.deal_unseen)
        hooks.checks.append(deck.check)
        hooks.gains.append(_gold_for_culture)
        hooks.losses.append(_warlord_first)
        hooks.score_lines.append(_gold_points)

    def errors(self, content: Content) -> Iterable[Problem]:
        cards = content.records(CARDS, ActionCard).values()
        civs = content.data["civilizations"]
        for card in cards:
            if card.special and not card.specialty:
                yield Problem(
                    CARDS, card.id, "specialty", message("A card with special actions needs a specialty.")
                )
            yield from _edict_faults(card)
            yield from _effect_faults(card)
            if card.kind == "civilization" and card.id not in civs:
                yield Problem(
                    CARDS, card.id, "", why_unknown(message("Unknown civilization {name}."), card.id, civs)
                )
        counts = Counter(card.kind for card in cards if not card.option)
        if not counts["action"]:
            yield Problem(CARDS, "", "", message("The automa needs 1 or more action cards, not 0."))
        if counts["advanced"] < LAST_PRINTED_LEVEL:
            why = message(
                "The automa needs {needed} or more advanced cards, not {n}.",
                needed=LAST_PRINTED_LEVEL,
                n=counts["advanced"],
            )
            yield Problem(CARDS, "", "", why)

    def warnings(self, content: Content) -> Iterable[Problem]:
        for id, card in content.records(CARDS, ActionCard).items():
            if not card.lines:
                yield Problem(CARDS, id, "", message("It does nothing: it has no action."))


AUTOMA = Automa()

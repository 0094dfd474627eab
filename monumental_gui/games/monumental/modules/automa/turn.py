"""The automa's turn: draw a card, carry out its lines in order, and the same again. Then any Edict."""

from collections.abc import Sequence
from typing import NamedTuple

from monumental_gui.engine import Automatic, Step
from monumental_gui.games.monumental.core.cards import Specialty
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.automa.actions import catching_up, gain_gold, rule_of
from monumental_gui.games.monumental.modules.automa.cards import (
    ActionCard,
    ActionId,
    action_cards,
    edicts,
    numbers,
)
from monumental_gui.games.monumental.modules.automa.deck import deck_of, draw, is_at_limit, suits
from monumental_gui.games.monumental.modules.automa.events import (
    AutomaAction,
    AutomaCard,
    Obstacle,
    Occasion,
    Result,
)
from monumental_gui.games.monumental.modules.automa.state import AutomaState, asides


def take_turn(game: Monumental, seat: int) -> Sequence[Step]:
    game.module_state(AutomaState).drawn = 0
    draws = [AutomaDraw(seat, "turn")] * numbers(game.rules).cards_per_turn
    due = [AutomaEdict(seat, card.id) for card in edicts(game.rules, seat) if game.state.round in card.rounds]
    return [*draws, *due]


class Date(NamedTuple):
    round: int
    edict: ActionCard


def edicts_to_come(game: Monumental, seat: int) -> list[Date]:
    """Soonest first. One of this round counts until the seat's turn is over."""
    state = game.state
    first = state.round + (state.active > seat)
    dates = [Date(round, card) for card in edicts(game.rules, seat) for round in set(card.rounds)]
    coming = [date for date in dates if first <= date.round <= (state.last_round or date.round)]
    return sorted(coming, key=lambda date: date.round)


def _lines_that_apply(card: ActionCard, why: Occasion, specialty: Specialty) -> tuple[int, ...]:
    every = tuple(range(len(card.lines)))
    plain = every[: len(card.plain)]
    special = every[len(card.plain) :]
    if why == "draw_plain_twice":
        return plain * 2
    if why == "draw_special":
        return special
    return every if card.specialty == specialty else plain


class AutomaDraw(Automatic, frozen=True):
    seat: int
    why: Occasion

    def run(self, game: Monumental) -> None:
        seat = self.seat
        why = self.why
        number = game.module_state(AutomaState).drawn
        rebuilt = not deck_of(game, seat).cards
        card = draw(game, seat)
        passed_over = not suits(card, why)
        lines = () if passed_over else _lines_that_apply(card, why, game.rules.civs[seat].specialty)
        game.report(AutomaCard(seat, card.id, number, why, passed_over, lines, rebuilt))
        if passed_over:
            game.push(self)
        game.push(*(AutomaLine(seat, card.id, number, line) for line in lines))


def _play_face_up(game: Monumental, seat: int, card: str, why: Occasion) -> None:
    """Like a drawn card, but it stays where it lies."""
    state = game.module_state(AutomaState)
    number = state.drawn
    state.drawn += 1
    lines = _lines_that_apply(action_cards(game.rules)[card], why, game.rules.civs[seat].specialty)
    game.report(AutomaCard(seat, card, number, why, passed_over=False, lines=lines, rebuilt=False))
    game.push(*(AutomaLine(seat, card, number, line) for line in lines))


class AutomaEdict(Automatic, frozen=True):
    seat: int
    card: str

    def run(self, game: Monumental) -> None:
        _play_face_up(game, self.seat, self.card, "edict")


class AutomaNexusCard(Automatic, frozen=True):
    """It counts towards the limit on draws, since a pack's card in the Nexus may play the Nexus."""

    seat: int
    card: str

    def run(self, game: Monumental) -> None:
        if not is_at_limit(game):
            _play_face_up(game, self.seat, self.card, "nexus")


class AutomaLine(Automatic, frozen=True):
    """One line of the card that was drawn as this turn's `number`."""

    seat: int
    card: str
    number: int
    line: int

    def run(self, game: Monumental) -> None:
        seat = self.seat
        card = action_cards(game.rules)[self.card]
        line = card.lines[self.line]
        action = catching_up(game, seat) if line.do == "catch_up" else line.do
        rule = rule_of(action, card, line)
        gold = game.state.players[seat].stock["gold"]
        if gold < line.price:
            game.push(AutomaReport(self, action, "unaffordable", gold))
        elif reason := rule.why_impossible(game, seat):
            game.push(AutomaReport(self, action, "impossible", gold, obstacle=reason))
            if not line.price:
                gain_gold(game, seat, numbers(game.rules).consolation_gold)
        else:
            if rule.draws:
                game.push(AutomaDraw(seat, rule.draws))
            if rule.plays_nexus:
                game.push(*(AutomaNexusCard(seat, id) for id in asides(game)[seat].nexus))
            game.push(AutomaReport(self, action, "done", gold, line.price))
            game.pay(seat, {"gold": line.price})
            if rule.run:
                rule.run(game, seat)


class AutomaReport(Automatic, frozen=True):
    """Waits beneath an action's steps and questions, so that it tells of the whole action."""

    place: AutomaLine
    action: ActionId
    result: Result
    gold_before: int
    paid: int = 0
    obstacle: Obstacle = ""

    def run(self, game: Monumental) -> None:
        state = game.module_state(AutomaState)
        place = self.place
        outcomes = state.outcomes
        state.outcomes = ()
        game.report(
            AutomaAction(
                seat=place.seat,
                action=self.action,
                result=self.result,
                paid=self.paid,
                gold_before=self.gold_before,
                gold_after=game.state.players[place.seat].stock["gold"],
                card=place.card,
                number=place.number,
                line=place.line,
                obstacle=self.obstacle,
                outcomes=outcomes,
            )
        )

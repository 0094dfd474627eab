"""A turn: activate the city, take actions, replenish the city, refresh the display."""

from collections.abc import Sequence

from monumental_gui.engine import Automatic, Question, Step, TurnStarted
from monumental_gui.engine.goals import concludes
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.card_use import offer_effects
from monumental_gui.games.monumental.actions.city import ActivateCity, ReplenishCity, offer_progress
from monumental_gui.games.monumental.actions.conquest import offer_conquests
from monumental_gui.games.monumental.actions.display import RefreshDisplay, affordable_cards, offer_cards
from monumental_gui.games.monumental.actions.explorers import offer_exploring
from monumental_gui.games.monumental.actions.movement import offer_moves, offer_outposts
from monumental_gui.games.monumental.actions.policies import offer_policies
from monumental_gui.games.monumental.actions.typed_rules import offer_typed_rules
from monumental_gui.games.monumental.actions.wonders import offer_wonders
from monumental_gui.games.monumental.core.actions import Action, budget_of, why_forbidden, why_unavailable
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import Turn
from monumental_gui.games.monumental.model.triggers import TurnBegan, TurnEnded


class StartTurn(Automatic, frozen=True):
    seat: int

    def run(self, game: Monumental) -> None:
        state = game.state
        seat = self.seat
        state.active = seat
        state.turn = Turn()
        if seat == 0:
            state.round += 1
        game.report(TurnStarted(seat, state.round))
        steps: Sequence[Step] = (ActivateCity(seat), TakeActions(seat), ReplenishCity(seat))
        if in_its_own_way := game.rules.hooks.turns.get(seat):
            steps = in_its_own_way(game, seat)
        game.push(*steps, RefreshDisplay(), FinishTurn(seat))
        game.fire(TurnBegan(seat))


class EndTurn(Action, frozen=True):
    def take(self, game: Monumental, seat: int) -> None:
        """Not asking again is all that it takes."""


END_TURN = EndTurn()


class TakeActions(Question, frozen=True):
    always_asks = True

    def options(self, game: Monumental) -> Sequence[Action]:
        seat = self.seat
        budget = budget_of(game, seat)
        cards = affordable_cards(game, seat, budget)
        actions = [
            *offer_effects(game, seat, budget),
            *offer_policies(game, seat, budget),
            *offer_wonders(game, seat, budget, cards),
            *offer_cards(game, cards),
            *offer_conquests(game, seat, budget),
            *offer_outposts(game, seat, budget),
            *offer_progress(game, seat, budget),
            *offer_exploring(game, seat, budget),
            *offer_moves(game, seat, budget),
        ]
        for module_offer in game.rules.hooks.actions:
            actions += module_offer(game, seat)
        if budget.powers.prohibitions:
            actions = [action for action in actions if not why_forbidden(game, seat, action)]
        actions.append(END_TURN)
        # It uses nothing up, so a player who always takes the first option must meet it after the end.
        actions += offer_typed_rules(budget)
        return actions

    def answer(self, game: Monumental, option: Action) -> None:
        if type(option) is not EndTurn:
            game.push(self)
        option.take(game, self.seat)

    def prompt(self, game: Monumental) -> Text:
        return message("take actions. Click anything that glows, or end your turn")


class FinishTurn(Automatic, frozen=True):
    seat: int

    def run(self, game: Monumental) -> None:
        game.push(PassTurn(self.seat))
        game.fire(TurnEnded(self.seat))


class PassTurn(Automatic, frozen=True):
    seat: int

    def run(self, game: Monumental) -> None:
        state = game.state
        stock = state.players[self.seat].stock
        for resource in game.rules.fleeting:
            stock[resource] = 0
        following = (self.seat + 1) % len(state.players)
        if not concludes(game, is_last_turn=not following and state.round == state.last_round):
            game.push(StartTurn(following))


def why_not(game: Monumental, seat: int, action: Action) -> Text:
    """Why the seat cannot take the action now; empty if it can."""
    decision = game.decision
    if decision is None:
        return message("Nobody is to decide now.") if game.state.stack else message("The game is over.")
    if decision.question.seat != seat:
        return message("It is another seat's move.")
    if isinstance(decision.question, ActivateCity):
        return message("First activate your city.")
    if not isinstance(decision.question, TakeActions):
        # Translators: the task is a prompt, such as "choose the Explorer to move".
        return message("First {task}.", task=decision.question.prompt(game))
    if action in decision.options:
        return ""
    return why_unavailable(game, seat, action) or message("It is not on offer.")

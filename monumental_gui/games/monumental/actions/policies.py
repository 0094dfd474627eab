"""Developing Cultural Policies."""

from collections.abc import Sequence

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Change, Powers
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.events import PolicyDeveloped
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.resources import Bundle


def remaining_policies(game: Monumental, seat: int) -> list[CardId]:
    developed = game.state.players[seat].policies
    return [policy for policy in game.rules.civs[seat].policies if policy not in developed]


def list_price(rules: Ruleset, nth: int) -> int:
    """The Culture for a seat's n-th Policy, before its abilities."""
    return nth * rules.numbers.policy_cost


def policy_cost(game: Monumental, seat: int, powers: Powers | None = None) -> int:
    """`powers` are the seat's, if the caller has them at hand."""
    listed = list_price(game.rules, len(game.state.players[seat].policies) + 1)
    return (powers or game.powers(seat)).modified(game, "policy_cost", seat, listed)


def policy_cost_changes(game: Monumental, seat: int) -> list[Change]:
    """Why `policy_cost` is not the list price."""
    listed = list_price(game.rules, len(game.state.players[seat].policies) + 1)
    return game.powers(seat).changes_to(game, "policy_cost", seat, listed)


def develop_policy(game: Monumental, seat: int, policy: CardId) -> None:
    """Its bonus fires, then every earlier one's, from the newest to the oldest."""
    player = game.state.players[seat]
    player.policies += (policy,)
    game.report(PolicyDeveloped(seat, policy))
    firing = player.policies[::-1] if game.has_city(seat) else ()
    bonuses = [step for card in firing for step in resolving(seat, card, game.rules.cards[card].bonus)]
    game.push(*bonuses, Announce(seat, "develop_policy", policy))


class DevelopPolicy(Action, frozen=True):
    card: CardId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return {"culture": policy_cost(game, seat)}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return (
            "" if self.card in remaining_policies(game, seat) else message("You have developed it already.")
        )

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        develop_policy(game, seat, self.card)


def offer_policies(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    culture = budget.player.stock["culture"]
    if not culture or culture < policy_cost(game, seat, budget.powers):
        return ()
    return [DevelopPolicy(policy) for policy in remaining_policies(game, seat)]

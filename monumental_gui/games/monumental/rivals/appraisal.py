"""How well a seat stands, in points: its score against the others', and what is still to come."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt, tanh
from statistics import fmean

from monumental_gui.games.monumental.actions.city import cards_in
from monumental_gui.games.monumental.actions.policies import list_price
from monumental_gui.games.monumental.actions.wonders import CompleteWonder
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.resources import funds
from monumental_gui.games.monumental.model.state import CITY_SLOTS, Cards, Player
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.frontier import Frontier
from monumental_gui.games.monumental.rivals.weights import Weights
from monumental_gui.games.monumental.rivals.worth import ACTIVATED, Worth
from monumental_gui.games.monumental.scoring import knowledge_owned, wonders_held

# Gold and Culture break ties, so even in the last turn they are not thrown away.
KEEPSAKE = 0.01
# How many of each category a seat gains in a turn: Provinces, Knowledge, Wonders, Policies.
_PACE = (0.8, 0.8, 0.6, 0.4)
# The turns for which it expects a module's abilities to stay in force.
_STAY = 1.5
PROVINCES, KNOWLEDGE, WONDERS, POLICIES = range(4)


class Appraiser:
    """Prices are fixed at the position that it is made for; it then judges those that follow in the turn."""

    def __init__(self, game: Monumental, seat: int, weights: Weights) -> None:
        self.seat = seat
        self.weights = weights
        self.rules = game.rules
        self.worth = worth = Worth(game, seat, weights, turns_left(game, seat))
        self.frontier = Frontier(game, seat, worth)
        self._others = [other for other in game.rules.seats if other != seat]
        self._spite = weights.spite / len(self._others)
        # By opponent: how many turns it has left, more than this seat.
        self._ahead = [turns_left(game, other) - worth.turns for other in self._others]
        self._knowledge = [knowledge_owned(game, other) for other in self._others]
        player = game.state.players[seat]
        self._unseen = player.deck[player.known :] or player.discards
        self._youth = min(worth.turns / 4, 1)
        self._earned = weights.site if worth.turns else 0.0
        self._kept = worth.prices if worth.turns else dict.fromkeys(worth.prices, KEEPSAKE)
        # Each part of the verdict, by all that it depends on: most moves change only one or two.
        self._races: dict[tuple[int, ...], float] = {}
        self._decks: dict[object, tuple[float, int]] = {}
        self._policies: dict[Cards, tuple[float, int]] = {}
        self._profits: dict[CardId | None, float] = {None: 0.0}
        self._lands: dict[object, float] = {}

    def standing(self, game: Monumental) -> float:
        """If the seat did no more in this turn."""
        seat = self.seat
        state = game.state
        kept = self._kept
        player = state.players[seat]
        stock = player.stock
        deck, knowledge = self._deck(player, state.turn.slots if seat == state.active else ())
        if self.rules.hooks.cards_aside:
            knowledge += sum(map(self.rules.knowledge.__contains__, game.cards_aside(seat)))
        policies, culture_wanted = self._policy_prospects(player.policies)
        total = deck + policies + self._race(KNOWLEDGE, knowledge, *self._knowledge)
        their_policies = [len(state.players[other].policies) for other in self._others]
        total += self._race(POLICIES, len(player.policies), *their_policies)
        site = self._earned * self._profit(player.construction)
        total += self._land(game) + self.frontier.outlook(game) + site
        total += kept["gold"] * stock["gold"] + kept["production_token"] * stock["production_token"]
        total += kept["culture"] * min(stock["culture"], culture_wanted)
        if self.worth.turns:
            total += self.weights.wares * self._wares(player)
        for other in self._others:
            total -= self._spite * kept["gold"] * state.players[other].stock["gold"]
        return total + self.of_modules(game, seat)

    def potential(self, game: Monumental) -> float:
        """What the rest of the turn may add to the standing."""
        worth = self.worth
        player = game.state.players[self.seat]
        stock = player.stock
        prices = worth.prices
        used = game.state.turn.used
        total = sum([prices[resource] * stock[resource] for resource in self.rules.fleeting])
        for source, copies in game.powers(self.seat).usable.items():
            total += 0.7 * worth.use(source) * max(copies - used.count(source), 0)
        if not worth.turns:
            total += prices["gold"] * stock["gold"] + prices["production"] * stock["production_token"]
            total += prices["culture"] * stock["culture"] + self._wares(player)
        total *= self.weights.unspent
        second_stage = CompleteWonder().price(game, self.seat)
        if second_stage and second_stage["production"] <= funds(stock, "production"):
            total += (1 - self._earned) * self._profit(player.construction)
        return total

    def of_modules(self, game: Monumental, seat: int) -> float:
        """What the modules have given the seat, for good or ill."""
        total = 0.0
        hooks = self.rules.hooks
        for value in hooks.values + hooks.aims:
            total += value(game, seat)
        for sources in hooks.sources:
            for source in sources(game, seat):
                total += min(self.worth.turns, _STAY) * self.worth.powers(self.rules.sources[source])
        for lines in hooks.score_lines:
            total += sum([line.points + line.bonus for line in lines(game, seat)])
        return total

    def _wares(self, player: Player) -> float:
        if len(player.market_tokens) == len(player.cashed):
            return 0.0
        kept = (token for token in player.market_tokens if token not in player.cashed)
        return sum(self.worth.bundle(self.rules.wares[token]) for token in kept)

    def _land(self, game: Monumental) -> float:
        state = game.state
        key = (*state.owners.items(), *state.wonders.values(), *state.wonders)
        if (value := self._lands.get(key)) is None:
            seats = (self.seat, *self._others)
            value = self._race(PROVINCES, *[len(state.players[seat].provinces) for seat in seats])
            value += self._race(WONDERS, *[wonders_held(game, seat) for seat in seats])
            self._lands[key] = value
        return value

    def _race(self, *key: int) -> float:
        """A category's points and likely dominance, less the opponents'. Takes its counts, own first."""
        if (value := self._races.get(key)) is None:
            category, own, *theirs = key
            numbers = self.rules.numbers
            weights = self.weights
            points = (
                numbers.province_points + self._youth * weights.province,
                numbers.knowledge_points + self._youth * weights.knowledge,
                numbers.wonder_points + self._youth * weights.wonder,
                numbers.policy_points + self._youth * weights.policy,
            )[category]
            best = max(
                count + _PACE[category] * turns for count, turns in zip(theirs, self._ahead, strict=True)
            )
            spread = 0.1 + weights.swing * sqrt(self.worth.turns + max(self._ahead) / 2)
            # A tie gives dominance to both.
            mine, not_theirs = (0.5 + tanh((own - best + tie) / spread) / 2 for tie in (0.5, -0.5))
            value = points * own + numbers.dominance_points * (mine + self._spite * not_theirs)
            value = self._races[key] = value - self._spite * points * sum(theirs)
        return value

    def _deck(self, player: Player, active: Sequence[int]) -> tuple[float, int]:
        """The income of the later turns, and how many of the cards are Knowledge."""
        key = (player.deck, player.discards, player.city, player.beside, player.finishing, active)
        if (found := self._decks.get((key, player.beneath))) is None:
            worth = self.worth
            weights = self.weights
            knowledge = self.rules.knowledge
            cards = player.cards()
            known = sum(map(knowledge.__contains__, cards))
            value = 0.0
            if worth.turns:
                # Knowledge takes no slot, so it adds to what a slot yields.
                slot = sum(map(worth.__getitem__, cards)) / max(len(cards) - known, len(CITY_SLOTS))
                # What it owns but has not seen on its deck takes over a turn to come round.
                value = weights.income * ACTIVATED * slot * max(worth.turns - 1.3, 0)
                idle = cards_in(player, [place for place in CITY_SLOTS if place not in active])
                coming = player.deck[: min(player.known, ACTIVATED + 1)]
                for chance, soon in ((weights.fresh, coming), (weights.idle, idle)):
                    value += chance * sum(
                        [worth[card] if card in knowledge else worth[card] - slot for card in soon]
                    )
            found = self._decks[key, player.beneath] = value, known
        return found

    def _policy_prospects(self, policies: Cards) -> tuple[float, int]:
        """What the Policies will yet bring, and the Culture that the remaining ones cost."""
        if (found := self._policies.get(policies)) is None:
            rules = self.rules
            worth = self.worth
            numbers = range(len(policies) + 1, len(rules.civs[self.seat].policies) + 1)
            to_come = min(len(numbers), 0.6 * worth.turns)
            value = to_come * sum(worth.effects(rules.cards[policy].bonus) for policy in policies) / 2
            if policies:
                in_force = min(worth.turns, 0.5 + len(policies) / 2) if numbers else worth.turns
                value += in_force * worth.powers(rules.cards[policies[-1]])
            found = self._policies[policies] = value, sum(list_price(rules, nth) for nth in numbers)
        return found

    def _profit(self, id: CardId | None) -> float:
        """Of completing the Wonder."""
        if id not in self._profits:
            worth = self.worth
            card = self.rules.cards[str(id)]
            # One point stands for its part in dominance; its card is worth what it adds to a usual one.
            prize = self.rules.numbers.wonder_points + 1 + worth.effects(card.bonus)
            prize += max(worth[card.id] - 1.3 * worth.basic, 0) * 0.35 * max(worth.turns - 1, 0)
            self._profits[id] = max(prize - card.second_stage * worth.prices["production"], 0)
        return self._profits[id]

    @cached_property
    def unseen_card(self) -> float:
        """What drawing blind is expected to bring."""
        return self.weights.luck * fmean([self.worth[card] for card in self._unseen] or [0])

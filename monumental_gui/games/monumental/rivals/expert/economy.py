"""Features of what a seat's cards, Policies and stock will bring it in the turns that are left."""

from collections.abc import Iterable
from math import sqrt

from monumental_gui.games.monumental.actions.city import cards_in, yield_of
from monumental_gui.games.monumental.actions.policies import list_price
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.resources import BASIC
from monumental_gui.games.monumental.model.state import CITY_SLOTS, Player
from monumental_gui.games.monumental.rivals.expert.experience import WORD, Features
from monumental_gui.games.monumental.rivals.worth import ACTIVATED, Worth

# The turns that pass before a card which is not on top of the deck comes round.
_DELAY = 0.8
_POLICIES_A_TURN = 0.6


class Economy:
    def __init__(self, worth: Worth) -> None:
        self._worth = worth
        self._rules = worth.game.rules
        self._seat = worth.seat
        self._words: dict[str, Features] = {}

    def deck(self, game: Monumental) -> Features:
        player = game.state.players[self._seat]
        cards = player.cards()
        # Knowledge takes no slot, so it adds to what a slot yields.
        cycle = max(sum(card not in self._rules.knowledge for card in cards), len(CITY_SLOTS))
        share = ACTIVATED / cycle
        features = {f"{resource} income": share * n for resource, n in yield_of(game, cards).items()}
        for resource in BASIC:
            features[f"root of {resource} income"] = sqrt(features.get(f"{resource} income", 0))
        with_powers = [card for card in map(self._rules.cards.__getitem__, cards) if card.use or card.lasting]
        features["effects income"] = share * sum(map(self._worth.powers, with_powers))
        features["cards in the cycle"] = cycle
        self._add_words(features, with_powers, share * max(self._worth.turns - _DELAY, 0))
        return features | self._coming(game, player, usual=sum(map(self._worth.__getitem__, cards)) / cycle)

    def _coming(self, game: Monumental, player: Player, usual: float) -> Features:
        """How much better than usual the cards are that its next turn will offer."""
        spent = game.state.turn.slots if self._seat == game.state.active else ()
        in_city = cards_in(player, [slot for slot in CITY_SLOTS if slot not in spent])
        known = player.deck[: min(player.known, ACTIVATED + 1)]
        unseen = player.deck[player.known :]
        gaps = max(len(spent) - sum(card not in self._rules.knowledge for card in known), 0)

        def edge(cards: Iterable[str]) -> float:
            return sum([self._worth[card] - usual * (card not in self._rules.knowledge) for card in cards])

        return {
            "cards in the city": edge(in_city),
            "cards on the deck": edge(known),
            "cards to draw": edge(unseen) * min(gaps / max(len(unseen), 1), 1),
        }

    def policies(self, game: Monumental) -> Features:
        rules = self._rules
        worth = self._worth
        policies = [rules.cards[card] for card in game.state.players[self._seat].policies]
        left = len(rules.civs[self._seat].policies) - len(policies)
        to_come = min(left, _POLICIES_A_TURN * worth.turns)
        features: Features = {
            "Policy bonuses": to_come * sum(worth.effects(policy.bonus) for policy in policies),
        }
        if policies:
            features["Policy in force" if left else "last Policy in force"] = worth.powers(policies[-1])
            self._add_words(features, policies[-1:], min(worth.turns, 1.5) if left else worth.turns)
        return features

    def site(self, game: Monumental) -> Features:
        if (id := game.state.players[self._seat].construction) is None:
            return {}
        card = self._rules.cards[id]
        return {
            "site": self._rules.numbers.wonder_points,
            "site's second stage": card.second_stage,
            "site's bonus": self._worth.effects(card.bonus),
            "site's card": self._worth[id],
        }

    def stock(self, game: Monumental) -> Features:
        rules = self._rules
        player = game.state.players[self._seat]
        stock = player.stock
        prices = [list_price(rules, nth + 1) for nth in range(len(rules.civs[self._seat].policies))]
        wares = [rules.wares[token] for token in player.market_tokens if token not in player.cashed]
        return {
            "Gold": stock["gold"],
            "first Gold": min(stock["gold"], 4),
            "Production tokens": stock["production_token"],
            # What has gone into Policies still counts, so that hoarding it gains nothing.
            "Culture earned": min(sum(prices[: len(player.policies)]) + stock["culture"], sum(prices)),
            "wares": sum(map(self._worth.bundle, wares)),
        }

    def _add_words(self, features: Features, sources: Iterable[Source], turns: float) -> None:
        for source in sources:
            if source.id not in self._words:
                self._words[source.id] = {WORD + word: n for word, n in self._worth.by_word(source).items()}
            for word, points in self._words[source.id].items():
                features[word] = features.get(word, 0) + turns * points

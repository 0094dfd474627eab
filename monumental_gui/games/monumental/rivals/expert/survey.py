"""All the features of a position, as one seat sees it. No card is known by its id."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from statistics import fmean
from typing import NamedTuple

from monumental_gui.games.monumental.actions.policies import list_price
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.expert.economy import Economy
from monumental_gui.games.monumental.rivals.expert.experience import Features
from monumental_gui.games.monumental.rivals.expert.land import Land
from monumental_gui.games.monumental.rivals.expert.races import Races
from monumental_gui.games.monumental.rivals.frontier import Frontier
from monumental_gui.games.monumental.rivals.weights import Weights
from monumental_gui.games.monumental.rivals.worth import Worth
from monumental_gui.games.monumental.scoring import knowledge_owned

# Prices that stay the same all through a game, so that a feature means the same in every position.
STEADY = Weights(growth=0.0, glut=0.0, caution=0.0)
# The turns for which a module's abilities are expected to stay in force.
_STAY = 1.5
# What a Policy that could be paid for counts as, against one that has been developed.
_ALL_BUT = 0.7


def _saved_for_a_policy(game: Monumental, seat: int) -> float:
    player = game.state.players[seat]
    if len(player.policies) >= len(game.rules.civs[seat].policies):
        return 0.0
    price = list_price(game.rules, len(player.policies) + 1)
    return _ALL_BUT * min(player.stock["culture"] / max(price, 1), 1)


class Aspect(NamedTuple):
    """Some features, and all that they depend on within a turn. Most moves change only one or two aspects."""

    features: Callable[[Monumental], Features]
    key: Callable[[Monumental], Hashable]


class Survey:
    """It is made for one position, and then serves for those that follow in the turn."""

    def __init__(self, game: Monumental, seat: int, turns: Sequence[float]) -> None:
        """`turns` are those that each seat has yet to play."""
        self._game = game
        self._seat = seat
        self._turns = turns
        self._others = [other for other in game.rules.seats if other != seat]
        self._their_turns = fmean([turns[other] for other in self._others])
        self.worth = Worth(game, seat, STEADY, turns[seat])
        self._economy = Economy(self.worth)
        # What the weights go by: opponents who have one turn more add half a turn.
        self.stage = (turns[seat] + self._their_turns) / 2

    @cached_property
    def _frontier(self) -> Frontier:
        return Frontier(self._game, self._seat, self.worth)

    def aspects(self) -> list[Aspect]:
        """All that the seat's own moves can change, but for the modules."""
        game = self._game
        races = Races(game, self._seat, self._turns)
        knowledge = [knowledge_owned(game, seat) for seat in game.rules.seats]
        aspects = [
            Aspect(partial(self._cards, races, knowledge), self._cards_key),
            Aspect(partial(self._policies, races), self._policies_key),
            Aspect(Land(self.worth, races, self._turns).features, self._land_key),
        ]
        if self.worth.turns:
            aspects += [
                Aspect(self._economy.stock, self._stock_key),
                Aspect(self._markets, self._markets_key),
                Aspect(self._building, self._building_key),
            ]
        return aspects

    def features(self) -> Features:
        """All those of its own position, also what the seat can do nothing about."""
        game = self._game
        parts = [self.of_modules(game), self._setting(game)]
        parts += [aspect.features(game) for aspect in self.aspects()]
        for other in self._others:
            for part in Survey(game, other, self._turns)._holdings(game):
                parts.append({f"their {name}": amount / len(self._others) for name, amount in part.items()})
        features: Features = {}
        for part in parts:
            for name, amount in part.items():
                features[name] = features.get(name, 0) + amount
        return features

    def of_modules(self, game: Monumental) -> Features:
        """They cannot be kept from one position to the next: only a module knows what they depend on."""
        seat = self._seat
        rules = game.rules
        hooks = rules.hooks
        worth = prospects = points = 0.0
        for value in hooks.values:
            prospects += value(game, seat)
        for sources in hooks.sources:
            for source in sources(game, seat):
                worth += self.worth.powers(rules.sources[source])
        for lines in hooks.score_lines:
            for line in lines(game, seat):
                points += line.points + line.bonus
        return {
            "modules' prospects": prospects,
            "modules' powers": worth * min(self.worth.turns, _STAY),
            "modules' points": points,
        }

    def _holdings(self, game: Monumental) -> Iterator[Features]:
        """What the seat has, to be weighed in an opponent's survey."""
        yield self.of_modules(game)
        specialty = game.rules.civs[self._seat].specialty
        if not game.has_city(self._seat):
            yield {
                f"cityless and {specialty}": 1,
                "cityless level": game.rules.setup.seats[self._seat].level,
                "cityless level squared": game.rules.setup.seats[self._seat].level ** 2,
                "cityless site": game.state.players[self._seat].construction is not None,
            }
        elif self.worth.turns:
            economy = self._economy
            yield {specialty: 1}
            for part in (economy.deck, economy.policies, economy.site, economy.stock, self._markets):
                yield part(game)

    def _setting(self, game: Monumental) -> Features:
        return {
            "position": 1,
            game.rules.civs[self._seat].specialty: bool(self.worth.turns),
            "turns behind": self._their_turns - self.worth.turns,
            "more opponents": len(self._others) - 1,
            "end in sight": game.state.last_round is not None,
        }

    def _cards(self, races: Races, knowledge: list[int], game: Monumental) -> Features:
        counts = knowledge.copy()
        counts[self._seat] = knowledge_owned(game, self._seat)
        features = races.features("Knowledge", counts)
        return features | self._economy.deck(game) if self.worth.turns else features

    def _cards_key(self, game: Monumental) -> Hashable:
        player = game.state.players[self._seat]
        cards = (player.deck, player.discards, player.city, player.beneath, player.beside, player.finishing)
        return cards, game.state.turn.slots

    def _policies(self, races: Races, game: Monumental) -> Features:
        counts = [
            len(player.policies) + (_saved_for_a_policy(game, seat) if self._turns[seat] else 0)
            for seat, player in enumerate(game.state.players)
        ]
        features = races.features("Policies", counts)
        return features | self._economy.policies(game) if self.worth.turns else features

    def _policies_key(self, game: Monumental) -> Hashable:
        player = game.state.players[self._seat]
        return player.policies, player.stock["culture"]

    def _land_key(self, game: Monumental) -> Hashable:
        state = game.state
        player = state.players[self._seat]
        return (player.provinces, player.policies, *state.pieces.items(), *state.wonders.items())

    def _stock_key(self, game: Monumental) -> Hashable:
        player = game.state.players[self._seat]
        stock = player.stock
        kept = (stock["gold"], stock["production_token"], stock["culture"])
        return kept, player.policies, player.market_tokens, player.cashed

    def _markets(self, game: Monumental) -> Features:
        explorers = game.state.players[self._seat].explorers
        markets = game.rules.markets
        return {
            "pull": self._frontier.pull(game, explorers),
            "Markets to visit": sum(self._frontier.prize(game, market) for market in markets),
            "Explorers on Production tokens": len(set(explorers).intersection(game.state.production_tokens)),
        }

    def _markets_key(self, game: Monumental) -> Hashable:
        player = game.state.players[self._seat]
        return player.explorers, player.market_tokens, game.state.production_tokens

    def _building(self, game: Monumental) -> Features:
        """The site, and what is left in the display for others to take."""
        shown = Counter(card.type for card in game.rules.shown(game.state.display))
        return self._economy.site(game) | {f"{kind} cards on display": n for kind, n in shown.items()}

    def _building_key(self, game: Monumental) -> Hashable:
        return game.state.players[self._seat].construction, game.state.display

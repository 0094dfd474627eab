"""The map as one seat sees it: which Provinces are in danger, and where its Explorers should head."""

from statistics import fmean

from monumental_gui.games.monumental.actions.city import cards_in, yield_of
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.explorers import why_nothing_to_collect
from monumental_gui.games.monumental.actions.territory import garrison, region
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.pieces import OUTPOST
from monumental_gui.games.monumental.model.state import CITY_SLOTS
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.worth import ACTIVATED, Worth

# What is left of a Market's pull for each further tile.
_FADING = 0.6
# A seat without a city conquers whatever the defence, but has many targets.
_RELENTLESS = 0.5
# In its last turn an opponent holds nothing back, but it can afford only so many conquests.
_LAST_BLOWS = 2


class Frontier:
    def __init__(self, game: Monumental, seat: int, worth: Worth) -> None:
        self._seat = seat
        self._worth = worth
        self._rules = game.rules
        # By tile: the highest defence that an opponent could overcome there in its next turn.
        self._threats: dict[TileId, float] = {}
        self._relentless: set[TileId] = set()
        for other in game.rules.seats:
            if other != seat and worth.weights.caution and turns_left(game, other):
                self._watch(game, other)
        self._markets = {
            tile: fmean(map(worth.bundle, market.wares.values()))
            for tile, market in game.rules.markets.items()
        }
        self._pulls: dict[object, float] = {}
        self._holds: dict[object, float] = {}

    def _watch(self, game: Monumental, other: int) -> None:
        player = game.state.players[other]
        (approaches, territory) = region(game, other)
        if not game.has_city(other):
            self._relentless.update(tile for tile, reach in approaches.items() if reach.by_land)
            return
        in_city = yield_of(game, cards_in(player, CITY_SLOTS)).get("military", 0)
        military = player.stock["gold"] + 1 + 1.4 * in_city * ACTIVATED / len(CITY_SLOTS)
        units = sum(garrison(game, tile).spare_units for tile in territory)
        for tile, reach in approaches.items():
            force = min(military if reach.by_land else military / 2, units - 0.5)
            self._threats[tile] = max(force, self._threats.get(tile, 0))

    def outlook(self, game: Monumental) -> float:
        state = game.state
        player = state.players[self._seat]
        key = (player.provinces, *map(state.pieces.__getitem__, player.provinces), *state.wonders)
        if (hold := self._holds.get(key)) is None:
            outposts = sum([OUTPOST in state.pieces[tile] for tile in player.provinces])
            hold = outposts * self._worth.weights.outpost * min(self._worth.turns / 3, 1)
            dangers = sorted([self.danger(game, tile) for tile in player.provinces])
            hold = self._holds[key] = hold - sum(dangers if self._worth.turns else dangers[-_LAST_BLOWS:])
        return hold + self.pull(game, player.explorers)

    def risk(self, game: Monumental, tile: TileId) -> float:
        """From 0 to 1: how easily an opponent could take the Province."""
        if tile in self._relentless:
            return _RELENTLESS
        if tile not in self._threats:
            return 0.0
        return min(max((self._threats[tile] - defence(game, tile) + 2) / 4, 0), 1)

    def danger(self, game: Monumental, tile: TileId) -> float:
        """The points that it expects to lose there: what one seat loses, another gains."""
        if not (risk := self.risk(game, tile)):
            return 0.0
        numbers = self._rules.numbers
        weights = self._worth.weights
        stake = numbers.province_points
        if tile in game.state.wonders:
            stake += numbers.wonder_points + 1
        caution = weights.caution if self._worth.turns else weights.last_caution
        return caution * risk * stake * (1 + weights.spite / (len(self._rules.seats) - 1))

    def pull(self, game: Monumental, explorers: Tiles) -> float:
        """What Explorers on those tiles may yet bring from the Markets."""
        key = explorers, game.state.players[self._seat].market_tokens
        if (pull := self._pulls.get(key)) is None:
            pull = 0.0
            for market in self._markets:
                if prize := self.prize(game, market):
                    walks = (self._rules.board.walks(self._seat, tile) for tile in explorers)
                    pull += prize * _FADING ** (min((walk.get(market, 1) for walk in walks), default=99) - 1)
            pull = self._pulls[key] = pull * self._worth.weights.pull * min(self._worth.turns / 2, 1)
        return pull

    def prize(self, game: Monumental, tile: TileId) -> float:
        """What an Explorer could collect there."""
        if why_nothing_to_collect(game, self._seat, tile):
            return 0.0
        return self._markets.get(tile, self._worth.prices["production_token"])

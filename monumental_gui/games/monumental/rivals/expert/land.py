"""Features of the map: who holds what, what could be raided, and what is still to be had."""

from collections.abc import Sequence
from heapq import nlargest
from statistics import fmean

from monumental_gui.games.monumental.actions.city import cards_in, yield_of
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.state import CITY_SLOTS
from monumental_gui.games.monumental.model.tokens import Back
from monumental_gui.games.monumental.rivals.expert.experience import Features
from monumental_gui.games.monumental.rivals.expert.races import Races
from monumental_gui.games.monumental.rivals.expert.raids import Loss, Raider, Target
from monumental_gui.games.monumental.rivals.worth import Worth
from monumental_gui.games.monumental.scoring import wonders_held

# For each kind of raid: the Military and the units that cards, tokens and Heroes add to what can be seen.
_RAIDS = {"small raid": (1, 0), "great raid": (6, 0), "lucky raid": (4, 2)}
# The share of a city's Military and Gold that a row and a column yield, if chosen for it.
_CHOSEN = 0.75
# What a seat is expected to spend on its own next raid.
_OWN_MILITARY = 7


class Land:
    """What the opponents can spend is fixed at the position that it is made for."""

    def __init__(self, worth: Worth, races: Races, turns: Sequence[float]) -> None:
        game = worth.game
        rules = game.rules
        self._worth = worth
        self._races = races
        self._seat = worth.seat
        self._others = [other for other in rules.seats if other != worth.seat]
        still_playing = [other for other in self._others if turns[other]]
        self._military = {other: _military(game, other) for other in still_playing if game.has_city(other)}
        self._cityless = [other for other in still_playing if not game.has_city(other)]
        self._warlord = rules.powers[(rules.civs[worth.seat].warlord,)]
        faces: dict[Back | None, list[float]] = {}
        for token in rules.token_faces:
            faces.setdefault(token.back, []).append(max(map(worth.bundle, token.rewards)))
        self._loot = {back: fmean(rewards) for back, rewards in faces.items()}

    def features(self, game: Monumental) -> Features:
        seats = game.rules.seats
        provinces: list[float] = [len(player.provinces) for player in game.state.players]
        wonders: list[float] = [wonders_held(game, seat) for seat in seats]
        raiders = [Raider(game, seat) for seat in seats]
        features = self._races.features("Provinces", provinces) | self._races.features("Wonders", wonders)
        features |= self._dangers(game, raiders, provinces, wonders)
        if self._cityless:
            features |= self._beside_the_cityless(game, raiders)
        if self._worth.turns:
            features |= self._openings(game, raiders)
        return features

    def _targets(self, game: Monumental, owner: int, raider: int, powers: Powers) -> dict[TileId, Target]:
        wonders = game.state.wonders
        return {
            tile: Target(
                powers.modified(game, "conquest_units", raider, defence(game, tile), tile),
                len(wonders.get(tile, ())),
            )
            for tile in game.state.players[owner].provinces
        }

    def _points(self, loss: Loss) -> float:
        """What one seat loses, another gains."""
        points = self._races.points
        lost = loss.provinces * points["Provinces"] + loss.wonders * points["Wonders"]
        return lost * (1 + 1 / len(self._others))

    def _dangers(
        self, game: Monumental, raiders: list[Raider], provinces: list[float], wonders: list[float]
    ) -> Features:
        seat = self._seat
        races = self._races
        features = dict.fromkeys(("border", "border's weakness"), 0.0)
        before = races.dominance("Provinces", provinces) + races.dominance("Wonders", wonders)
        for other, military in self._military.items():
            raider = raiders[other]
            if raider.approaches.keys().isdisjoint(game.state.players[seat].provinces):
                continue
            targets = self._targets(game, seat, other, game.powers(other))
            for tile, target in targets.items():
                if tile in raider.approaches:
                    stake = self._points(Loss(1, target.wonders))
                    stake /= 1 if raider.approaches[tile].by_land else 2
                    features["border"] += stake
                    features["border's weakness"] += stake / max(target.units_needed, 1)
            for kind, (more_military, more_units) in _RAIDS.items():
                loss = raider.raid(targets, military + more_military, more_units)
                if loss.provinces:
                    after = races.dominance("Provinces", _passed(provinces, seat, other, loss.provinces))
                    after += races.dominance("Wonders", _passed(wonders, seat, other, loss.wonders))
                    lost = self._points(loss) + before - after
                    features[kind] = features.get(kind, 0) + lost / len(self._military) ** 0.5
        return features

    def _beside_the_cityless(self, game: Monumental, raiders: list[Raider]) -> Features:
        """A seat without a city conquers whatever the defence, but only by land."""
        provinces = game.state.players[self._seat].provinces
        exposed = 0.0
        for other in self._cityless:
            targets = [tile for tile, reach in raiders[other].approaches.items() if reach.by_land]
            stakes = (Loss(1, len(game.state.wonders.get(tile, ()))) for tile in targets if tile in provinces)
            exposed += sum(map(self._points, stakes)) / max(len(targets), 1)
        pieces = sum(raiders[other].spare_units + raiders[other].spare_outposts for other in self._cityless)
        held = sum(len(game.state.players[other].provinces) for other in self._cityless)
        return {
            "land beside the cityless": exposed,
            "pieces of the cityless": min(pieces, 4),
            "Provinces of the cityless": held / len(self._others),
            "Provinces against the cityless": len(provinces),
        }

    def _openings(self, game: Monumental, raiders: list[Raider]) -> Features:
        seat = self._seat
        own = raiders[seat]
        theirs = [raiders[other] for other in self._military]
        share = 1 / len(self._others)
        targets: dict[TileId, Target] = {}
        for other in self._others:
            if not own.approaches.keys().isdisjoint(game.state.players[other].provinces):
                targets |= self._targets(game, other, seat, self._warlord)
        return {
            "spare units": own.spare_units,
            "first spare units": min(own.spare_units, 4),
            "spare Outposts": own.spare_outposts,
            "free land": self._free_land(game, own),
            "own raid": self._points(own.raid(targets, _OWN_MILITARY)),
            "Wonders at home": len(game.state.wonders.get(game.rules.board.capitals[seat], ())),
            "their spare units": share * sum(raider.spare_units for raider in theirs),
            "their first spare units": share * sum(min(raider.spare_units, 4) for raider in theirs),
            "their spare Outposts": share * sum(raider.spare_outposts for raider in theirs),
            "their free land": share * sum(self._free_land(game, raider) for raider in theirs),
        }

    def _free_land(self, game: Monumental, raider: Raider) -> float:
        """The profit of the best two Provinces within reach that nobody holds."""
        board = game.rules.board
        state = game.state
        fare = self._worth.prices["military"]
        profits = []
        for tile, reach in raider.approaches.items():
            if reach.by_land and tile not in state.owners:
                guarded = tile in state.tokens
                units = board.first_defence[tile] if guarded else board.values[tile]
                if units <= raider.spare_units:
                    loot = self._loot.get(board.tiles[tile].guard, 0) if guarded else 0
                    profits.append(max(self._races.points["Provinces"] + loot - fare * units, 0))
        return sum(nlargest(2, profits))


def _military(game: Monumental, seat: int) -> float:
    player = game.state.players[seat]
    city = yield_of(game, cards_in(player, CITY_SLOTS))
    wares = [game.rules.wares[token] for token in player.market_tokens if token not in player.cashed]
    in_hand = sum(bundle.get("military", 0) + bundle.get("gold", 0) for bundle in (player.stock, *wares))
    return in_hand + _CHOSEN * (city.get("military", 0) + city.get("gold", 0))


def _passed(counts: list[float], loser: int, taker: int, amount: float) -> list[float]:
    counts = counts.copy()
    counts[loser] -= amount
    counts[taker] += amount
    return counts

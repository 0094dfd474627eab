"""The automa's Explorers make the round of the Markets, and turn all that they find into Gold."""

from monumental_gui.engine import Automatic
from monumental_gui.engine.words import Text, message, one_of
from monumental_gui.games.monumental.actions.explorers import (
    has_visited,
    place_explorer,
    take_market_token,
    take_production_token,
)
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import Board, TileId, Tiles
from monumental_gui.games.monumental.model.events import TokenCashed
from monumental_gui.games.monumental.modules.automa.cards import numbers
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Outcome, TieBreaks
from monumental_gui.games.monumental.modules.automa.state import note
from monumental_gui.games.monumental.modules.automa.ties import Tie, lowest, narrow

# Translators: each of the automa's Explorers, as in "where its first Explorer steps".
EXPLORERS = (message("its first Explorer"), message("its second Explorer"), message("its third Explorer"))
# The revision from which the map's order no longer picks one of them before the step is chosen.
_EQUALLY_NEAR_MARKETS = 2


def markets_left(game: Monumental, seat: int, start: TileId) -> dict[TileId, int]:
    """The distance to each Market that it has yet to collect from, and can walk to."""
    steps = game.rules.board.distances(start, game.rules.board.values)
    return {
        tile: steps[tile]
        for tile in game.rules.markets
        if tile in steps and not has_visited(game, seat, tile)
    }


def why_no_exploring(game: Monumental, seat: int) -> Obstacle:
    if any(markets_left(game, seat, tile) for tile in game.state.players[seat].explorers):
        return ""
    return "no_market"


def steps_towards(board: Board, here: TileId, goal: TileId) -> Tiles:
    # It has not walked there: an effect has left it on its goal, or its quarry has come to it.
    if here == goal:
        return (here,)
    to_goal = board.distances(goal, board.values)
    return lowest((tile for tile in board.neighbours[here] if tile in to_goal), to_goal.get)


def step_onto(game: Monumental, seat: int, explorer: int, tile: TileId) -> None:
    place_explorer(game, seat, explorer, tile)
    if tile in game.state.production_tokens:
        _collect(game, seat, tile)
    elif tile in game.rules.markets and not has_visited(game, seat, tile):
        _trade(game, seat, tile)


class AutomaWalk(Automatic, frozen=True):
    """One Explorer's part of a step. `goals` are those of the Explorers that moved before it."""

    seat: int
    steps_left: int
    explorer: int = 0
    goals: Tiles = ()

    def run(self, game: Monumental) -> None:
        nearest, by_goal = self.nearest_markets(game)
        if not nearest:
            self.go_on(game, self.goals)
            return
        closer = {tile for market in nearest for tile in self.steps_towards(game, market)}
        tiles, by_step = narrow(
            game.rules.board.in_order(closer),
            ("production_token", lambda tile: tile not in game.state.production_tokens),
        )
        game.push(AutomaStep(self.seat, tiles, by_goal + by_step, self, nearest[0]))

    def nearest_markets(self, game: Monumental) -> tuple[Tiles, TieBreaks]:
        """Those that the Explorer may head for, in the map's order."""
        markets = markets_left(game, self.seat, game.state.players[self.seat].explorers[self.explorer])
        if not markets:
            return (), ()
        nearest = lowest([tile for tile in markets if tile not in self.goals] or markets, markets.get)
        if game.rules.has_correction(_EQUALLY_NEAR_MARKETS):
            return nearest, ()
        return narrow(nearest, ("map_order", game.rules.board.order.get))

    def steps_towards(self, game: Monumental, market: TileId) -> Tiles:
        here = game.state.players[self.seat].explorers[self.explorer]
        return steps_towards(game.rules.board, here, market)

    def go_on(self, game: Monumental, goals: Tiles) -> None:
        if self.explorer + 1 < game.rules.numbers.explorers:
            game.push(AutomaWalk(self.seat, self.steps_left, self.explorer + 1, goals))
        elif self.steps_left > 1:
            game.push(AutomaWalk(self.seat, self.steps_left - 1))


class AutomaStep(Tie, frozen=True):
    walk: AutomaWalk
    # The first of the nearest Markets.
    goal: TileId

    def _goal_of(self, game: Monumental, tile: TileId) -> TileId:
        nearest, _ = self.walk.nearest_markets(game)
        if len(nearest) == 1:
            return self.goal
        return next(market for market in nearest if tile in self.walk.steps_towards(game, market))

    def go_ahead(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        seat = self.seat
        explorer = self.walk.explorer
        goal = self._goal_of(game, tile)
        note(game, Outcome("stepped", tile=tile, decided_by=decided_by, explorer=explorer, goal=goal))
        step_onto(game, seat, explorer, tile)
        if markets_left(game, seat, game.rules.board.capitals[seat]):
            self.walk.go_on(game, (*self.walk.goals, goal))
        else:
            _go_home(game, seat)

    def prompt(self, game: Monumental) -> Text:
        goals = dict.fromkeys(self._goal_of(game, tile) for tile in self.tiles)
        markets = one_of(message("the {market}", market=game.rules.markets[goal].title) for goal in goals)
        return message(
            "break a tie. Choose where {explorer} steps on the way to {goals}",
            explorer=EXPLORERS[self.walk.explorer],
            goals=markets,
        )


def _collect(game: Monumental, seat: int, tile: TileId) -> None:
    note(game, Outcome("collected", tile=tile))
    take_production_token(game, seat, tile)
    rate = numbers(game.rules).production_tokens_per_gold
    if game.state.players[seat].stock["production_token"] >= rate:
        game.pay(seat, {"production_token": rate})
        game.gain(seat, {"gold": 1})


def _trade(game: Monumental, seat: int, market: TileId) -> None:
    token = game.state.markets[market][0]
    note(game, Outcome("traded", tile=market))
    game.reveal("token")
    take_market_token(game, seat, token)
    game.state.players[seat].cashed += (token,)
    game.report(TokenCashed(seat, token))
    game.gain(seat, {"gold": sum(game.rules.wares[token].values())}, token)


def _go_home(game: Monumental, seat: int) -> None:
    player = game.state.players[seat]
    capital = game.rules.board.capitals[seat]
    for token in player.market_tokens:
        game.state.markets[game.rules.market_of[token]] += (token,)
    player.market_tokens = player.cashed = ()
    note(game, Outcome("returned", tile=capital))
    for explorer, tile in enumerate(player.explorers):
        if tile != capital:
            place_explorer(game, seat, explorer, capital)

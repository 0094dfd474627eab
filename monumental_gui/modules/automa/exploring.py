"""The automa's Explorers make the round of the Markets, and turn all that they find into Gold."""

from monumental_gui.engine import Automatic
from monumental_gui.modules.automa.cards import numbers
from monumental_gui.modules.automa.events import Outcome, TieBreaks
from monumental_gui.modules.automa.state import note
from monumental_gui.modules.automa.ties import Tie, lowest, narrow
from monumental_gui.rules.board import TileId, Tiles
from monumental_gui.rules.events import TokenCashed
from monumental_gui.rules.explorers import (
    has_visited,
    place_explorer,
    take_market_token,
    take_production_token,
)
from monumental_gui.rules.game import Monumental

ORDINALS = ("first", "second", "third")


def _markets_left(game: Monumental, seat: int, start: TileId) -> dict[TileId, int]:
    """The distance to each Market that it has yet to collect from, and can walk to."""
    steps = game.rules.board.distances(start, game.rules.board.values)
    return {
        tile: steps[tile]
        for tile in game.rules.markets
        if tile in steps and not has_visited(game, seat, tile)
    }


def exploring_obstacle(game: Monumental, seat: int) -> str:
    if any(_markets_left(game, seat, tile) for tile in game.state.players[seat].explorers):
        return ""
    return "Its Explorers can reach no Market."


def explore(game: Monumental, seat: int, steps: int) -> None:
    game.push(AutomaWalk(seat, steps))


class AutomaWalk(Automatic, frozen=True):
    """One Explorer's part of a step. `goals` are those of the Explorers that moved before it."""

    seat: int
    steps_left: int
    explorer: int = 0
    goals: Tiles = ()

    def run(self, game: Monumental) -> None:
        board, here = game.rules.board, game.state.players[self.seat].explorers[self.explorer]
        markets = _markets_left(game, self.seat, here)
        if not markets:
            self.go_on(game, self.goals)
            return
        nearest = lowest([tile for tile in markets if tile not in self.goals] or markets, markets.get)
        (goal,), by_goal = narrow(nearest, ("map_order", board.order.get))
        to_goal = board.distances(goal, board.values)
        closer = tuple(tile for tile in board.neighbours[here] if to_goal.get(tile) == markets[goal] - 1)
        # Only an effect can have left it standing on its goal.
        tiles, by_step = narrow(
            closer or (here,), ("production_token", lambda tile: tile not in game.state.production_tokens)
        )
        game.push(AutomaStep(self.seat, tiles, by_goal + by_step, self, goal))

    def go_on(self, game: Monumental, goals: Tiles) -> None:
        if self.explorer + 1 < game.rules.numbers.explorers:
            game.push(AutomaWalk(self.seat, self.steps_left, self.explorer + 1, goals))
        elif self.steps_left > 1:
            game.push(AutomaWalk(self.seat, self.steps_left - 1))


class AutomaStep(Tie, frozen=True):
    walk: AutomaWalk
    goal: TileId

    def settle(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        seat, explorer = self.seat, self.walk.explorer
        note(game, Outcome("stepped", tile=tile, decided_by=decided_by, explorer=explorer, goal=self.goal))
        place_explorer(game, seat, explorer, tile)
        if tile in game.state.production_tokens:
            _collect(game, seat, tile)
        elif tile in game.rules.markets and not has_visited(game, seat, tile):
            _trade(game, seat, tile)
        if _markets_left(game, seat, game.rules.board.capitals[seat]):
            self.walk.go_on(game, (*self.walk.goals, self.goal))
        else:
            _go_home(game, seat)

    def matter(self, game: Monumental) -> str:
        explorer, market = ORDINALS[self.walk.explorer], game.rules.markets[self.goal].name
        return f"where its {explorer} Explorer steps on the way to the {market}"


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
    game.reveal()
    take_market_token(game, seat, token)
    game.state.players[seat].cashed += (token,)
    game.report(TokenCashed(seat, token))
    game.gain(seat, {"gold": sum(game.rules.wares[token].values())}, token)


def _go_home(game: Monumental, seat: int) -> None:
    player, capital = game.state.players[seat], game.rules.board.capitals[seat]
    for token in player.market_tokens:
        game.state.markets[game.rules.market_of[token]] += (token,)
    player.market_tokens = player.cashed = ()
    note(game, Outcome("returned", tile=capital))
    for explorer, tile in enumerate(player.explorers):
        if tile != capital:
            place_explorer(game, seat, explorer, capital)

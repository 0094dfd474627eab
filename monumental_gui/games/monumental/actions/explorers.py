"""Explorers: moving, collecting, and the Market tokens that they bring home."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.terrain import with_tolls
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.events import (
    ExplorerMoved,
    MarketVisited,
    ProductionCollected,
    TokenCashed,
)
from monumental_gui.games.monumental.model.picks import PickMarketToken, PickTile
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Bundle, can_pay, funds
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.model.tokens import TokenId

_MARKET_VISITED = message("You have had a token from this Market.")
_NOTHING_TO_COLLECT = message("There is nothing to collect here.")
_COLLECTED = message("This Explorer has collected already this turn.")
_CASHED = message("You have cashed it.")


def walks(game: Monumental, seat: int, explorer: int) -> dict[TileId, int]:
    """Where the Explorer could stop, and after how many tiles, nearest first."""
    return game.rules.board.walks(seat, game.state.players[seat].explorers[explorer])


def _walk_cost(game: Monumental, seat: int, powers: Powers, tiles: int) -> int:
    return powers.modified(game, "explorer_cost", seat, tiles * game.rules.numbers.explorer_cost)


def place_explorer(game: Monumental, seat: int, explorer: int, tile: TileId) -> None:
    player = game.state.players[seat]
    source = player.explorers[explorer]
    player.explorers = put(player.explorers, explorer, tile)
    game.report(ExplorerMoved(seat, tile, explorer, source))


def has_visited(game: Monumental, seat: int, market: TileId) -> bool:
    return market in map(game.rules.market_of.__getitem__, game.state.players[seat].market_tokens)


def take_production_token(game: Monumental, seat: int, tile: TileId) -> None:
    game.state.production_tokens = without(game.state.production_tokens, tile)
    game.report(ProductionCollected(seat, tile))
    game.gain(seat, {"production_token": 1})


def take_market_token(game: Monumental, seat: int, token: TokenId) -> None:
    tile = game.rules.market_of[token]
    markets = game.state.markets
    markets[tile] = without(markets[tile], token)
    game.state.players[seat].market_tokens += (token,)
    game.report(MarketVisited(seat, tile, token))


class MoveExplorer(Action, frozen=True):
    explorer: int

    def price(self, game: Monumental, seat: int) -> Bundle:
        walk = Walk(seat, self.explorer)
        prices = (walk.price(game, goal) for goal in walks(game, seat, self.explorer))
        stock = game.state.players[seat].stock
        return min(prices, key=lambda price: (not can_pay(stock, price), sum(price.values())), default={})

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if walks(game, seat, self.explorer) else message("It has nowhere to go.")

    def take(self, game: Monumental, seat: int) -> None:
        game.push(Walk(seat, self.explorer))


class Walk(Question, frozen=True):
    """Paid by the tile, unless an effect gives `free_tiles`."""

    explorer: int
    free_tiles: int = 0

    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickTile]:
        reach = self.free_tiles or self._paid_reach(game)
        return [PickTile(tile) for tile in self._stops(game, reach)]

    def can_set_out(self, game: Monumental, nearest: int) -> bool:
        """If the Military suffices for the `nearest` stops. One of those nearly always has no toll."""
        return any(self._stops(game, nearest)) or any(self._stops(game, self._paid_reach(game)))

    def _stops(self, game: Monumental, reach: int) -> Iterator[TileId]:
        """Within so many tiles, and with tolls that the seat can pay."""
        for tile, tiles in walks(game, self.seat, self.explorer).items():
            if tiles > reach:
                break
            if not game.rules.board.tolls or self._can_pay_tolls(game, tile):
                yield tile

    def _can_pay_tolls(self, game: Monumental, goal: TileId) -> bool:
        """On top of a walk that is within reach."""
        stock = game.state.players[self.seat].stock
        return not self.tolled_steps(game, goal) or can_pay(stock, self.price(game, goal))

    def _paid_reach(self, game: Monumental) -> int:
        military = funds(game.state.players[self.seat].stock, "military")
        powers = game.powers(self.seat)
        for reach in range(len(game.rules.board.tiles)):
            if _walk_cost(game, self.seat, powers, reach + 1) > military:
                break
        return reach

    def price(self, game: Monumental, goal: TileId) -> Bundle:
        if self.free_tiles:
            return {}
        tiles = walks(game, self.seat, self.explorer)[goal]
        price = {"military": _walk_cost(game, self.seat, game.powers(self.seat), tiles)}
        if game.rules.board.tolls:
            return with_tolls(game, self.seat, price, self.tolled_steps(game, goal))
        return price

    def tolled_steps(self, game: Monumental, goal: TileId) -> Tiles:
        if self.free_tiles:
            return ()
        start = game.state.players[self.seat].explorers[self.explorer]
        return game.rules.board.tolled_steps(self.seat, start)[goal]

    def answer(self, game: Monumental, option: PickTile) -> None:
        game.pay(self.seat, self.price(game, option.tile))
        place_explorer(game, self.seat, self.explorer, option.tile)

    def prompt(self, game: Monumental) -> Text:
        return message("choose where your Explorer goes")


def why_nothing_to_collect(game: Monumental, seat: int, tile: TileId) -> Text:
    if tile in game.state.production_tokens:
        return ""
    if not game.state.markets.get(tile):
        return _NOTHING_TO_COLLECT
    return _MARKET_VISITED if has_visited(game, seat, tile) else ""


class Collect(Action, frozen=True):
    explorer: int

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.explorer in game.state.turn.collected:
            return _COLLECTED
        return why_nothing_to_collect(game, seat, game.state.players[seat].explorers[self.explorer])

    def take(self, game: Monumental, seat: int) -> None:
        tile = game.state.players[seat].explorers[self.explorer]
        game.state.turn.collected += (self.explorer,)
        game.push(Announce(seat, "collect", tile))
        if tile in game.state.markets:
            game.reveal("market")
            game.push(Browse(seat, tile), Announce(seat, "visit_market", tile))
        else:
            take_production_token(game, seat, tile)


class Browse(Question, frozen=True):
    market: TileId

    def options(self, game: Monumental) -> Sequence[PickMarketToken]:
        return [PickMarketToken(token) for token in sorted(game.state.markets[self.market])]

    def answer(self, game: Monumental, option: PickMarketToken) -> None:
        take_market_token(game, self.seat, option.token)

    def prompt(self, game: Monumental) -> Text:
        return message("keep one token from the {market}", market=game.rules.markets[self.market].title)


class CashToken(Action, frozen=True):
    token: TokenId

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return _CASHED if self.token in game.state.players[seat].cashed else ""

    def take(self, game: Monumental, seat: int) -> None:
        game.state.players[seat].cashed += (self.token,)
        game.report(TokenCashed(seat, self.token))
        game.gain(seat, game.rules.wares[self.token], self.token)


def offer_exploring(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    rules = game.rules
    player = budget.player
    offers: list[Action] = []
    for token in player.market_tokens:
        if not (cash := CashToken(token)).why_impossible(game, seat):
            offers.append(cash)
    for explorer, tile in enumerate(player.explorers):
        # Only a Province has anything to collect, and Explorers spend much of their time at home.
        if tile in rules.board.values and not (collect := Collect(explorer)).why_impossible(game, seat):
            offers.append(collect)
        if not (budget.military and (nearest := rules.board.shortest_walk(seat, tile))):
            continue
        in_reach = _walk_cost(game, seat, budget.powers, nearest) <= budget.military
        if in_reach and (not rules.board.tolls or Walk(seat, explorer).can_set_out(game, nearest)):
            offers.append(MoveExplorer(explorer))
    return offers

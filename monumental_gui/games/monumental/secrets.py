"""Dealing what nobody has seen: at set-up, and again for a rival's imagined worlds.

Each function sorts before it shuffles, so its result owes nothing to the order it found.
"""

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickMarketToken
from monumental_gui.games.monumental.model.tokens import Back, TokenId


def reshuffle(game: Monumental, seat: int) -> None:
    state = game.state
    decision = game.decision
    # Another seat's options would show what it is finding in a Market.
    asks_anew = decision is not None and decision.seat != seat and _looked_at(game)
    if asks_anew:
        game.decision = None
    for module_secrets in game.rules.hooks.reshuffles:
        module_secrets(game)
    for player in state.players:
        unseen = sorted(player.deck[player.known :])
        player.deck = player.deck[: player.known] + state.dice.shuffled(unseen, "decks")
    shuffle_development(game)
    shuffle_tokens(game)
    shuffle_markets(game)
    if asks_anew:
        game.run_until_decision()


def shuffle_development(game: Monumental) -> None:
    """How many cards of each share are left is public; which ones, and their order, is not."""
    state = game.state
    dice = game.state.dice
    in_deck = set(state.development)
    unseen = in_deck.union(state.boxed)
    eras: dict[str, list[str]] = {era: [] for era in game.rules.eras}
    boxed: list[str] = []
    for pool in game.rules.era_pools:
        entries = dice.shuffled(filter(unseen.__contains__, pool.entries), "development")
        left = len(in_deck.intersection(entries))
        eras[pool.era] += entries[:left]
        boxed += entries[left:]
    state.development = tuple(entry for era in eras.values() for entry in dice.shuffled(era, "development"))
    state.boxed = tuple(sorted(boxed))


def shuffle_tokens(game: Monumental) -> None:
    tokens = game.state.tokens
    for tiles in guarded_tiles(game).values():
        faces = game.state.dice.shuffled(sorted(tokens[tile] for tile in tiles), "tokens")
        tokens.update(zip(tiles, faces, strict=True))


def guarded_tiles(game: Monumental) -> dict[Back, list[TileId]]:
    """The tiles that still have a face-down token, by its back."""
    tiles: dict[Back, list[TileId]] = {}
    for tile in game.rules.board.tiles.values():
        if tile.guard and tile.id in game.state.tokens:
            tiles.setdefault(tile.guard, []).append(tile.id)
    return tiles


def _looked_at(game: Monumental) -> set[TokenId]:
    offered = game.decision.options if game.decision else ()
    return {option.token for option in offered if isinstance(option, PickMarketToken)}


def shuffle_markets(game: Monumental) -> None:
    state = game.state
    taken = {token for player in state.players for token in player.market_tokens}
    looked_at = _looked_at(game)
    for tile, market in game.rules.markets.items():
        if looked_at.isdisjoint(state.markets[tile]):
            unseen = state.dice.shuffled((token for token in market.wares if token not in taken), "markets")
            state.markets[tile] = unseen[: len(state.markets[tile])]
        else:
            state.markets[tile] = tuple(sorted(state.markets[tile]))

"""Planning without foresight. A search would steer towards whatever luck an imagined world holds,
so tokens are given their usual faces, and a blind draw counts as the deck's average."""

from statistics import median_low

from monumental_gui.games.monumental.actions.explorers import Browse
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import Cards
from monumental_gui.games.monumental.rivals.worth import Worth
from monumental_gui.games.monumental.secrets import guarded_tiles


def make_typical(world: Monumental, worth: Worth) -> None:
    """Every face-down token becomes the middling one of those that it could be."""
    rules = world.rules
    state = world.state
    printed = {token.id for token in rules.token_faces}
    for tiles in guarded_tiles(world).values():
        faces = [face for tile in tiles if (face := state.tokens[tile]) in printed]
        if faces:
            _, face = median_low((max(map(worth.bundle, rules.tokens[face].rewards)), face) for face in faces)
            state.tokens.update(dict.fromkeys(tiles, face))
    question = world.decision and world.decision.question
    taken = {token for player in state.players for token in player.market_tokens}
    for tile, market in rules.markets.items():
        if state.markets[tile] and not (isinstance(question, Browse) and question.market == tile):
            wares = (
                (worth.bundle(ware), token) for token, ware in market.wares.items() if token not in taken
            )
            state.markets[tile] = (median_low(wares)[1],)


def take_back(game: Monumental, seat: int, drawn: Cards) -> None:
    """The cards stay drawn, but give nothing."""
    stock = game.state.players[seat].stock
    turn = game.state.turn
    turn.used += drawn
    for card in drawn:
        for resource, amount in game.rules.cards[card].yields.items():
            if resource in stock:
                stock[resource] = max(stock[resource] - amount, 0)

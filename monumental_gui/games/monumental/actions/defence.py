"""What it takes to conquer a Province."""

from collections import Counter

from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.core.vocabulary import Number
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, TokenKind


def guard_of(game: Monumental, province: TileId) -> TokenKind | None:
    """The kind of face-down token that still holds it."""
    token = game.state.tokens.get(province)
    return game.rules.tokens[token].kind if token else None


def _wonders_defend(game: Monumental, province: TileId) -> bool:
    if province in game.state.owners:
        return True
    return not any(undefended(game, province) for undefended in game.rules.hooks.undefended)


def defence(game: Monumental, province: TileId) -> int:
    """What it takes to conquer the province, before the attacker's own effects."""
    rules = game.rules
    state = game.state
    if province in state.tokens:
        return rules.board.first_defence[province]
    total = rules.board.values[province]
    if province in state.wonders and _wonders_defend(game, province):
        total += rules.numbers.wonder_defence
    if (owner := state.owners.get(province)) is None:
        return total
    total += rules.garrisons[state.pieces[province]].defence
    if not rules.guards.isdisjoint(state.players[owner].city):
        total += sum(value for _, value in _guard_items(game, owner, province))
    return game.modified("defence", owner, total, province)


def _guard_items(game: Monumental, owner: int, province: TileId) -> list[tuple[Text, int]]:
    """What the cards that lie in the owner's city add."""
    rules = game.rules
    cards = (rules.cards[card] for card in game.state.players[owner].city if card in rules.guards)
    return [
        (card.title, value)
        for card in cards
        if (value := sum(ability.defence(game, province) for ability in card.lasting))
    ]


def units_needed(game: Monumental, seat: int, province: TileId, powers: Powers | None = None) -> int:
    """`powers` are the seat's, if the caller has them at hand."""
    return (powers or game.powers(seat)).modified(
        game, "conquest_units", seat, defence(game, province), province
    )


def defence_items(game: Monumental, province: TileId) -> list[tuple[Text, int]]:
    """The defence item by item, for showing."""
    rules = game.rules
    state = game.state
    tile = game.rules.board.tiles[province]
    items = [(tile.terrain.title, tile.terrain.value)] if tile.terrain else []
    if tile.guard and province in state.tokens:
        items.append((TOKEN_NAMES[tile.guard.kind], tile.guard.strength))
    for piece, count in Counter(state.pieces.get(province, ())).items():
        items += rules.pieces[piece].defence_items(count)
    if _wonders_defend(game, province):
        wonders = state.wonders.get(province, ())
        items += [(rules.cards[card].title, rules.numbers.wonder_defence) for card in wonders]
    if (owner := state.owners.get(province)) is not None:
        items += _guard_items(game, owner, province)
        items += change_items(game, "defence", owner, sum(value for _, value in items), province)
    return items


def change_items(
    game: Monumental, number: Number, seat: int, value: int, subject: str
) -> list[tuple[Text, int]]:
    """Which of the seat's sources change the value, and by how much."""
    items = []
    for source, ability in game.powers(seat).changes.get(number, ()):
        before = value
        value = ability.change(game, seat, value, subject)
        if value != before:
            items.append((source.title, value - before))
    return items

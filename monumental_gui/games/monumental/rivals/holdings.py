"""What a seat has in one position and lacks in another, named for a list: "Meadow B1", "3 Gold"."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import OUTPOST
from monumental_gui.games.monumental.model.resources import RESOURCES

_MOST_NAMED = 4
_DOMINANCE = "dominance"
# By the category of the score.
_COUNTED: dict[str, Callable[[int], Text]] = {
    "provinces": lambda n: plural("{n} Province", "{n} Provinces", n),
    "knowledge": lambda n: plural("{n} Knowledge card", "{n} Knowledge cards", n),
    "wonders": lambda n: plural("{n} Wonder", "{n} Wonders", n),
    "policies": lambda n: plural("{n} Policy", "{n} Policies", n),
}


class Holding(NamedTuple):
    id: str
    words: Text
    # What several of its kind have in common, if they can be told by their number.
    kind: str = ""


def named(holdings: Iterable[Holding]) -> Text:
    """As a list. A long one says "3 Provinces" in place of their names."""
    # Dominance may bring a list of its own, which reads well only at the end.
    holdings = sorted(holdings, key=lambda holding: holding.kind == _DOMINANCE)
    counts = Counter(holding.kind for holding in holdings if holding.kind and len(holdings) > _MOST_NAMED)
    parts = [_COUNTED[kind](counts[kind]) if counts[kind] > 1 else words for _, words, kind in holdings]
    return listed(dict.fromkeys(parts))


def scoring_holdings(game: Monumental, other: Monumental, seat: int) -> Iterator[Holding]:
    """Those that are worth points, the weightiest first."""
    rules = game.rules
    player = game.state.players[seat]
    lacking = other.state.players[seat]
    for card in _more(_wonders(game, seat), _wonders(other, seat)):
        yield Holding(card, message("the Wonder {card}", card=rules.cards[card].title), "wonders")
    for card in _more(player.policies, lacking.policies):
        yield Holding(card, message("the Policy {card}", card=rules.cards[card].title), "policies")
    for tile in _more(player.provinces, lacking.provinces):
        yield Holding(tile, rules.board.tiles[tile].title, "provinces")
    for card in _more(_cards(game, seat, "knowledge"), _cards(other, seat, "knowledge")):
        yield Holding(card, message("the Knowledge {card}", card=rules.cards[card].title), "knowledge")
    before = {line.category: line for line in other.scores()[seat].lines}
    dominated = []
    for line in game.scores()[seat].lines:
        was = before.get(line.category)
        points = line.points - (was.points if was else 0)
        if points > 0 and line.category not in _COUNTED:
            words = plural(
                "{n} point for {category}", "{n} points for {category}", points, category=line.title
            )
            yield Holding(line.category, words)
        if line.bonus > (was.bonus if was else 0):
            dominated.append(line)
    if dominated:
        words = message("dominance in {categories}", categories=listed(line.title for line in dominated))
        yield Holding(f"dominance in {dominated[0].category}", words, _DOMINANCE)


def useful_holdings(game: Monumental, other: Monumental, seat: int) -> Iterator[Holding]:
    """Those that serve the turns to come."""
    rules = game.rules
    state = game.state
    player = state.players[seat]
    lacking = other.state.players[seat]
    if (site := player.construction) and site != lacking.construction and site not in lacking.built:
        yield Holding(site, message("the first stage of {card}", card=rules.cards[site].title))
    for card, copies in Counter(
        _more(_cards(game, seat, "building"), _cards(other, seat, "building"))
    ).items():
        # One that the other has archived is no gain.
        if card not in _more(lacking.archived, player.archived):
            title = rules.cards[card].title
            yield Holding(card, plural("the Building {card}", "{n} copies of {card}", copies, card=title))
    for tile in player.provinces:
        if OUTPOST in state.pieces[tile] and OUTPOST not in other.state.pieces.get(tile, ()):
            yield Holding(
                f"outpost {tile}", message("an Outpost in {tile}", tile=rules.board.tiles[tile].title)
            )
    if (tokens := len(player.market_tokens) - len(lacking.market_tokens)) > 0:
        yield Holding("market", plural("{n} Market token", "{n} Market tokens", tokens))
    if len(player.archived) > len(lacking.archived):
        yield Holding("archive", message("a thinner deck"))
    for resource, amount in player.stock.items():
        if resource not in rules.fleeting and (more := amount - lacking.stock[resource]) > 0:
            yield Holding(resource, RESOURCES[resource].amount(more))


def _more(these: tuple[str, ...], those: tuple[str, ...]) -> list[str]:
    return list((Counter(these) - Counter(those)).elements())


def _cards(game: Monumental, seat: int, type: str) -> tuple[CardId, ...]:
    """In an order that tells nothing of the deck's."""
    cards = (*game.state.players[seat].cards(), *game.cards_aside(seat))
    return tuple(sorted(card for card in cards if game.rules.cards[card].type == type))


def _wonders(game: Monumental, seat: int) -> tuple[CardId, ...]:
    state = game.state
    return tuple(
        card for tile, cards in state.wonders.items() if state.owners.get(tile) == seat for card in cards
    )

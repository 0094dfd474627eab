"""The historian turn."""

from collections import Counter
from typing import NamedTuple

from monumental_gui.games.antiquity.model.cards import CardId, MonumentId
from monumental_gui.games.antiquity.model.events import FameRose, HistoryWritten
from monumental_gui.games.antiquity.model.state import Antiquity, History


class Page(NamedTuple):
    owner: int
    monument: MonumentId
    card: CardId


def pages_for(game: Antiquity, seat: int) -> list[Page]:
    """The top card of every opponent's monument that is not in disrepair."""
    disrepair = game.rules.numbers.disrepair
    return [
        Page(owner, monument, stack[-1])
        for owner, player in enumerate(game.state.players)
        if owner != seat
        for monument in game.rules.monuments
        if len(stack := player.monuments.get(monument, ())) > disrepair
    ]


def has_history_to_write(game: Antiquity, seat: int) -> bool:
    """Whosever turn it is."""
    fewest = game.rules.numbers.fewest_pages
    return game.state.players[seat].historians > 0 and len(pages_for(game, seat)) >= fewest


def may_write_history(game: Antiquity, seat: int) -> bool:
    return game.state.turn == "open" and has_history_to_write(game, seat)


def write_history(game: Antiquity, seat: int) -> None:
    state, pages = game.state, pages_for(game, seat)
    for owner, monument, _ in pages:
        stacks = state.players[owner].monuments
        stacks[monument] = stacks[monument][:-1]
    owners = tuple(page.owner for page in pages)
    monuments = tuple(page.monument for page in pages)
    cards = tuple(page.card for page in pages)
    state.players[seat].historians -= 1
    state.histories += (History(seat, cards),)
    state.turn, state.actions_left = "historian", 0
    points = len(pages) * game.rules.numbers.points_per_page
    game.report(HistoryWritten(seat, monuments, cards, owners, points))
    for monument, mentions in Counter(monuments).items():
        before = state.fame.get(monument, 0)
        after = state.fame[monument] = min(before + mentions, game.rules.top_fame)
        if after > before:
            game.report(FameRose(monument, before, after))

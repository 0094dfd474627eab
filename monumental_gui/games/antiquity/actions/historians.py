"""The historian turn."""

from collections import Counter
from typing import NamedTuple

from monumental_gui.engine.words import Message, message, plural
from monumental_gui.games.antiquity.actions.timing import why_not_historian_turn
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId
from monumental_gui.games.antiquity.model.events import FameRose, HistoryWritten
from monumental_gui.games.antiquity.model.state import Antiquity, History


class HistoryPage(NamedTuple):
    owner: int
    monument: MonumentId
    card: CardId


def pages_for(game: Antiquity, seat: int) -> list[HistoryPage]:
    """The top card of every opponent's monument that is not in disrepair."""
    return [
        HistoryPage(owner, monument, stack[-1])
        for owner, player in enumerate(game.state.players)
        if owner != seat
        for monument in game.rules.monuments
        if (stack := player.monuments.get(monument)) and game.rules.pages_to_take(len(stack))
    ]


def why_no_history(game: Antiquity, seat: int) -> Message | None:
    """Whosever turn it is."""
    numbers = game.rules.numbers
    if not game.state.players[seat].historians:
        return message("You have no historian left.")
    if len(pages_for(game, seat)) >= numbers.fewest_pages:
        return None
    if numbers.fewest_pages == 1:
        return plural(
            "No opponent has a monument of at least {n} card.",
            "No opponent has a monument of at least {n} cards.",
            numbers.disrepair + 1,
        )
    return plural(
        "A history needs {n} page, and there are fewer to take.",
        "A history needs {n} pages, and there are fewer to take.",
        numbers.fewest_pages,
    )


def why_not_write_history(game: Antiquity, seat: int) -> Message | None:
    return why_not_historian_turn(game) or why_no_history(game, seat)


def write_history(game: Antiquity, seat: int) -> None:
    state = game.state
    pages = pages_for(game, seat)
    for owner, monument, _ in pages:
        stacks = state.players[owner].monuments
        stacks[monument] = stacks[monument][:-1]
    owners = tuple(page.owner for page in pages)
    monuments = tuple(page.monument for page in pages)
    cards = tuple(page.card for page in pages)
    state.players[seat].historians -= 1
    state.histories += (History(seat, cards),)
    state.turn = "historian"
    state.actions_left = 0
    points = game.rules.points_for_pages(len(pages))
    game.report(HistoryWritten(seat, monuments, cards, owners, points))
    for monument, mentions in Counter(monuments).items():
        before = state.fame.get(monument, 0)
        after = game.rules.fame_after(before, mentions)
        state.fame[monument] = after
        if after > before:
            game.report(FameRose(monument, before, after))

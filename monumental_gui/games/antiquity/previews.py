"""What a move would bring, and to whom, before the player commits to it. Public knowledge only."""

from msgspec import Struct

from monumental_gui.engine import Event
from monumental_gui.games.antiquity.actions.drawing import draws_to_spare, turns_allowed
from monumental_gui.games.antiquity.actions.historians import (
    HistoryPage,
    pages_for,
    why_no_history,
    write_history,
)
from monumental_gui.games.antiquity.actions.symbols import scoring_cards, symbol_points
from monumental_gui.games.antiquity.actions.timing import actions_to_buy
from monumental_gui.games.antiquity.model.cards import CardId, Symbol
from monumental_gui.games.antiquity.model.events import FameRose, HistoryWritten
from monumental_gui.games.antiquity.model.state import Antiquity
from monumental_gui.games.antiquity.scoring import ranked_histories


class ScorePreview(Struct, frozen=True):
    """`cards` are those that count, in the seat's monuments."""

    cards: tuple[CardId, ...]
    points: int


class HistoryPreview(Struct, frozen=True):
    pages: tuple[HistoryPage, ...]
    # Earned at once.
    points: int
    # Among the histories so far, from 1, and what that rank pays if it is kept. 0 without pages.
    rank: int
    award: int
    fame: tuple[FameRose, ...]
    # By seat: the change in the value of its monuments, and in its whole final score.
    monument_gains: tuple[int, ...]
    total_gains: tuple[int, ...]


def preview_score(game: Antiquity, seat: int, symbol: Symbol) -> ScorePreview:
    cards = game.rules.in_order(scoring_cards(game, seat, symbol))
    return ScorePreview(cards, symbol_points(game, seat, symbol))


def preview_history(game: Antiquity, seat: int) -> HistoryPreview | None:
    """None if the seat has no historian, or too little to write about. It need not be the seat's turn."""
    if why_no_history(game, seat):
        return None
    pages = pages_for(game, seat)
    events: list[Event] = []
    after = game.clone()
    after.on_event = events.append
    write_history(after, seat)
    written = after.state.histories[-1]
    ranked = next((ranked for ranked in ranked_histories(after) if ranked.history == written), None)
    changes = list(zip(game.scores(), after.scores(), strict=True))
    return HistoryPreview(
        pages=tuple(pages),
        points=next(event.points for event in events if isinstance(event, HistoryWritten)),
        rank=ranked.rank if ranked else 0,
        award=ranked.points if ranked else 0,
        fame=tuple(event for event in events if isinstance(event, FameRose)),
        monument_gains=tuple(
            now.points - then.points
            for old, new in changes
            for then, now in zip(old.lines, new.lines, strict=True)
            if now.category == "monuments"
        ),
        total_gains=tuple(new.total - old.total for old, new in changes),
    )


def turns_assured(game: Antiquity, seat: int) -> int:
    """The turns that a seat will get however fast all draw, counting the current one while it is open."""
    state = game.state
    fastest = game.rules.numbers.actions + game.rules.numbers.extra_actions
    spare = draws_to_spare(game) - state.actions_left - actions_to_buy(game)
    turns = range(state.active + 1, state.active + 2 + spare // fastest) if spare >= 0 else ()
    later = [turn % len(state.players) for turn in turns].count(seat)
    if (allowed := turns_allowed(game, seat)) is not None:
        later = min(later, allowed)
    return later + (seat == state.active and state.turn == "open")


def historians_at_risk(game: Antiquity, seat: int) -> bool:
    """Time for a warning: the seat has at most one assured turn more than it has historians to spend."""
    left = game.state.players[seat].historians
    return game.rules.penalty_for(left) > 0 and turns_assured(game, seat) <= left + 1

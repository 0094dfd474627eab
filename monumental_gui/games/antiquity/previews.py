"""What a move would bring, and to whom, before the player commits to it. Public knowledge only."""

from msgspec import Struct

from monumental_gui.engine import Event
from monumental_gui.games.antiquity.actions.historians import (
    Page,
    has_history_to_write,
    pages_for,
    write_history,
)
from monumental_gui.games.antiquity.actions.symbols import symbol_points
from monumental_gui.games.antiquity.model.cards import CardId, Symbol
from monumental_gui.games.antiquity.model.events import FameRose
from monumental_gui.games.antiquity.model.state import Antiquity
from monumental_gui.games.antiquity.scoring import ranked_histories


class ScorePreview(Struct, frozen=True):
    """`cards` are those that count, in the seat's monuments."""

    cards: tuple[CardId, ...]
    points: int


class HistoryPreview(Struct, frozen=True):
    pages: tuple[Page, ...]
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
    built = (card for stack in game.state.players[seat].monuments.values() for card in stack)
    cards = game.rules.in_order(card for card in built if game.rules.cards[card].symbol == symbol)
    return ScorePreview(cards, symbol_points(game, seat, symbol))


def preview_history(game: Antiquity, seat: int) -> HistoryPreview | None:
    """None if the seat has no historian, or too little to write about. It need not be the seat's turn."""
    if not has_history_to_write(game, seat):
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
        points=len(pages) * game.rules.numbers.points_per_page,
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
    state, numbers = game.state, game.rules.numbers
    fastest = numbers.actions + numbers.extra_actions
    spare = len(state.deck) + len(state.face_up) - numbers.face_up
    if state.turn != "historian":
        spare -= state.actions_left + numbers.extra_actions - state.actions_bought
    later = range(state.active + 1, state.active + 2 + spare // fastest) if spare >= 0 else ()
    now = seat == state.active and state.turn == "open"
    return now + sum(turn % len(state.players) == seat for turn in later)


def historians_at_risk(game: Antiquity, seat: int) -> bool:
    """Time for a warning: the seat has at most one assured turn more than it has historians to spend."""
    left = game.state.players[seat].historians
    return bool(left and game.rules.historian_penalty) and turns_assured(game, seat) <= left + 1

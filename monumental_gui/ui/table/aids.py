"""Help that a player may take in a match, and the question beforehand if it has a price."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from monumental_gui.match import Match
from monumental_gui.progress.earning import why_match_earns_nothing
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.table.seats import people
from monumental_gui.ui.table.session import Session


def play_on(parent: QWidget, session: Session, at: int, play: Callable[[Match], object]) -> None:
    """From a moment of a replay, in a copy. Asks first, if that would show what the match still hides."""
    match = session.match

    def play_copy() -> None:
        if match.game.decision is not None:
            match.note_copied()
            session.moved.emit()
        play(match.branch(at))

    if match.game.decision is None or match.free_rewind:
        play_copy()
        return
    question = tr(
        "This begins a copy of the game with free rewind, which can show what is still hidden here. "
        "This game stays under Saved games, but a win in it no longer counts in the records. A loss does."
    )
    if _would_earn(match):
        question += "\n\n" + tr("Neither game will earn stars, a day of the streak or a rung of the ladder.")
    tell(parent, tr("Play on from here?"), question, {tr("Play a copy"): play_copy})


def hand_over(parent: QWidget, session: Session, seat: int, kind: str) -> None:
    """Asks first, if the match would have earned progress."""
    if kind == session.match.controllers[seat]:
        return
    hand = partial(session.hand_over, seat, kind)
    if not _would_earn(session.match):
        hand()
        return
    question = tr(
        "Once a seat has been handed over, this game earns no stars, no day of the streak "
        "and no rung of the ladder, even if you take the seat back."
    )
    tell(parent, tr("Hand over the seat?"), question, {tr("Hand it over"): hand})


def _would_earn(match: Match) -> bool:
    return bool(people(match)) and not why_match_earns_nothing(match)

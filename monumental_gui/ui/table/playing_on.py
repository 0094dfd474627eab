"""Playing on from a moment of a replay, in a copy of the match."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from monumental_gui.match import Match
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.table.session import Session


def play_on(parent: QWidget, session: Session, at: int, play: Callable[[Match], object]) -> None:
    """Asks first, if the copy would show what the match still hides."""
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
    tell(parent, tr("Play on from here?"), question, {tr("Play a copy"): play_copy})

"""Leaving the game as it is, for a replay or to watch the others' turns again, and coming back."""

from copy import copy
from typing import Any

from PySide6.QtCore import QObject, Signal

from monumental_gui.ui.kit import LogRow, Stage
from monumental_gui.ui.table.aids import play_on
from monumental_gui.ui.table.chronicle import ChronicleRow
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.recap import Recap
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.screen_state import ScreenState
from monumental_gui.ui.table.session import Session


class LookingBack(QObject):
    began = Signal()  # Whatever lies over the table is about the present, and has to go.
    jumped = Signal()  # The replay is at another moment.
    replay_left = Signal()
    review_wanted = Signal()
    match_wanted = Signal(object)

    def __init__(
        self, stage: Stage, state: ScreenState, session: Session, table: GameTable[Any], recap: Recap
    ) -> None:
        super().__init__(stage)
        self._stage = stage
        self._state = state
        self._session = session
        self._table = table
        self._recap = recap
        self._replay_before_review: Replay | None = None
        table.log_view.line_clicked.connect(self._replay_line)
        table.recap.watch_wanted.connect(self._watch_all)
        table.recap.line_picked.connect(self._watch_from)

    def open_replay(self, at: int = 0) -> None:
        self._begin_replay().go_to(at)
        self.jumped.emit()

    def replay_entry(self, entry: int) -> None:
        self._begin_replay().go_to_entry(entry)
        self.jumped.emit()

    def leave_replay(self) -> None:
        if self._state.in_review:
            self.review_wanted.emit()
        else:
            self._state.replay = None
            self.replay_left.emit()

    def begin_review(self) -> None:
        self._state.in_review = True
        self._replay_before_review = copy(self._state.replay)

    def end_review(self) -> None:
        self._state.in_review = False
        self._state.replay = self._replay_before_review
        self.jumped.emit()

    def play_on(self) -> None:
        if replay := self._state.replay:
            play_on(self._stage, self._session, replay.at, self.match_wanted.emit)

    def _replay_line(self, row: ChronicleRow) -> None:
        self._stage.focus(None)  # The arrow keys now move through the replay.
        self.replay_entry(row.entry)

    def _begin_replay(self) -> Replay:
        """Play waits meanwhile."""
        session = self._session
        session.pause()
        self.began.emit()
        self._state.replay = self._state.replay or Replay(session.match, self._table, session.sole_viewer)
        return self._state.replay

    def _watch_all(self) -> None:
        self._watch(self._recap.entries)

    def _watch_from(self, line: LogRow) -> None:
        self._watch(self._recap.entries_from(line, self._state.moment))

    def _watch(self, entries: range) -> None:
        self.began.emit()
        self._stage.focus(None)  # Enter and Space now step on.
        self._state.inspected = None
        self._session.watch_again(entries, self._state.moment.viewer)

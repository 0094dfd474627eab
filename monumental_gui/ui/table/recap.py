"""What has happened while a seat was waiting for its turn."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from monumental_gui.engine import TurnStarted
from monumental_gui.match import LogEntry
from monumental_gui.ui.kit import LogRow, tr
from monumental_gui.ui.table.chronicle import log_row
from monumental_gui.ui.table.contract import GameTable, Moment
from monumental_gui.ui.table.session import Session


def absence(log: Sequence[LogEntry], seat: int) -> range:
    """The entries from the move that ended the seat's last turn until its present turn, or until now."""
    end = len(log)
    first: int | None = None
    for at in range(len(log) - 1, -1, -1):
        if not isinstance(event := log[at].event, TurnStarted):
            continue
        if event.seat != seat:
            first = at
        elif first is None and end == len(log):
            end = at
        else:
            return range(0) if first is None else range(_start_of_move(log, first, at + 1), end)
    return range(0) if first is None else range(first, end)


def _start_of_move(log: Sequence[LogEntry], entry: int, earliest: int) -> int:
    while entry > earliest and log[entry - 1].decision == log[entry].decision:
        entry -= 1
    return entry


class Recap:
    """Keeps a table's `recap` up to date. It is worded anew only when there is something else to sum up."""

    def __init__(self, table: GameTable[Any], session: Session) -> None:
        self.entries = range(0)
        self._table = table
        self._session = session
        self._summed_up: object = None

    def follow(self, log: Sequence[LogEntry], moment: Moment[Any], *, in_replay: bool) -> None:
        watchable = (moment.live or self._session.over) and not in_replay
        # While the others are seen to play, the bar tells the same.
        due = watchable or (moment.game.state.active == moment.viewer and not self._session.playing_back)
        self.entries = absence(log, moment.viewer) if due else range(0)
        self._table.recap.offer_to_watch(offered=watchable and bool(self.entries))
        subject = (due, self.entries, moment.viewer, tuple(moment.seats))
        if subject == self._summed_up:
            return
        self._summed_up = subject
        news = self._table.news([log[at].event for at in self.entries], moment)
        by_weight = sorted(news, key=lambda one: -one.weight)
        rows = [log_row(one.line, moment.seats, at, "recap") for at, one in enumerate(by_weight)]
        self._table.recap.tell(rows, self._why_none(due))
        self._table.mark_news({key: row.colour for row in reversed(rows) for key in row.mentions})

    def entries_from(self, line: LogRow, moment: Moment[Any]) -> range:
        """From just before the line's first deed, which is the first entry that it cannot be told without."""
        entries = self.entries

        def is_missed(start: int) -> bool:
            news = self._table.news(moment.events[start : entries.stop], moment)
            return all(str(one.line.text) != line.name for one in news)

        deed = bisect_left(entries, True, key=is_missed) - 1
        return entries[max(0, deed - 1) :]

    def _why_none(self, due: bool) -> str:
        if not due:
            return tr("It will be summed up when your turn comes.")
        return tr("Nothing of note has happened.") if self.entries else tr("Nobody else has played yet.")

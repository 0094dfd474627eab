"""The log's model. It words only the events that are new, however long the game."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QModelIndex

from monumental_gui.engine import TurnStarted
from monumental_gui.match import LogEntry
from monumental_gui.ui.kit import LogRow, RowModel, theme, tr
from monumental_gui.ui.table.contract import GameTable, LogLine, SeatLook


class ChronicleRow(LogRow, frozen=True):
    # The event's place in the log.
    entry: int = 0


def log_row(line: LogLine, seats: Sequence[SeatLook], entry: int, kind: str = "log") -> ChronicleRow:
    look = None if line.seat is None else seats[line.seat]
    glyph, colour = (look.glyph, look.colour) if look else ("", theme.RAISED)
    text = str(line.text)  # Once, since the lines in view are measured and drawn after every move.
    return ChronicleRow((kind, entry), text, line.glyph or glyph, colour, line.mentions, line.divider, entry)


class Chronicle(RowModel[Any]):
    def __init__(self) -> None:
        super().__init__()
        self._events_read = 0

    @property
    def latest(self) -> ChronicleRow | None:
        """The last line of the turn under way."""
        return self._rows[-1] if self._rows and not self._rows[-1].divider else None

    def tell(self, log: Sequence[LogEntry], table: GameTable[Any], seats: Sequence[SeatLook]) -> None:
        """`log` is a longer or a shorter run of the same events as last time."""
        if len(log) == self._events_read:
            return
        kept = bisect_left(self._rows, len(log), key=lambda row: row.entry)
        if kept < len(self._rows):
            self.beginRemoveRows(QModelIndex(), kept, len(self._rows) - 1)
            del self._rows[kept:]
            self.endRemoveRows()
        fresh = (_row(log[entry], entry, table, seats) for entry in range(self._events_read, len(log)))
        if rows := [row for row in fresh if row]:
            self.beginInsertRows(QModelIndex(), kept, kept + len(rows) - 1)
            self._rows += rows
            self.endInsertRows()
        self._events_read = len(log)


def _row(logged: LogEntry, entry: int, table: GameTable[Any], seats: Sequence[SeatLook]) -> LogRow | None:
    event = logged.event
    if isinstance(event, TurnStarted):
        look = seats[event.seat]
        text = tr("{name}, round {round}").format(name=look.name, round=event.round)
        return ChronicleRow(("log", entry), text, look.glyph, look.colour, divider=True, entry=entry)
    line = table.line(event, seats)
    return log_row(line, seats, entry) if line else None

"""Who holds each lead, and when one changes hands."""

from collections.abc import Sequence
from typing import NamedTuple

from monumental_gui.engine import Score
from monumental_gui.ui.table.scoreboard import Column
from monumental_gui.ui.table.scores.sums import line_of


class Lead(NamedTuple):
    """In one race, or with no column on points."""

    seat: int
    column: Column | None


def ahead(scores: Sequence[Score]) -> list[int]:
    """The seats with the most points; none while all are level."""
    totals = [score.total for score in scores]
    best = max(totals)
    return [seat for seat, total in enumerate(totals) if total == best > min(totals)]


class Leads:
    """A lead stays in its holder's hands through a tie, so that drawing level and away again is no news."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self._columns = columns
        self._holders: dict[Column | None, int] = {}

    def follow(self, scores: Sequence[Score]) -> list[Lead]:
        """The leads that have changed hands since the scores before."""
        leaders: dict[Column | None, list[int]] = {
            column: [seat for seat, score in enumerate(scores) if line_of(score, column.category).bonus]
            for column in self._columns
        }
        leaders[None] = ahead(scores)
        taken = []
        for column, seats in leaders.items():
            if len(seats) == 1 and self._holders.get(column) != seats[0]:
                self._holders[column] = seats[0]
                taken.append(Lead(seats[0], column))
            elif seats and self._holders.get(column) not in seats:
                self._holders.pop(column, None)
        return taken

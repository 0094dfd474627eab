"""The days of the daily game: results and streaks.

A result belongs to its game's date, whenever it was played. So no clock can take one away.
"""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from monumental_gui.challenges.daily import day_of
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.records.results import FirstTry, Result
from monumental_gui.progress.earning import earns


class Day(NamedTuple):
    first_try: FirstTry | None = None
    # The player's seat at the end of that try.
    result: Result | None = None
    # Whether that try is over, and had no help.
    counts: bool = False
    best_practice: int | None = None

    @property
    def is_unfinished(self) -> bool:
        return self.first_try is not None and self.result is None


class Calendar:
    def __init__(self, days: dict[date, Day]) -> None:
        self.days = days
        counted = sorted(day.toordinal() for day in days if days[day].counts)
        self._runs = list(_runs(counted))

    def __getitem__(self, day: date) -> Day:
        return self.days.get(day, Day())

    def is_open(self, day: date, today: date) -> bool:
        """A day that was missed can be made up, and one that was begun stays, whatever the clock says."""
        return day <= today or day in self.days

    def streak(self, today: date) -> int:
        """The days in a row that reach today or yesterday, or else the next ones, if the clock is behind."""
        return next((len(run) for run in self._runs if run.stop >= today.toordinal()), 0)

    @property
    def longest_streak(self) -> int:
        return max(map(len, self._runs), default=0)


def calendar_of(progress: Progress) -> Calendar:
    """Raises `SaveError`."""
    days = {day: Day(one) for id, one in progress.first_tries().items() if (day := day_of(id))}
    for game in progress.games():
        player = game[0]
        if not player.challenge or (day := day_of(player.challenge)) is None:
            continue
        known = days.get(day, Day())
        if known.first_try and known.first_try.id == player.id:
            days[day] = known._replace(result=player, counts=earns(game))
        elif earns(game):
            days[day] = known._replace(best_practice=max(player.total, known.best_practice or 0))
    return Calendar(days)


def days_above_expert(calendar: Calendar, progress: Progress) -> set[date]:
    """Those on which the first try outscored the expert on the same deal. Raises `SaveError`."""
    above = set()
    for score in progress.expert_scores():
        if when := day_of(score.challenge):
            first, result, counts, _ = calendar[when]
            if first and result and counts and first.deal in ("", score.deal) and result.total > score.total:
                above.add(when)
    return above


def _runs(ordinals: list[int]) -> Iterator[range]:
    for _, group in groupby(enumerate(ordinals), lambda pair: pair[1] - pair[0]):
        run = [ordinal for _, ordinal in group]
        yield range(run[0], run[-1] + 1)

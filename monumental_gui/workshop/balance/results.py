"""What the quick games with one draft add up to."""

from collections import defaultdict

from monumental_gui.simulation.census import Census, Uptake, count_uptake
from monumental_gui.workshop.balance.games import Report, plan_of
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key


class Results:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.plan = plan_of(draft)
        self.with_pack = Census()
        # Empty unless the games are also played without the pack.
        self.without_pack = Census()
        self.uptakes: defaultdict[Key, Uptake] = defaultdict(Uptake)

    @property
    def games(self) -> int:
        return len(self.with_pack.seeds)

    @property
    def even_share(self) -> float:
        """Of the wins. Known after the first game."""
        return 1 / len(self.with_pack.seats)

    def add(self, report: Report) -> None:
        self.with_pack.add(report.outcome)
        if report.ours:
            self.without_pack.add(report.ours)
        seats = report.outcome.seats
        seen = {one: Key(one.section, one.id) for one in report.sightings}
        offered = {key for one, key in seen.items() if not one.is_given}
        taken = [{key for one, key in seen.items() if one.taker == seat} for seat in range(len(seats))]
        count_uptake(self.uptakes, seats, offered, taken)

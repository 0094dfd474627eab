"""The way through the campaign. Every challenge is open from the start: it only suggests the next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from monumental_gui import challenges
from monumental_gui.engine.challenge import STARS
from monumental_gui.match import Listing, Match
from monumental_gui.match.records.results import Finished
from monumental_gui.progress.earning import best_stars


class Journey(NamedTuple):
    stops: Sequence[challenges.Listing]
    # The best, by id.
    stars: dict[str, int]
    # The id of the stop that was finished last, with a star or without. Empty before the first.
    latest: str

    def stars_at(self, stop: challenges.Listing) -> int:
        return self.stars.get(stop.id, 0)

    def tally(self, stops: Sequence[challenges.Listing]) -> tuple[int, int]:
        """The stars won at these, and how many there are to win."""
        return sum(map(self.stars_at, stops)), STARS * len(stops)

    @property
    def next_stop(self) -> challenges.Listing | None:
        """It lies ahead of the latest, so that a stop which was passed over holds nobody back."""
        return self.next_among(self._round_from(self.latest))

    def next_after(self, id: str) -> challenges.Listing | None:
        return self.next_among([stop for stop in self._round_from(id) if stop.id != id])

    def next_among(self, stops: Sequence[challenges.Listing]) -> challenges.Listing | None:
        """The first without a star, or else the first that lacks one. None once all are mastered."""
        unmastered = [stop for stop in stops if self.stars_at(stop) < STARS]
        return min(unmastered, key=lambda stop: self.stars_at(stop) > 0, default=None)

    def _round_from(self, id: str) -> list[challenges.Listing]:
        start = next((at for at, stop in enumerate(self.stops) if stop.id == id), 0)
        return [*self.stops[start:], *self.stops[:start]]


def journey_of(games: Sequence[Finished]) -> Journey:
    """`games` come the latest first."""
    stops = challenges.campaign()
    ids = {stop.id for stop in stops}
    latest = next((game[0].challenge for game in games if game[0].challenge in ids), "")
    return Journey(stops, best_stars(games), latest)


def start_of(stop: str) -> Match:
    return Match(challenges.find(stop).start())


def tries_under_way(recent: Iterable[Listing]) -> dict[str, Listing]:
    """By challenge: its latest try, if that is unfinished. A copy is no try."""
    latest: dict[str, Listing] = {}
    for listing in recent:
        if listing.heading.challenge_id and not listing.match.is_copy:
            latest.setdefault(listing.heading.challenge_id, listing)
    return {id: listing for id, listing in latest.items() if not listing.summary.over}

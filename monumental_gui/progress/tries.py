"""Which match is the first try at a daily game, and whether it has kept to one line of play."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui.challenges.daily import day_of
from monumental_gui.engine.words import Text, message
from monumental_gui.match import Library, Listing, Match, SaveError
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.records.results import ExpertScore, FirstTry
from monumental_gui.progress.days import calendar_of
from monumental_gui.progress.earning import why_match_earns_nothing
from monumental_gui.progress.expert import deal_of, expert_score


class Standing(NamedTuple):
    """Of a match of the daily game."""

    day: date
    counts: bool
    # A sentence on whether it counts.
    note: Text
    # None until it has been worked out.
    expert: ExpertScore | None
    streak: int


def standing_of(progress: Progress, match: Match, today: date) -> Standing | None:
    """None for any other match. Raises `SaveError`."""
    id = _challenge_of(match)
    if (day := day_of(id)) is None:
        return None
    calendar = calendar_of(progress)
    first = calendar[day].first_try
    if first and first.id != match.id:
        why_not: Text = message("This is practice: only your first try counts.")
    else:
        why_not = why_match_earns_nothing(match)
    note = why_not or message("This is your first try, and it counts.")
    expert = expert_score(progress, id, deal_of(match.game))
    return Standing(day, not why_not, note, expert, calendar.streak(today))


class Try:
    """Follows a match of the daily game, so that no earlier save of it can give a second first try."""

    def __init__(self, progress: Progress, match: Match) -> None:
        self._progress = progress
        self._match = match
        self._reached = FirstTry(_challenge_of(match), match.id, deal_of(match.game))

    @property
    def is_practice(self) -> bool:
        first = self._first()
        return first is not None and first.id != self._match.id

    @property
    def is_behind(self) -> bool:
        """Whether the first try has got further than this save of it."""
        mark = self._mark()
        return mark is not None and self._match.decisions < mark.decisions

    @property
    def has_strayed(self) -> bool:
        """Whether such a save has been played on otherwise than the first try was."""
        match = self._match
        if (mark := self._mark()) is None:
            return False
        if match.decisions < mark.decisions:
            return match.game.decision is None
        then = match.at(mark.decisions)
        # A turn that no longer replays cannot be compared.
        return then.state.decisions == mark.decisions and then.digest() != mark.digest

    def note_move(self) -> None:
        match = self._match
        if match.decisions == match.first_decision:
            return
        self._progress.note_try(replace(self._reached, decisions=0, digest=""))
        if not match.can_undo:
            self._reached = replace(self._reached, decisions=match.decisions, digest=match.game.digest())

    def note_saved(self) -> None:
        """The try must from now on pass through the last position that could not be taken back."""
        if self._reached.digest:
            self._progress.note_try(self._reached)

    def _first(self) -> FirstTry | None:
        # Records that cannot be read stop nobody from playing.
        with suppress(SaveError):
            return self._progress.first_tries().get(self._reached.challenge)
        return None

    def _mark(self) -> FirstTry | None:
        """None unless this is the first try, and its result is still open."""
        first = self._first()
        with suppress(SaveError):
            if first and first.digest and first.id == self._match.id and not self._progress.has(first.id):
                return first
        return None


def to_resume(library: Library, id: str, first: FirstTry | None) -> Listing | None:
    """The unfinished save of a daily game: the first try at its furthest, or else the latest other."""
    recent = [one for one in library.recent() if one.heading.challenge_id == id]
    ended = {one.match.id for one in recent if one.summary.over}
    with suppress(SaveError):
        ended |= {one.match.id for one in recent if library.progress.has(one.match.id)}
    unfinished = [one for one in recent if one.match.id not in ended]
    lines = [one for one in unfinished if first and one.match.id == first.id]
    others = (one for one in unfinished if not one.match.is_copy)
    return max(lines, key=lambda one: one.summary.decisions, default=None) or next(others, None)


def _challenge_of(match: Match) -> str:
    challenge = match.game.setup.challenge
    return challenge.id if challenge else ""

"""Which match is the first try at a daily game, and whether it has kept to one line of play."""

from datetime import date
from typing import NamedTuple

from monumental_gui.challenges.daily import day_of
from monumental_gui.engine.words import Text, message
from monumental_gui.match import Library, Listing, Match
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


def begin_try(progress: Progress, match: Match) -> None:
    """At its first move. It is the first try unless there has been another."""
    progress.note_try(FirstTry(_challenge_of(match), match.id, deal_of(match.game)))


def mark_position(progress: Progress, match: Match) -> None:
    """Call only while the match is safely saved, since the try must pass through here from now on."""
    if match.decisions > match.first_decision and not match.can_undo:
        game = match.game
        progress.note_try(
            FirstTry(_challenge_of(match), match.id, deal_of(game), match.decisions, game.digest())
        )


def is_behind(progress: Progress, match: Match) -> bool:
    """Whether it is an earlier save of a first try that is still to be finished. Raises `SaveError`."""
    first = _unfinished_try(progress, match)
    return first is not None and match.decisions < first.decisions


def has_strayed(progress: Progress, match: Match) -> bool:
    """Whether such a save has been played on otherwise than the try was. Raises `SaveError`."""
    first = _unfinished_try(progress, match)
    if first is None or not first.digest:
        return False
    if match.decisions < first.decisions:
        return match.game.decision is None
    then = match.at(first.decisions)
    # A turn that no longer replays cannot be compared.
    return then.state.decisions == first.decisions and then.digest() != first.digest


def to_resume(library: Library, id: str, first: FirstTry | None) -> Listing | None:
    """The unfinished save of a daily game: the first try at its furthest, or else the latest other."""
    recent = [one for one in library.recent() if one.heading.challenge_id == id]
    ended = {one.match.id for one in recent if one.summary.over}
    unfinished = [
        one for one in recent if one.match.id not in ended and not library.progress.has(one.match.id)
    ]
    lines = [one for one in unfinished if first and one.match.id == first.id]
    others = (one for one in unfinished if not one.match.is_copy)
    return max(lines, key=lambda one: one.summary.decisions, default=None) or next(others, None)


def _unfinished_try(progress: Progress, match: Match) -> FirstTry | None:
    first = progress.first_tries().get(_challenge_of(match))
    return first if first and first.id == match.id and not progress.has(match.id) else None


def _challenge_of(match: Match) -> str:
    challenge = match.game.setup.challenge
    return challenge.id if challenge else ""

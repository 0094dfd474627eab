"""What a finished game means for the player's progress, and what to play next."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from monumental_gui.engine import AnyGame, Challenge
from monumental_gui.engine.goals import stars_of
from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.match import Match, SaveError
from monumental_gui.match.records.progress import Progress
from monumental_gui.progress.earning import best_stars, why_match_earns_nothing
from monumental_gui.progress.journey import journey_of, start_of
from monumental_gui.progress.ladder import next_step
from monumental_gui.progress.tries import Standing, standing_of
from monumental_gui.ui.table.goals.stars import played_for_stars
from monumental_gui.ui.table.scoreboard import Fact
from monumental_gui.ui.table.seats import people


class Step(NamedTuple):
    label: Text
    match: Callable[[], Match]


class Outlook(NamedTuple):
    news: Sequence[Fact] = ()
    step: Step | None = None


def outlook_of(progress: Progress, match: Match) -> Outlook:
    try:
        if challenge := played_for_stars(match.game):
            return _on_the_journey(progress, match, challenge)
        if standing := standing_of(progress, match, date.today()):
            return _on_the_ladder(progress, match, _of_the_day(match.game, standing))
        return _on_the_ladder(progress, match, _if_nothing_is_earned(match))
    except SaveError:
        # The recorder has told of that, and the result waits.
        return Outlook()


def why_practice(progress: Progress, match: Match) -> Text:
    """Of a daily game that does not count. Empty for any other."""
    with suppress(SaveError):
        if (standing := standing_of(progress, match, date.today())) and not standing.counts:
            return standing.note
    return ""


def _if_nothing_is_earned(match: Match) -> Iterator[Fact]:
    if why := why_match_earns_nothing(match):
        yield Fact("mdi6.information", why)


def _on_the_journey(progress: Progress, match: Match, challenge: Challenge) -> Outlook:
    news = list(_if_nothing_is_earned(match))
    if challenge.is_own:
        return Outlook(news)
    games = progress.games()
    journey = journey_of(games)
    if not news and any(game[0].id == match.id for game in games):
        before = best_stars(game for game in games if game[0].id != match.id).get(challenge.id, 0)
        won, most = journey.tally(journey.stops)
        total = plural(
            "Your journey has {n} star of {all}.", "Your journey has {n} stars of {all}.", won, all=most
        )
        news.append(Fact("mdi6.map-marker-path", paragraph([_against(before, stars_of(match.game)), total])))
    stop = journey.next_after(challenge.id)
    return Outlook(
        news, stop and Step(message("Next: {title}", title=stop.title), partial(start_of, stop.id))
    )


def _against(best: int, stars: int) -> Text:
    if stars < best:
        return plural("Your best here stays {n} star.", "Your best here stays {n} stars.", best)
    return message("A new best!") if stars > best > 0 else ""


def _on_the_ladder(progress: Progress, match: Match, first: Iterator[Fact]) -> Outlook:
    persons = len(people(match))
    if not persons:
        return Outlook()
    step = next_step(progress, match)
    advice = Fact("mdi6.trophy" if step.has_climbed else "mdi6.stairs-up", step.advice)
    if persons > 1:
        # The ladder's games are for one, and these players have each other.
        return Outlook([*first, advice] if step.has_climbed else [*first])
    return Outlook([*first, advice], Step(step.label, step.match) if step.setup else None)


def _of_the_day(game: AnyGame, standing: Standing) -> Iterator[Fact]:
    assert game.setup.challenge
    yield Fact(
        "mdi6.scale-balance", _beside_the_expert(game.scores()[game.setup.challenge.seat].total, standing)
    )
    stars = plural("You have earned {n} star.", "You have earned {n} stars.", stars_of(game))
    streak = plural("Your streak is {n} day.", "Your streak is {n} days.", standing.streak)
    if standing.counts:
        yield Fact("mdi6.fire", paragraph([stars, streak if standing.streak else ""]))
    else:
        yield Fact("mdi6.information", standing.note)


def _beside_the_expert(own: int, standing: Standing) -> Text:
    if standing.expert is None:
        return message("You scored {own}. The expert has yet to finish this deal.", own=own)
    expert = standing.expert.total
    if own > expert:
        return message("You scored {own}, and beat the expert's {expert}!", own=own, expert=expert)
    if own == expert:
        return message("You scored {own}, just as the expert did.", own=own)
    return message("You scored {own}, and the expert {expert}.", own=own, expert=expert)

"""How a game stands against its challenge's goals, and when that ends it. All is read off the state."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from monumental_gui.engine.challenge import STARS, Challenge, Goal
from monumental_gui.engine.game import AnyGame
from monumental_gui.engine.measures import ROUNDS, Measure
from monumental_gui.engine.words import Message, Text, content_text, message, plural


class Reading(NamedTuple):
    """A goal in numbers."""

    goal: Goal
    measure: Measure
    value: int

    @property
    def target(self) -> int:
        return len(self.goal.subjects) or self.goal.number

    @property
    def is_met(self) -> bool:
        return self.value <= self.target if self.measure.is_ceiling else self.value >= self.target

    @property
    def is_broken(self) -> bool:
        return self.measure.never_recovers and not self.is_met

    @property
    def missing(self) -> int:
        return 0 if self.is_met else abs(self.target - self.value)


class GoalProgress(NamedTuple):
    # "Complete 3 Wonders", and "2 of 3".
    text: Text
    figure: Text
    value: int
    target: int
    # How full to show a bar, from 0 to 1.
    share: float
    is_met: bool
    # It can no longer be met.
    is_lost: bool
    # The ids of the tiles or cards that it names.
    subjects: tuple[str, ...]


class Progress(NamedTuple):
    # What the player would earn if the game ended now, and the most that is still possible.
    stars: int
    within_reach: int
    # By star.
    goals: tuple[tuple[GoalProgress, ...], ...]
    # Its time, what is forbidden, and its notes, as sentences.
    limits: tuple[Text, ...]
    # Counting the one in progress. None without a last round.
    rounds_left: int | None
    # How it went. Empty until it is over.
    verdict: Text


def read(game: AnyGame, seat: int, goal: Goal) -> Reading:
    measure = game.rules.measures[goal.measure]
    return Reading(goal, measure, measure.value(game, seat, goal))


def readings(game: AnyGame, challenge: Challenge) -> list[list[Reading]]:
    """By star."""
    return [[read(game, challenge.seat, goal) for goal in star] for star in challenge.stars]


def stars_of(game: AnyGame) -> int:
    """What the player would earn if the game ended now; 0 without a challenge."""
    challenge = game.rules.setup.challenge
    return _earned(readings(game, challenge)) if challenge else 0


def progress_of(game: AnyGame) -> Progress | None:
    """None without a challenge."""
    if (challenge := game.rules.setup.challenge) is None:
        return None
    stars = readings(game, challenge)
    is_over = game.state.is_concluded is True
    last_round = challenge.last_round
    return Progress(
        stars=_earned(stars),
        within_reach=_earned(stars) if is_over else _within_reach(stars),
        goals=tuple(tuple(_shown(game, challenge, one, is_over) for one in star) for star in stars),
        limits=(*_time(challenge), *game.rules.bans, *map(content_text, challenge.notes)),
        rounds_left=None if last_round is None else last_round - game.state.round + 1,
        verdict=_verdict(stars) if is_over else "",
    )


def concludes(game: AnyGame, is_last_turn: bool) -> bool:
    """Whether the game ends with the turn that is just over. Each game asks before it passes the turn on."""
    challenge = game.rules.setup.challenge
    if challenge is None:
        return is_last_turn
    if is_last_turn or _is_out_of_time(game, challenge) or _is_decided(readings(game, challenge)):
        game.state.is_concluded = True
    return game.state.is_concluded is True


def _is_out_of_time(game: AnyGame, challenge: Challenge) -> bool:
    last_seat = challenge.seat if challenge.has_last_word else len(game.rules.setup.seats) - 1
    return bool(game.state.round == challenge.last_round and game.state.active == last_seat)


def _is_decided(stars: list[list[Reading]]) -> bool:
    """Whether playing on could earn no more, and need not show that the player can keep what is earned."""
    if (within_reach := _within_reach(stars)) != _earned(stars):
        return False
    is_race = any(reading.goal.measure == ROUNDS for star in stars for reading in star)
    return is_race or all(reading.measure.grows for star in stars[:within_reach] for reading in star)


def _earned(stars: list[list[Reading]]) -> int:
    return _in_a_row(all(reading.is_met for reading in star) for star in stars)


def _within_reach(stars: list[list[Reading]]) -> int:
    return _in_a_row(not any(reading.is_broken for reading in star) for star in stars)


def _in_a_row(holds: Iterable[bool]) -> int:
    return sum(takewhile(bool, holds))


def _shown(game: AnyGame, challenge: Challenge, reading: Reading, is_over: bool) -> GoalProgress:
    goal, measure, value = reading
    target = reading.target
    figure: Text
    if measure.figure:
        figure = measure.figure(game, challenge.seat)
    elif measure.is_ceiling:
        figure = message("{value}, at most {target}", value=value, target=target)
    else:
        figure = message("{value} of {target}", value=min(value, target), target=target)
    is_full_or_empty = reading.is_met or measure.is_ceiling or value <= 0
    return GoalProgress(
        measure.text(game, goal),
        figure,
        value,
        target,
        share=float(reading.is_met) if is_full_or_empty else value / target,
        is_met=reading.is_met,
        is_lost=reading.is_broken or (is_over and not reading.is_met),
        subjects=goal.subjects,
    )


def _time(challenge: Challenge) -> list[Message]:
    if (rounds := challenge.last_round) is None:
        return []
    if challenge.has_last_word:
        return [plural("You have {n} turn.", "You have {n} turns.", rounds)]
    return [plural("The game lasts {n} round.", "The game lasts {n} rounds.", rounds)]


def _verdict(stars: list[list[Reading]]) -> Message:
    earned = _earned(stars)
    if earned == STARS:
        return message("You have mastered this challenge.")
    if earned:
        return plural("You have earned {n} star.", "You have earned {n} stars.", earned)
    if _within_reach(stars):
        return message("The game ended before the goal was reached.")
    return message("The goal can no longer be reached.")

"""What the player of a challenge has done so far, for the goals that no position could tell."""

from collections.abc import Callable

from monumental_gui.engine import ModuleState
from monumental_gui.engine.measures import Count
from monumental_gui.engine.words import Message
from monumental_gui.games.monumental.core.game import Monumental


class DeedsDone(ModuleState):
    """Only a challenge has it."""

    # By the deed's name: what it was done to, each time.
    subjects: dict[str, tuple[str, ...]] = {}


def count_deed(game: Monumental, seat: int, name: str, subject: str = "") -> None:
    challenge = game.rules.setup.challenge
    if challenge and seat == challenge.seat:
        done = game.module_state(DeedsDone)
        done.subjects = done.subjects | {name: (*done.subjects.get(name, ()), subject)}


def subjects_of(game: Monumental, deed: str) -> tuple[str, ...]:
    return game.module_state(DeedsDone).subjects.get(deed, ())


def times(deed: str, words: Callable[[int], Message], *, is_ceiling: bool = False) -> Count:
    """The measure of how often the player has done it."""
    return Count(words, lambda game, seat: len(subjects_of(game, deed)), grows=True, is_ceiling=is_ceiling)


def different(deed: str, words: Callable[[int], Message]) -> Count:
    """The measure of how many different things the player has done it to."""
    return Count(words, lambda game, seat: len(set(subjects_of(game, deed))), grows=True)

"""Makes a dealt game its challenge's: checks the goals against it, and stages what is given by paths."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from monumental_gui import catalog
from monumental_gui.engine import AnyGame, BrokenInvariant, Challenge, Goal, from_data, staging
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.errors import Quoted, StagingError, why_unknown
from monumental_gui.engine.measures import Checklist
from monumental_gui.engine.words import Text, message


def stage(game: AnyGame, challenge: Challenge) -> None:
    """Raises `StagingError`."""
    rules = game.rules
    setup = rules.setup
    rules.measures = catalog.measures_of(setup.game, setup.modules)
    bans = catalog.forbiddable(setup.game)
    rules.bans = [bans[what] for what, seats in setup.forbidden.items() if challenge.seat in seats]
    if challenge.seat not in range(len(setup.seats)):
        raise StagingError("seats", message("The player has no seat."), "setup")
    for number, star in enumerate(challenge.stars, 1):
        for goal in star:
            if why := _why_unfit(game, goal):
                raise StagingError(goal.measure, why, f"stars {number}")
    fault = _fault(game, "position")
    for table, apply, given in (("put", _put, challenge.put), ("bring", _bring, challenge.bring)):
        if given:
            with _blaming(table):
                apply(game, given)
            # It would tell of the cards as they were dealt.
            rules.opening.clear()
            # A table may set right what the one before has left undone.
            fault = (now := _fault(game, table)) and (fault or now)
    if fault:
        raise fault


def _fault(game: AnyGame, table: str) -> StagingError | None:
    try:
        game.check()
    except BrokenInvariant as error:
        return StagingError("", message("No game can stand like this. {reason}", reason=str(error)), table)
    return None


def _why_unfit(game: AnyGame, goal: Goal) -> Text:
    measure = game.rules.measures.get(goal.measure)
    if measure is None:
        for module in catalog.modules_of(game.rules.setup.game).values():
            if goal.measure in module.measures:
                return message("This goal needs the module {module}, which is off.", module=Quoted(module.id))
        return why_unknown(message("Unknown measure {name}."), goal.measure, game.rules.measures)
    titles = measure.titles(game) if isinstance(measure, Checklist) else {}
    for subject in goal.subjects:
        if subject not in titles:
            return why_unknown(message("This goal cannot name {name}."), subject, titles)
    return ""


def _put(game: AnyGame, values: Mapping[str, Any]) -> None:
    data = staging.plain(game.state)
    staging.put(data, values)
    game.state = from_data(data, type(game.state))
    # A misspelt field would be dropped in silence.
    kept = staging.plain(game.state)
    for path in values:
        staging.look_up(kept, path.split("."))


def _bring(game: AnyGame, things: Mapping[str, Any]) -> None:
    data = staging.plain(game.state)
    staging.bring(data, things)
    game.state = from_data(data, type(game.state))


@contextmanager
def _blaming(table: str) -> Iterator[None]:
    try:
        yield
    except StagingError as error:
        raise StagingError(error.field, error.why, table) from error
    except msgspec.ValidationError as error:
        why = message("A value does not fit its place: {cause}.", cause=cause_of(error))
        raise StagingError("", why, table) from error

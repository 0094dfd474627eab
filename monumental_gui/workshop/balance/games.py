"""The quick games themselves, which run in an errand."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.content import Content
from monumental_gui.content.showcase import Sighting, Wanted
from monumental_gui.engine import Event, GameError, SeatSetup, Setup
from monumental_gui.engine.errors import why_failed
from monumental_gui.engine.words import paragraph, tr
from monumental_gui.simulation.outcome import Outcome, outcome_of
from monumental_gui.simulation.playing import advised_options
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.trying import modules_touched, trial_games

# Our cards were balanced with it, and `easy` is not even twice as quick.
LEVEL = "normal"
# For each seat: some ten times what it takes with our cards.
MOST_DECISIONS = 1500
# For one game, in search of a deal that shows the pack.
_MOST_DEALS = 12


class Plan(NamedTuple):
    """All that the errand needs of a draft."""

    game: str
    content: dict[str, Any]
    wanted: Wanted
    modules: dict[str, int]


class Report(NamedTuple):
    """Of one game."""

    outcome: Outcome
    sightings: list[Sighting]
    # Where nothing is there to be taken, the same deal is also played without the pack.
    ours: Outcome | None = None


def plan_of(draft: Draft) -> Plan:
    """For a draft without errors."""
    game = draft.ours.game
    wanted = [key for key in draft.trails if key.id and draft.status(key) in ("changed", "new")]
    touched = modules_touched(draft)
    modules = {
        id: module.amount.default if module.amount else 0
        for id, module in catalog.modules_of(game).items()
        if id in touched and not module.seat_kind
    }
    return Plan(game, draft.content.data, wanted, modules)


def series_of_games(plan: Plan, seeds: range) -> Iterator[Report]:
    """Rivals may finish what Play would refuse, so its trial games are played too, once there is a result."""
    for report in quick_games(plan, seeds):
        yield report
        if report.outcome.seed == 0:
            next(trial_games(plan.game, plan.content))


def quick_games(plan: Plan, seeds: range) -> Iterator[Report]:
    content = Content(plan.content)
    showcase = catalog.game_type(plan.game).showcase
    for seed in seeds:
        setup = Setup(plan.game, (SeatSetup(LEVEL),) * showcase.seats, seed, modules=plan.modules)
        try:
            report = _play(setup, content, plan.wanted)
            if not report.sightings:
                report = report._replace(ours=_play(setup, starting.content_of(plan.game), ()).outcome)
        except Exception as error:
            # The rules take their content on trust, so what the checks missed can fail in any way.
            failed = tr("Game {number} could not be played to its end.").format(number=seed + 1)
            raise GameError(str(paragraph([failed, why_failed(error)]))) from error
        yield report


def _play(setup: Setup, content: Content, wanted: Wanted) -> Report:
    showcases = [catalog.game_type(setup.game).showcase]
    arranged = showcases[0].arranged(setup, content, wanted)
    showcases += (catalog.modules_of(setup.game)[id].showcase for id in arranged.modules)
    for attempt in range(_MOST_DEALS):
        game = starting.deal(replace(arranged, seed=setup.seed * _MOST_DEALS + attempt), content)
        brought_up = [showcase.bring_up(game, wanted) for showcase in showcases]
        if all(brought_up):
            break
    game.begin()
    events: list[Event] = list(game.rules.opening)
    game.on_event = events.append
    for option in advised_options(game, setup.seed, MOST_DECISIONS * len(game.setup.seats)):
        game.choose(option)
    sightings = [one for showcase in showcases for one in showcase.sightings(game, events, wanted)]
    return Report(outcome_of(game, setup.seed, events), sightings)

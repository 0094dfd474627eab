"""The one way in for a player's own challenge: it is read, dealt and tried, and marked as the player's."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from monumental_gui.challenges.reading import read
from monumental_gui.challenges.scenario import Scenario
from monumental_gui.content import PackError, Problem
from monumental_gui.content.packs.errors import Finding
from monumental_gui.content.trials import play_on
from monumental_gui.engine import AnyGame, SetupError
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.errors import StagingError, why_failed, why_unknown
from monumental_gui.engine.goals import progress_of, stars_of
from monumental_gui.engine.words import message, paragraph, plural


def accept(path: Path) -> Scenario:
    """Raises `PackError`."""
    scenario = read(path)
    challenge = scenario.challenge.as_own()
    scenario = scenario._replace(setup=replace(scenario.setup, challenge=challenge))
    if problem := _missing_picture(challenge.picture):
        raise PackError([Finding(str(path), problem)])
    try:
        warnings = [str(Finding(str(path), slip)) for slip in _tried(scenario.start())]
    except StagingError as error:
        problem = Problem(error.table, "", error.field, error.why)
    except SetupError as error:
        problem = Problem("setup", "", "", str(error))
    except Exception as error:
        # The rules take their state on trust, so what the checks missed can fail in any way.
        problem = Problem("", "", "", paragraph([message("A trial game failed."), why_failed(error)]))
    else:
        return scenario._replace(warnings=(*scenario.warnings, *warnings))
    raise PackError([Finding(str(path), problem)])


def _missing_picture(name: str) -> Problem | None:
    folders = (folder for folder in (files("monumental_assets") / "art").iterdir() if folder.is_dir())
    known = [f"{kind.name}/{file.name.removesuffix('.svg')}" for kind in folders for file in kind.iterdir()]
    if name in known:
        return None
    return Problem("challenge", "", "picture", why_unknown(message("Unknown picture {name}."), name, known))


def _tried(game: AnyGame) -> Iterator[Problem]:
    """Tells if a star is out of reach at once, or if two thoughtless ways of playing both earn one."""
    if (progress := progress_of(game)) and progress.within_reach < STARS:
        why = message("This star is out of reach from the start.")
        yield Problem(f"stars {progress.within_reach + 1}", "", "", why)
    every_seat = range(len(game.setup.seats))
    trials = [game.clone(), game.clone()]
    play_on(trials[0], at_random=())
    play_on(trials[1], at_random=every_seat)
    if stars := min(map(stars_of, trials)):
        why = plural("Thoughtless play has earned {n} star.", "Thoughtless play has earned {n} stars.", stars)
        yield Problem("stars", "", "", why)

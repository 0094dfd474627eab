"""A game of any release replays, scores and goes on as it did there."""

import json

import pytest

from monumental_gui import Match
from monumental_gui.engine import to_data
from monumental_gui.match.saves.migrations import migrated
from tests.match.playing import play, reloaded
from tests.releases import observing
from tests.releases.archives import EXPECTED, every

pytestmark = pytest.mark.parametrize(("release", "name"), every("games"))


@pytest.fixture
def path(unpacked, release, name):
    return unpacked / release / "saves" / f"{name}.monumental"


def holds(today, stored):
    """Whether today's data says all that the stored data does. It may say more."""
    if isinstance(stored, dict):
        return all(key in today and holds(today[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(today) == len(stored) and all(map(holds, today, stored))
    return today == stored


def test_every_decision_has_the_state_the_options_and_the_totals_that_it_had(path, release, name):
    match = Match.load(path)
    assert observing.course(match) == EXPECTED[release]["games"][name]
    assert match.divergence() is None


def test_played_again_from_its_seed_it_reports_the_events_that_it_did(path):
    match, history = Match.load(path), migrated(json.loads(path.read_bytes()))["history"]
    again = match.again()
    for move in history[1:]:
        options = again.game.decision.options
        again.choose(next(one for one in options if holds(to_data(one), move["choice"]["option"])))
    stored = [event for move in history for event in move.get("events", ())]
    assert holds([to_data(entry.event) for entry in again.log()], stored)
    assert holds([to_data(entry.event) for entry in match.log()], stored)


def test_it_is_played_to_its_end_and_saved_anew_under_its_own_rules(path, tmp_path):
    match = Match.load(path)
    revision, totals = match.game.setup.revision, [score.total for score in play(match).game.scores()]
    match = reloaded(match, tmp_path)
    match.game.check()
    assert (match.game.setup.revision, [score.total for score in match.game.scores()]) == (revision, totals)
    assert match.divergence() is None

from collections import Counter
from pathlib import Path

import msgspec
import pytest

from monumental_gui.cli.ladder.bouts import Bout, fixtures
from monumental_gui.cli.ladder.fitting import fit
from monumental_gui.cli.trial import Trial
from monumental_gui.content.difficulty import Difficulty
from monumental_gui.games.monumental.modules.automa.seats import SEAT_KIND

LADDER = "ladder --rival random --seeds 2 --ledger run.jsonl"
CIVS = {"china": -4, "denmark": -2, "egypt": 0, "greece": 5, "japan": 1}


def test_in_five_seeds_each_level_meets_each_civilization_once():
    met = Counter((one.level, one.civ) for one in fixtures(range(7, 12), SEAT_KIND, list(CIVS)))
    assert (len(met), set(met.values())) == (45, {1})


def test_the_fit_tells_levels_from_civilizations_though_some_met_more_often():
    levels = (10, 9, 8, 7, 6, 2, 0, -5, -7)
    bouts = [
        Bout(one, levels[one.level] + CIVS[one.civ] + luck, 0, 8)
        for one in fixtures(range(3), SEAT_KIND, list(CIVS))
        for luck in (-7, 7)
    ]
    found = fit(bouts, SEAT_KIND, "hard", "")
    assert (found.levels, found.civs) == (levels, CIVS)
    assert found.chance(6, "egypt") == 0.5
    assert found.chance(8, "egypt") == pytest.approx(0.16, abs=0.01)


def test_an_interrupted_run_goes_on_where_it_stopped_and_writes_the_data(run, monkeypatch):
    played, play = [], Trial.play

    def play_until_interrupted(trial, setup, rotation):
        played.append(setup)
        if len(played) == 4:
            raise KeyboardInterrupt
        return play(trial, setup, rotation)

    monkeypatch.setattr(Trial, "play", play_until_interrupted)
    assert run(LADDER).exit_code == 1
    assert "denmark" in run(f"{LADDER} --write .").stdout
    written = msgspec.toml.decode(Path("automa.toml").read_bytes(), type=Difficulty)
    assert (len(played), written.games, len(written.levels)) == (19, 18, 9)

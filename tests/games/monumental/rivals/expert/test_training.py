"""The command that trains the expert, and its parts."""

from random import Random

import msgspec
import numpy as np
import pytest
from click.testing import CliRunner

from monumental_gui.games.monumental.rivals.expert.experience import (
    FILE,
    STAGES,
    Experience,
    Learnt,
    Position,
    built_in,
)
from monumental_gui.games.monumental.rivals.expert.training.batches import Batch
from monumental_gui.games.monumental.rivals.expert.training.calibrating import Forecasts
from monumental_gui.games.monumental.rivals.expert.training.command import as_toml, train
from monumental_gui.games.monumental.rivals.expert.training.fitting import Career, fit
from monumental_gui.games.monumental.rivals.expert.training.playing import draw_setup


def test_the_fit_finds_what_a_feature_is_worth():
    random = Random(1)
    careers = []
    for _ in range(3000):
        luck, hats = random.gauss(0, 10), random.gauss(0, 10)
        positions = [Position(stage, {"luck": luck, "hats": hats}) for stage in (3.5, 1.0)]
        careers.append(Career(positions, lead=0.5 * luck + random.gauss(0, 1)))
    experience = fit(careers, Experience(), patience=0.5)
    assert experience.at(3.5)["luck"] == pytest.approx(0.5, abs=0.05)
    assert experience.at(3.5)["hats"] == pytest.approx(0, abs=0.05)


def test_the_doubt_is_the_one_that_makes_the_chances_come_true():
    random = np.random.default_rng(1)
    lead = random.normal(0, 8, 4000)
    won = random.random(4000) < 1 / (1 + np.exp(-lead / 3))
    stages = np.tile(np.eye(len(STAGES))[0], (4000, 1))
    forecasts = Forecasts(np.c_[lead, 0 * lead], np.c_[won, ~won].astype(float), stages)
    assert forecasts.best_doubt()[0] == pytest.approx(3, abs=0.3)


def test_what_is_written_reads_back_the_same_and_stays_small():
    text = as_toml(built_in())
    assert msgspec.toml.decode(text, type=Learnt) == built_in()
    assert len(text.encode()) < 1_000_000


def test_a_batch_that_was_stopped_in_the_middle_of_a_line_goes_on_to_the_same_games(tmp_path):
    path = tmp_path / "games.jsonl"
    setups = [draw_setup(seed, ["random"]) for seed in range(3)]
    Batch(path, jobs=1).fill(setups, None)
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    batch = Batch(path, jobs=1)
    assert len(batch.games) == 2
    batch.fill(setups, None)
    assert path.read_bytes() == whole


def test_the_command_plays_fits_and_writes_a_file_that_the_expert_can_use(tmp_path):
    result = CliRunner().invoke(train, [str(tmp_path), "--generations", "1", "--games", "1", "--jobs", "1"])
    assert "Playing generation-0" in result.output
    learnt = msgspec.toml.decode((tmp_path / FILE).read_bytes(), type=Learnt)
    assert learnt.expert.at(1.0)["own Wonders"] > 0


def test_a_folder_with_other_files_of_those_names_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "generation-0.jsonl").write_text("my notes")
    result = CliRunner().invoke(train, [str(tmp_path)])
    assert (result.exit_code, path.read_text()) == (1, "my notes")
    assert "is no file of training games" in result.output

"""That the benchmarks run and report. How fast they find the program is no business of a test."""

import json
import sys

import pytest

from monumental_gui.cli.bench import engine
from monumental_gui.cli.bench.report import Figure


def measured(run, subject):
    result = run(f"bench --only {subject} --seconds 0.001 --json")
    subjects = json.loads(result.stdout)["subjects"]
    assert list(subjects) == [subject]
    return {name: figure["value"] for name, figure in subjects[subject].items()}


@pytest.fixture(autouse=True)
def one_round(monkeypatch):
    monkeypatch.setattr(engine, "ROUNDS", 1)


def test_the_engine_is_compared_with_a_yardstick_that_this_process_never_imports(run):
    if engine.find_spec("catanatron") is None:
        pytest.skip("The bench extra is not installed.")
    figures = measured(run, "engine")
    assert figures["speed_ratio"] == pytest.approx(figures["decisions"] / figures["peer_decisions"])
    assert figures["clone_ratio"] == pytest.approx(figures["clone"] / figures["peer_clone"])
    assert "catanatron" not in sys.modules


def test_without_the_yardstick_the_comparison_is_skipped_with_a_word_of_why(run, monkeypatch):
    monkeypatch.setattr(engine, "find_spec", lambda name: None)
    result = run("bench --only engine --seconds 0.001")
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("a second", "skipped", "Catanatron is not installed"))


def test_two_jobs_are_compared_with_one(run):
    figures = measured(run, "jobs")
    assert figures["scaling"] == pytest.approx(figures["two_jobs"] / figures["one_job"])


def test_saves_are_timed_at_two_lengths_of_history(run, monkeypatch):
    monkeypatch.setattr("monumental_gui.cli.bench.saves.LONGER", 2)
    figures = measured(run, "saves")
    assert figures.keys() >= {"autosave", "load", "first_load", "long_load", "growth"}
    assert all(value > 0 for value in figures.values())


def test_an_unknown_subject_is_refused(run):
    result = run("bench --only weather")
    assert (result.exit_code, "'weather' is not one of 'engine'" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("value", "target", "met"),
    [
        (3, {"at_least": 3}, True),
        (2, {"at_least": 3}, False),
        (3, {"at_most": 2}, False),
        (3, {}, None),
        (None, {"at_most": 2}, None),
    ],
)
def test_a_figure_says_whether_it_meets_its_target(value, target, met):
    assert Figure("x", "X", value, **target).met is met

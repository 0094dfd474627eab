import json
from pathlib import Path

import pytest

from monumental_gui import Match, catalog, new_game
from monumental_gui.rivals.judging import Verdict
from tests.review.scripted import Scripted, losing, random_match


@pytest.fixture(scope="module")
def solo():
    return random_match(["human", "automa"], names=["Ann\x1b[2J", ""])


@pytest.fixture
def saved(solo, tmp_path):
    solo.save(tmp_path / "a.monumental")


@pytest.fixture
def judge(monkeypatch, solo):
    judge = Scripted()
    second_turn = solo.timeline()[1].decision
    judge.quick = {0: losing(7), second_turn: Verdict(margin=2, merit="Bold.")}
    monkeypatch.setattr(catalog.Entry, "load_judge", lambda _: judge)
    return judge


def lines(result):
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_quick_json_has_a_line_of_chances_for_each_turn(run, saved, solo):
    turns = lines(run("review a.monumental --quick --json"))
    assert [(turn["round"], turn["seat"]) for turn in turns] == [
        (one.round, one.seat) for one in solo.timeline()
    ]
    assert all(list(turn) == ["decision", "round", "seat", "chances"] for turn in turns)
    assert all(sum(turn["chances"]) == pytest.approx(1, abs=1e-9) for turn in turns)


def test_json_has_the_grades_of_each_turns_moves_and_ends_in_the_result(run, saved, solo, judge):
    turns = lines(run("review a.monumental --json"))
    first = turns[0]["moves"][0]
    assert first.pop("move").startswith("Activate row")
    assert first == {
        "decision": 0,
        "seat": 0,
        "grade": "mistake",
        "loss": 7,
        "drop": 0,
        "rank": 1,
        "better": ["End your turn"],
        "reason": "Because.",
    }
    assert turns[2]["moves"][0]["best_move"] == "Bold."
    assert ["result" in turn for turn in turns].count(True) == 1
    assert turns[-1]["result"][solo.game.winners()[0]] > 0


def test_the_report_names_the_mistakes_and_the_best_move(run, saved, judge):
    report = run("review a.monumental").stdout
    assert "1. Round 1, decision 0: mistake, 7.0 points lost" in report
    assert "Better: End your turn.\n     Because." in report
    assert "Best move. Round 2" in report
    assert "Ann[2J" in report


def test_the_quick_report_judges_no_move(run, saved, judge):
    report = run("review a.monumental --quick").stdout
    assert "Result" in report
    assert ("Moves of" in report, judge.asked) == (False, [])


def test_what_a_game_under_way_withholds_is_told_beside_the_json(run, judge):
    judge.is_private = lambda game: True
    random_match(["human", "human"], 10).save("a.monumental")
    result = run("review a.monumental --json")
    assert all(turn["moves"] == [] and "result" not in turn for turn in lines(result))
    assert "until the game is over" in result.stderr


def test_a_game_of_automas_has_no_moves_to_judge(run):
    Match(new_game(["automa", "automa"], 1)).save("a.monumental")
    assert "There are no moves to judge." in run("review a.monumental").stdout


@pytest.mark.parametrize("name", ["missing.monumental", "text.monumental", "."])
def test_a_file_that_is_no_save_is_refused_by_name(run, name):
    Path("text.monumental").write_text("Dear diary")
    result = run(f"review {name} --json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr

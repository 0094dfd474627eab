import json
from itertools import permutations
from pathlib import Path
from statistics import fmean

import pytest

from monumental_gui.cli.trial import Trial
from monumental_gui.cli.variety import measures
from monumental_gui.cli.variety.measures import Share
from monumental_gui.cli.variety.notes import Fixture, Happening, Note, SeatNote

VARIETY = "variety --seats random,random"
SIMULATE = "simulate --modules heroes,monsters --json"


def game(*happenings, policies=(0, 0)):
    """Of eight rounds, which Greece wins. Each happening is a type, a round, a seat and a subject."""
    seats = [
        SeatNote(civ, 0, civ == "greece", {"policies": held}, 0)
        for civ, held in zip(("greece", "japan"), policies, strict=True)
    ]
    return Note(Fixture(0), "isle", 8, seats, [Happening(*one) for one in happenings])


def value(report, measure):
    return next(line for line in report.splitlines() if measure in line).partition(measure)[2].split()[0]


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_of_eight_rounds_the_sixth_is_early_for_an_attack_and_late_for_a_monster():
    attacks = [game(("attack", round, 0, "b1")) for round in (6, 7, 8)]
    assert measures.early_attacks(attacks) == Share(1, 3)
    wakings = [game(("monster_arrived", round, 0, "oni")) for round in (5, 6, 8)]
    assert measures.late_monsters(wakings) == Share(2, 3)


def test_only_a_seats_first_policy_counts():
    played = game(*[("policy_developed", 1, *one) for one in ((1, "zen"), (0, "law"), (1, "tea"))])
    assert measures.first_policies([played]) == {"greece": {"law": 1}, "japan": {"zen": 1}}


def test_a_basic_building_that_nobody_buys_has_a_share_too():
    played = game(("card_taken", 1, 0, "laboratory"), ("card_taken", 1, 0, "pyramids"))
    shares = measures.basic_buildings([played], ["laboratory", "workshop"])
    assert shares == {"laboratory": Share(1, 1), "workshop": Share(0, 1)}


def test_the_report_agrees_with_a_script_that_reads_the_simulation(run):
    report = run(f"{VARIETY} --games 4 --seed 1").stdout
    games = lines(run(f"{SIMULATE} --games 4 --seed 1 --events events.jsonl").stdout)
    dealt = {game["seed"]: set() for game in games}
    for event in lines(Path("events.jsonl").read_text(encoding="utf-8")):
        if event["type"] == "card_dealt":
            dealt[event["seed"]].add(event["card"])
    pairs = list(permutations(dealt.values(), 2))
    shared = sum(len(one & other) for one, other in pairs) / sum(len(one) for one, _ in pairs)
    assert value(report, "two games share") == f"{shared:.0%}"
    tables = [game["seats"] for game in games]
    tied = fmean(first["counts"]["policies"] == second["counts"]["policies"] for first, second in tables)
    assert value(report, "dominance is tied") == f"{tied:.0%}"
    wins = fmean(second["won"] / (first["won"] + second["won"]) for first, second in tables)
    assert value(report, "The second seat wins") == f"{wins:.0%}"


def test_points_lost_compare_one_seat_in_two_games_of_one_seed(run):
    def total(seat, options=""):
        return json.loads(run(f"{SIMULATE} --seed {seat} {options}").stdout)["seats"][seat]["total"]

    lost = fmean(total(seat) - total(seat, f"--forbid attacks:{seat}") for seat in (0, 1))
    report = run(f"{VARIETY} --games 2 --without attacks").stdout
    assert value(report, "Points lost without attacks") == f"{lost:.1f}"


def test_runs_add_up_in_a_ledger_and_no_game_is_played_twice(run, monkeypatch):
    at_once = run(f"{VARIETY} --games 2").stdout
    run(f"{VARIETY} --games 1 --ledger run.jsonl")
    assert run(f"{VARIETY} --games 1 --seed 1 --ledger run.jsonl").stdout == at_once
    monkeypatch.delattr(Trial, "play")
    assert run(f"{VARIETY} --games 2 --ledger run.jsonl").stdout == at_once


def test_a_ledger_of_other_content_is_refused_and_left_as_it_is(run):
    run(f"{VARIETY} --games 1 --ledger run.jsonl")
    before = Path("run.jsonl").read_bytes()
    Path("dear.toml").write_text("[cards.workshop]\ncost = 9\n")
    result = run(f"{VARIETY} --games 2 --ledger run.jsonl --pack dear.toml")
    assert (result.exit_code, Path("run.jsonl").read_bytes()) == (2, before)
    assert "no ledger of this set-up and this content" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--without wonders", "'wonders'"), ("--modules heroes --without monsters", "that module is off")],
)
def test_it_refuses_to_go_without_what_cannot_be_forbidden(run, options, cause):
    result = run(f"{VARIETY} {options}")
    assert result.exit_code == 2 and cause in result.stderr

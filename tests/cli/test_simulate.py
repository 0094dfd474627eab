import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from monumental_gui import Match, catalog, starting
from monumental_gui.engine import BrokenInvariant, Game
from monumental_gui.rivals import advise
from monumental_gui.simulation import playing
from monumental_gui.simulation.census import Rate

COMMAND = [sys.executable, "-m", "monumental_gui", "simulate", "--seed", "1"]


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_each_game_is_a_line_of_json_in_the_order_of_its_seed(run):
    games = lines(run("simulate --games 2 --seed 7 --civs greece,japan --json").stdout)
    assert [game["seed"] for game in games] == [7, 8]
    assert list(games[0]) == ["seed", "rounds", "decisions", "digest", "seats"]
    seats = games[0]["seats"]
    assert list(seats[0]) == ["kind", "civ", "total", "won", "counts"]
    assert [seat["civ"] for seat in seats] == ["greece", "japan"]
    assert {"provinces", "knowledge", "wonders", "policies", "gold"} <= set(seats[0]["counts"])
    assert any(seat["won"] for seat in seats)


def test_a_seat_of_antiquity_has_no_civilization(run):
    [game] = lines(run("simulate --game antiquity --seats random,random,random --seed 1 --json").stdout)
    assert list(game["seats"][2]) == ["kind", "total", "won", "counts"]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_checking_and_saving_change_neither_the_game_nor_its_events(run, game):
    line = f"simulate --game {game} --seed 3 --json"
    plain, checked = run(f"{line} --events plain.jsonl"), run(f"{line} --check --save out --events all.jsonl")
    assert (checked.exit_code, checked.stdout) == (0, plain.stdout)
    match = Match.load("out/seed-3.monumental")
    assert match.game.digest() == json.loads(plain.stdout)["digest"]
    events = lines(Path("plain.jsonl").read_text(encoding="utf-8"))
    assert events == lines(Path("all.jsonl").read_text(encoding="utf-8"))
    assert [(event["seed"], event["type"]) for event in events] == [(3, e.event.type) for e in match.log()]


def test_a_failed_check_names_the_seed_and_the_decision(run, monkeypatch):
    def broken(game, data):
        raise BrokenInvariant("A card has vanished.")

    monkeypatch.setattr(Game, "restored", broken)
    result = run("simulate --seed 5 --check")
    assert result.exit_code == 1
    assert "seed 5: After decision 1: A card has vanished." in result.stderr


def test_results_are_the_same_in_any_number_of_processes(run):
    line = "simulate --games 3 --seed 1 --json"
    assert run(f"{line} --jobs 2").stdout == run(line).stdout


def test_a_pack_reaches_every_process_and_travels_in_the_saves(run):
    pack = Path("dear.toml")
    pack.write_text("[cards.workshop]\ncost = 9\n")
    line = "simulate --games 2 --seed 1 --json"
    assert run(f"{line} --pack dear.toml --jobs 2 --save out").stdout != run(line).stdout
    pack.unlink()
    assert run("verify out/seed-2.monumental").exit_code == 0


def test_swapping_moves_the_players_round_and_leaves_the_civilizations(run, monkeypatch):
    monkeypatch.setattr(playing, "advise", lambda game, level, seed: advise(game, "random"))
    games = lines(run("simulate --seats easy,hard,random --seed 1 --swap --save out --json").stdout)
    assert [[seat["kind"] for seat in game["seats"]] for game in games] == [
        ["easy", "hard", "random"],
        ["random", "easy", "hard"],
        ["hard", "random", "easy"],
    ]
    assert len({tuple(seat["civ"] for seat in game["seats"]) for game in games}) == 1
    assert len(list(Path("out").iterdir())) == 3


def test_the_summary_agrees_with_the_games(run):
    line = "simulate --games 4 --seed 1 --civs greece,japan"
    games = lines(run(f"{line} --json --events events.jsonl").stdout)
    rows = {
        words[0]: words[1:] for words in map(str.split, run(f"{line} --cards").stdout.splitlines()) if words
    }
    wins = sum(game["seats"][0]["won"] / sum(seat["won"] for seat in game["seats"]) for game in games)
    assert rows["greece"][:2] == rows["0"][:2] == ["4", f"{wins / 4:.1%}"]
    assert rows["random"][:2] == ["8", "50.0%"]
    events = lines(Path("events.jsonl").read_text(encoding="utf-8"))
    taken = [event["card"] for event in events if event["type"] == "card_taken"]
    assert rows[taken[0]][1] == str(taken.count(taken[0]))


@pytest.mark.parametrize(("wins", "played", "interval"), [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278))])
def test_intervals_are_wilsons(wins, played, interval):
    assert Rate(played, wins).estimate()[1:] == pytest.approx(interval, abs=0.001)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--seats human,random", "no seat can be 'human'"),
        ("--seats random", "not 1"),
        ("--seats random,,random", "Unknown kind of seat ''"),
        ("--game chess", "chess"),
        ("--map moon", "moon"),
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        (f"--seed {2**63 - 1} --games 2", "seed"),
        ("--forbid attacks", "the number of a seat"),
        ("--forbid attacks:first", "whole number"),
        ("--forbid atacks:0", "'attacks'"),
        ("--forbid attacks:2", "seat 2"),
        ("--forbid attacks:-1", "seat -1"),
        ("--forbid attacks:1 --seats automa,random", "seat 1"),
        ("--forbid heroes:0", "that module is off"),
        ("--forbid attacks:0 --game antiquity", "nothing that can be forbidden"),
        ("--pack missing.toml", "missing.toml"),
        ("--events missing/events.jsonl", "events.jsonl"),
    ],
)
def test_bad_input_ends_with_status_2_and_its_cause(run, options, cause):
    result = run(f"simulate {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_summary_prints_on_a_terminal_that_knows_only_ascii():
    ascii_only = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    output = subprocess.check_output([*COMMAND, "--cards"], env=os.environ | ascii_only)
    assert "95% interval" in output.decode("ascii")


def test_a_closed_pipe_ends_the_run_quietly():
    command = [*COMMAND, "--json", "--games", "100000", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["seed"] == 1
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_repeated_list_option_adds_to_its_list(run):
    apart = run("simulate --seed 1 --json --modules heroes --modules monsters")
    assert apart.stdout == run("simulate --seed 1 --json --modules heroes,monsters").stdout != ""


@pytest.mark.parametrize("out", ["p.toml", "./p.toml", "other.toml", "mine.monumental"])
def test_the_event_stream_never_overwrites_a_pack_or_a_save(run, out):
    for name in ("p.toml", "other.toml", "mine.monumental"):
        Path(name).write_text("[cards.fort]\ncost = 1")
    result = run(f"simulate --pack p.toml --events {out}")
    assert result.exit_code == 2 and "would overwrite" in result.stderr
    assert Path(out).read_text() == "[cards.fort]\ncost = 1"


def test_what_is_forbidden_stays_with_its_seat_in_every_process_and_save(run):
    heroes = starting.content_of("monumental").data["heroes"]
    Path("free.toml").write_text("".join(f"[heroes.{hero}]\nprice = 0\n" for hero in heroes))
    line = "simulate --seed 1 --modules heroes --pack free.toml --swap --json --forbid heroes:0,attacks:1"
    checked = run(f"{line} --jobs 2 --check --save out --events events.jsonl")
    assert checked.stdout == run(line).stdout != ""
    events = lines(Path("events.jsonl").read_text(encoding="utf-8"))
    assert {event["seat"] for event in events if event["type"] == "hero_hired"} == {1}
    assert Match.load("out/seed-1-1.monumental").game.setup.forbidden == {"attacks": (1,), "heroes": (0,)}
    assert run("verify out/seed-1-1.monumental").exit_code == 0

import json

import pytest

from monumental_gui.challenges import campaign
from tests.challenges.files import EXAMPLE, written


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_campaign_is_listed_in_order(run):
    listed = [(line["id"], line["title"], line["game"]) for line in lines(run("challenges --json"))]
    assert listed == [(one.id, str(one.title), one.game) for one in campaign()]
    assert [line.split()[0] for line in run("challenges").stdout.splitlines()] == [id for id, *_ in listed]


def test_checking_a_file_says_its_goals_or_its_fault(run, tmp_path):
    (tmp_path / "ford.toml").write_text(EXAMPLE, encoding="utf-8")
    assert "**  Hold 5 Provinces (1 of 5)" in run("challenges check ford.toml").stdout
    written(tmp_path, {"joy": 1})
    refused = run("challenges check mine.toml")
    assert (refused.exit_code, "mine.toml: [stars 1] joy: Unknown measure" in refused.stderr) == (2, True)


def test_a_kind_plays_a_file_for_stars_and_its_save_verifies(run, tmp_path):
    written(tmp_path, {"gold": 1}, {"gold": 999}, limits={"turns": 1}, put={"players.0.stock.gold": 900})
    (line,) = lines(run("simulate --challenge mine.toml --seats random --check --save out --json"))
    assert (line["stars"], line["rounds"], line["seats"][0]["kind"]) == (1, 1, "random")
    assert run("verify out/seed-1.monumental").exit_code == 0


def test_the_seed_varies_random_play_and_only_redeal_varies_the_deal(run):
    def digests(options):
        games = lines(run(f"simulate --challenge {campaign()[0].id} --games 2 --seed 5 --json {options}"))
        assert [game["seed"] for game in games] == [5, 6]
        return len({game["digest"] for game in games})

    assert [digests(options) for options in ("", "--seats easy", "--seats easy --redeal")] == [2, 1, 2]


def test_the_summary_counts_the_stars_and_other_games_have_none(run):
    assert "Stars" in run(f"simulate --challenge {campaign()[0].id}").stdout
    assert "stars" not in lines(run("simulate --game antiquity --json"))[0]


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--challenge silk-raod", "Did you mean 'silk-road'?"),
        ("--challenge lost.toml", "lost.toml: It cannot be read"),
        ("--challenge silk-road --seats easy,easy", "the player's kind alone"),
        ("--challenge silk-road --seats automa", "the player's kind alone"),
        ("--challenge the-last-stone --seats expert", "has no expert. Use --seats hard."),
        ("--challenge silk-road --civs egypt", "takes no --civs"),
        ("--challenge silk-road --game antiquity", "is for --game monumental"),
        ("--redeal", "needs --challenge"),
    ],
)
def test_what_does_not_go_with_a_challenge_is_refused(run, options, told):
    result = run(f"simulate {options}")
    assert (result.exit_code, told in result.stderr) == (2, True)

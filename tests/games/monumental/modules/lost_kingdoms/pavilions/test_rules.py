"""Plans, raising, firing and gathering."""

import pytest

from monumental_gui import new_game
from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import Site, set_site, sites_of
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import (
    BOTTOM,
    CENTRE,
    LEFT,
    MIDDLE,
    PAVILIONS,
    TOP,
    TURNS_TO_FILL,
    MughalTable,
)


@pytest.fixture
def table():
    return MughalTable()


def test_the_mughals_alone_are_dealt_six_plans_and_games_differ():
    games = [new_game(["human", "human"], seed, civs=["greece", "mughals"]) for seed in range(4)]
    for game in games:
        assert sites_of(game, 0) == ()
        assert len({site.pavilion for site in sites_of(game, 1)} & PAVILIONS.keys()) == 6
        assert not any(site.raised for site in sites_of(game, 1))
    assert len({sites_of(game, 1) for game in games}) > 1


def test_an_automa_has_no_sites():
    game = new_game(["human", "automa"], 1, civs=["greece", "mughals"])
    assert sites_of(game, 1) == ()


def test_a_plan_does_nothing(table):
    table.cross(0, 0)
    assert table.stock() == {}
    table.pass_round()
    assert not any(site.gold for site in sites_of(table.game, 0))


def test_a_pavilion_is_paid_in_gold_only(table):
    table.grant(gold=2, production=9)
    assert table.why_not(RaisePavilion(TOP)) == "It costs 3 Gold, and you have 2."
    table.grant(gold=1)
    table.play(RaisePavilion(TOP))
    assert table.site(TOP).raised
    assert table.stock() == {"production": 9}


def test_one_is_raised_in_a_turn_and_none_twice(table):
    table.grant(gold=9)
    table.play(RaisePavilion(TOP))
    assert table.why_not(RaisePavilion(LEFT)) == "You have raised a Pavilion this turn."
    table.pass_round()
    assert table.offers(RaisePavilion, line=LEFT)
    assert table.why_not(RaisePavilion(TOP)) == "It stands already."


def test_those_on_the_row_and_the_column_fire_and_no_others(table):
    for line in range(6):
        table.stand(line)
    table.cross(2, 1)
    assert table.fired() == ["kiosk-2", "kiosk-4"]
    assert table.stock() == {"science": 3 + 5}


def test_one_that_is_raised_on_an_active_line_fires_at_once_and_alone(table):
    table.stand(LEFT)
    table.cross(1, 0)
    table.raise_at(MIDDLE)
    assert table.fired() == ["kiosk-3", "kiosk-1"]


def test_an_idle_pavilion_gathers_gold_until_it_is_full_and_pays_it_when_it_fires(table):
    table.stand(BOTTOM)
    table.pass_round()
    assert table.site(BOTTOM).gold == 1
    for _ in range(TURNS_TO_FILL):
        table.pass_round()
    assert table.stock() == {}
    table.build_city()
    table.cross(2, 0)
    assert table.stock() == {"science": 3, "gold": TURNS_TO_FILL}
    assert table.site(BOTTOM).gold == 0


def test_one_that_has_fired_gathers_nothing_and_can_fire_in_the_next_turn(table):
    table.stand(CENTRE)
    table.cross(0, 1)
    table.pass_round()
    assert table.site(CENTRE).gold == 0
    table.cross(0, 1)
    assert table.fired() == ["kiosk-4", "kiosk-4"]


@pytest.mark.parametrize("site", [Site("kiosk-1"), Site("kiosk-0", gold=1), Site("kiosk-0", True, firings=3)])
def test_the_invariants_notice_a_site_that_cannot_be(site):
    game = MughalTable().game
    set_site(game, 0, TOP, site)
    with pytest.raises(BrokenInvariant, match=r"Pavilions|kiosk-0"):
        for check in game.rules.hooks.checks:
            check(game)

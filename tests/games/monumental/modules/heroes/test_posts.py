"""What a post changes about its Hero, also for Heroes that were written before posts had effects."""

import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.model.picks import PickOffered, PickSlot, PickTile
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.worth import service_worth
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.modules.heroes.table import HeroesTable

ON_THE_MAP = {"place": "province", "turns": 3}


def gain(**resources):
    return [{"do": "gain", "resources": resources}]


def with_homer(**fields):
    table = HeroesTable(
        changes={"heroes": {"homer": {"name": "Homer", "era": "classical", "price": 1} | fields}}
    )
    table.give("b1")
    return table


def text_of(table):
    return [str(line) for line in table.game.rules.sources["homer"].text()]


@pytest.mark.parametrize("place", [PickTile("b1"), PickSlot(0)])
def test_a_heros_own_effects_hold_at_every_post_that_names_none(place):
    table = with_homer(bonus=gain(gold=1), use=gain(science=1), posts=[ON_THE_MAP, {"place": "city"}])
    table.hire("homer", place)
    table.play(UseEffect("homer"))
    assert table.stock() == {"gold": 1, "science": 1}
    assert text_of(table) == [
        "At once, gain 1 Gold. Once a turn, gain 1 Science.",
        "Province, for 3 turns.",
        "City, until its card is activated.",
    ]


def test_a_posts_effects_take_the_place_of_the_heros():
    city = {"place": "city", "bonus": [], "use": gain(military=2)}
    table = with_homer(bonus=gain(gold=1), use=gain(science=1), posts=[ON_THE_MAP, city])
    table.hire("homer", PickSlot(0))
    assert not table.offers(UseEffect, source="homer")
    table.use_hero()
    assert table.stock() == {"military": 2}
    assert not table.offers(UseEffect)
    assert text_of(table) == [
        "Province, for 3 turns: At once, gain 1 Gold. Once a turn, gain 1 Science.",
        "City, until its card is activated: Once a turn, gain 2 Military.",
    ]


def test_a_hero_goes_only_to_a_city_card_that_is_not_active_yet():
    table = with_homer(posts=[{"place": "city", "payoff": gain(gold=1)}])
    table.end_turn()
    table.play(END_TURN, Activate(0, 0))
    table.summon("homer")
    table.grant(gold=1)
    table.play(HireHero("homer"))
    assert table.options() == [PickSlot(slot) for slot in (4, 5, 7, 8)]


def changed_by_an_old_pack(tmp_path, hero, line):
    (tmp_path / "old.toml").write_text(f"[heroes.{hero}]\n{line}")
    return starting.content_of("monumental", [tmp_path / "old.toml"]).records("heroes", Hero)[hero]


def test_an_old_pack_that_changes_a_heros_effect_replaces_it_at_the_post_that_it_knew(tmp_path):
    hero = changed_by_an_old_pack(tmp_path, "leonidas", 'use = [{ do = "draw" }]')
    assert str(hero.service_text(hero.post("province"))) == "Once a turn, draw and activate a card."


def test_an_old_pack_that_moves_a_hero_takes_his_effect_along(tmp_path):
    hero = changed_by_an_old_pack(tmp_path, "einstein", 'posts = [{ place = "province" }]')
    assert [str(line) for line in hero.text()] == ["Province, until it is lost: Knowledge costs half."]


def test_to_a_rival_a_hero_is_worth_less_with_each_turn_served():
    table = with_homer(use=gain(science=2), posts=[ON_THE_MAP])
    table.hire("homer", PickTile("b1"))
    fresh = service_worth(table.game, 0)
    table.end_turns(2)
    assert service_worth(table.game, 0) < fresh


def test_to_a_rival_a_payoff_is_worth_nothing_in_the_last_turn():
    table = with_homer(posts=[{"place": "city", "payoff": gain(science=4)}])
    table.hire("homer", PickSlot(0))
    assert service_worth(table.game, 0) > 0
    table.state.last_round = table.state.round
    assert service_worth(table.game, 0) == 0


def test_to_a_rival_a_discount_counts_while_there_is_something_to_spend():
    table = HeroesTable()
    table.lay("optics")
    table.state.last_round = table.state.round
    table.hire("marie-curie", PickOffered("optics"))
    assert service_worth(table.game, 0) == 0
    table.grant(science=1)
    assert service_worth(table.game, 0) > 0

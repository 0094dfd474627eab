"""A moment of play for each post of each Hero. Amounts are read from the records."""

from collections import Counter

import pytest

from monumental_gui import starting
from monumental_gui.content.validation import content_errors
from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import units_needed
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.policies import DevelopPolicy, policy_cost
from monumental_gui.games.monumental.actions.wonders import CompleteWonder
from monumental_gui.games.monumental.model.picks import (
    PickConstruction,
    PickExplorer,
    PickOffered,
    PickSlot,
    PickTile,
)
from monumental_gui.games.monumental.modules.heroes import HEROES
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.table import content_with


def activate_next_turn(table, row, column):
    table.end_turn()
    table.play(END_TURN, Activate(row, column))


def gains_from(table, hero):
    return [event.gains for event in table.reported("gained") if event.source == hero]


def hire_on_the_map(table, hero):
    table.give("b1")
    table.hire(hero, PickTile("b1"))


def hire_on_a_wonder(table, hero):
    table.start("tower")
    table.hire(hero, PickConstruction("tower"))


def hire_on_the_display(table, hero, card="kiln"):
    table.lay(card)
    table.hire(hero, PickOffered(card))


def pay_for(table, action):
    table.grant(**table.price(action))
    table.play(action)


@pytest.mark.parametrize(
    ("hero", "resource"),
    [("cleopatra", "production"), ("leonidas", "military"), ("mansa-musa", "gold"), ("sequoyah", "science")],
)
def test_in_a_province_a_hero_gives_turn_after_turn_until_the_term_is_up(table, hero, resource):
    hire_on_the_map(table, hero)
    (gain,) = table.powers().use
    for _ in range(table.post().turns):
        before = table.player().stock[resource]
        table.use_hero()
        assert table.player().stock[resource] == before + gain.resources[resource]
        table.end_turns(2)
    assert table.has_returned(hero)


@pytest.mark.parametrize(
    ("hero", "resource"), [("archimedes", "science"), ("shakespeare", "culture"), ("einstein", "science")]
)
def test_in_the_city_a_hero_pays_when_the_card_beneath_is_activated(table, hero, resource):
    table.hire(hero, PickSlot(0))
    (gain,) = table.post().payoff
    activate_next_turn(table, 1, 1)
    assert table.deployment()
    activate_next_turn(table, 0, 1)
    assert table.has_returned(hero)
    assert gains_from(table, hero) == [gain.resources] and resource in gain.resources


@pytest.mark.parametrize(
    ("hero", "resource"),
    [
        ("archimedes", "science"),
        ("leonardo-da-vinci", "science"),
        ("pachacuti", "production_token"),
        ("einstein", "science"),
    ],
)
def test_on_a_wonder_a_hero_pays_when_it_is_completed(table, hero, resource):
    hire_on_a_wonder(table, hero)
    (gain,) = table.post().payoff
    pay_for(table, CompleteWonder())
    assert table.has_returned(hero)
    assert table.stock() == {resource: gain.resources[resource]}


def test_leonardo_in_the_city_draws_cards_when_his_own_is_activated(table):
    table.hire("leonardo-da-vinci", PickSlot(4))
    (draw,) = table.post().payoff
    activate_next_turn(table, 1, 1)
    assert table.has_returned("leonardo-da-vinci")
    assert len(table.player().beside) == draw.count


def test_marie_curie_in_the_city_draws_cards_at_once(table):
    table.hire("marie-curie", PickSlot(4))
    assert len(table.player().beside) == table.post().bonus[0].count


def test_cleopatra_uses_the_card_beneath_her_and_pays_when_an_opponent_takes_it(table):
    hire_on_the_display(table, "cleopatra")
    (gain,) = table.post().payoff
    table.use_hero()
    assert table.stock() == {"production": 2}
    table.end_turn()
    pay_for(table, Acquire("kiln"))
    assert table.has_returned("cleopatra")
    assert table.stock(0) == gain.resources


def test_archimedes_cheapens_a_wonder_only_while_he_works_on_it(table):
    table.start("tower")
    table.hire("archimedes", PickSlot(0))
    assert table.price(CompleteWonder()) == {"production": 3}
    activate_next_turn(table, 0, 0)
    table.hire("archimedes", PickConstruction("tower"))
    assert table.price(CompleteWonder())["production"] < 3


def test_leonidas_in_the_city_raises_an_army_and_an_outpost(table):
    table.give("b1")
    table.hire("leonidas", PickSlot(0))
    gain, _ = table.post().payoff
    activate_next_turn(table, 0, 0)
    assert gains_from(table, "leonidas") == [gain.resources]
    assert table.pieces("b1") == ("outpost", "soldier")


def test_ashoka_teaches_in_a_province_until_a_policy_is_developed(table):
    hire_on_the_map(table, "ashoka")
    table.end_turns(8)
    table.use_hero()
    assert table.stock() == table.powers().use[0].resources
    pay_for(table, DevelopPolicy(table.game.rules.civs[0].policies[0]))
    table.accept()
    assert table.has_returned("ashoka")


def test_ashoka_helps_to_pay_for_a_wonder_and_leaves_gold(table):
    hire_on_a_wonder(table, "ashoka")
    post = table.post()
    assert table.stock() == post.bonus[0].resources
    pay_for(table, CompleteWonder())
    assert gains_from(table, "ashoka")[1:] == [post.payoff[0].resources]


def test_genghis_khan_saves_units_in_every_conquest_of_his_term(table):
    hire_on_the_map(table, "genghis-khan")
    assert units_needed(table.game, 0, "c1") == 4 + table.powers().lasting[0].by
    table.serve_out()
    assert table.has_returned("genghis-khan")
    assert units_needed(table.game, 0, "c1") == 4


def test_genghis_khan_on_the_display_takes_tribute_from_each_conquest(table):
    hire_on_the_display(table, "genghis-khan")
    powers = table.powers()
    assert units_needed(table.game, 0, "b1") == 2
    table.conquer("b1")
    table.accept()
    assert gains_from(table, powers.id) == [powers.lasting[0].effects[0].resources]


def test_joan_of_arc_saves_units_against_an_opponent_only(table):
    table.give("c1", soldiers=3, seat=1)
    hire_on_the_map(table, "joan-of-arc")
    assert units_needed(table.game, 0, "c1") == 5 + table.powers().lasting[0].by
    assert units_needed(table.game, 0, "b2") == 3


def test_joan_of_arc_in_the_city_raises_an_army_now_and_its_pay_later(table):
    table.hire("joan-of-arc", PickSlot(0))
    post = table.post()
    assert table.stock() == post.bonus[0].resources
    activate_next_turn(table, 0, 0)
    assert gains_from(table, "joan-of-arc")[1:] == [post.payoff[0].resources]


def test_marco_polo_leads_an_explorer_on_and_learns_by_the_way(table):
    hire_on_the_map(table, "marco-polo")
    table.use_hero(PickExplorer(0), PickTile("c3"))
    assert "c3" in table.player().explorers
    assert table.stock() == table.powers().use[1].resources


def test_marco_polo_on_the_display_brings_gold_when_his_card_is_discarded(table):
    table.lay("kiln", 2)
    table.hire("marco-polo", PickOffered("kiln"))
    (gain,) = table.post().payoff
    table.end_turn()
    assert table.has_returned("marco-polo")
    assert table.stock(0) == gain.resources


def test_mansa_musa_completes_a_wonder_and_is_gone_at_once(table):
    hire_on_a_wonder(table, "mansa-musa")
    assert table.game.counts(0)["wonders"] == 1
    assert table.has_returned("mansa-musa") and list(table.stock()) == ["gold"]


def test_shakespeare_in_a_province_repeats_a_buildings_yield(table):
    activate_next_turn(table, 0, 0)
    hire_on_the_map(table, "shakespeare")
    table.use_hero()
    card = table.game.rules.cards[table.options()[0].card]
    table.accept()
    assert table.reported("gained")[-1].gains == card.yields
    assert table.reported("effect_used")[-1].source == table.powers().id


def test_elizabeth_taxes_the_coast(table):
    table.give("b2")
    table.give("c1")
    hire_on_the_map(table, "elizabeth-i")
    table.use_hero()
    assert table.stock() == {"gold": 2 * table.powers().use[0].resources["gold"]}


def test_elizabeth_on_the_display_gives_production_without_any_coast(table):
    hire_on_the_display(table, "elizabeth-i")
    table.use_hero()
    assert table.stock() == {"production": table.powers().use[0].resources["production"]}


def test_pachacuti_cheapens_conquests_on_rough_land(table):
    hire_on_the_map(table, "pachacuti")
    assert sum(table.price(Conquer("c1")).values()) == 4 + table.powers().lasting[0].by
    assert sum(table.price(Conquer("b2")).values()) == 3


def test_einstein_in_the_city_halves_knowledge_until_his_card_is_activated(table):
    table.lay("optics")
    table.hire("einstein", PickSlot(8))
    assert table.price(Acquire("optics")) == {"science": 3}
    activate_next_turn(table, 2, 0)
    assert table.price(Acquire("optics")) == {"science": 6}


def test_napoleon_conquers_without_military_until_his_term_is_up(table):
    hire_on_the_map(table, "napoleon")
    table.use_hero(PickTile("c1"))
    table.accept()
    assert table.player().provinces == ("b1", "c1")
    table.serve_out()
    assert table.has_returned("napoleon")


def test_napoleon_on_the_display_cheapens_policies(table):
    table.player().policies = table.game.rules.civs[0].policies[:4]
    usual = policy_cost(table.game, 0)
    hire_on_the_display(table, "napoleon")
    assert policy_cost(table.game, 0) == usual + table.powers().lasting[0].by


def test_marie_curie_cheapens_the_knowledge_beneath_her_for_her_seat_alone(table):
    table.lay("optics")
    table.lay("kiln", 1)
    table.summon("marie-curie")
    table.grant(gold=9)
    table.play(HireHero("marie-curie"))
    assert not table.offers(PickOffered, card="kiln")
    table.play(PickOffered("optics"))
    prices = [Acquire("optics").price(table.game, seat)["science"] for seat in (0, 1)]
    assert prices == [max(6 - table.powers().lasting[0].by, 0), 6]
    pay_for(table, Acquire("optics"))
    assert table.has_returned("marie-curie")


def test_sequoyah_in_the_city_activates_more_of_it_at_once(table):
    table.hire("sequoyah", PickSlot(8))
    slots = tuple(range(table.post().bonus[0].count))
    table.play(*map(PickSlot, slots))
    assert table.state.turn.slots == slots


def test_the_heroes_are_as_varied_as_the_design_asks():
    heroes = starting.content_of("monumental").records("heroes", Hero).values()
    assert list(Counter(hero.era for hero in heroes).values()) == [4] * 4
    assert sum(hero.attack for hero in heroes) >= 4
    for hero in heroes:
        first, second = ((hero.bonus_at(post), str(hero.service_text(post))) for post in hero.posts)
        assert first != second and any(first) and any(second)
        assert all(post.turns or post.deed for post in hero.posts if post.place == "province")


@pytest.mark.parametrize(
    ("id", "change", "field"),
    [
        ("einstein", {"era": "moderne"}, "era"),
        ("einstein", {"attack": 1}, "attack"),
        ("workshop", {"name": "Twin", "era": "modern", "price": 1, "posts": [{"place": "city"}]}, ""),
    ],
)
def test_a_pack_with_an_unplayable_hero_is_faulted(id, change, field):
    (fault,) = content_errors(content_with({"heroes": {id: change}}), [HEROES])
    assert (fault.record, fault.field) == (id, field)

"""A moment of play for each Hero."""

from collections import Counter

import pytest

from monumental_gui import starting
from monumental_gui.content.validation import content_errors
from monumental_gui.engine.words import paragraph
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.actions.defence import units_needed
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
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


def test_cleopatra_uses_the_card_beneath_her_and_pays_when_it_leaves(table):
    table.lay("kiln", 1)
    table.hire("cleopatra", PickOffered("kiln"))
    table.play(UseEffect("cleopatra"))
    assert table.stock() == {"production": 2}
    assert table.why_not(UseEffect("cleopatra")) == "You have used it this turn."
    table.end_turn()
    assert table.deployment().spot == "kiln"
    table.end_turn()
    assert table.has_returned("cleopatra")
    assert table.stock(0) == {"gold": 1}


def test_cleopatra_returns_when_an_opponent_takes_her_card(table):
    table.lay("kiln")
    table.hire("cleopatra", PickOffered("kiln"))
    table.end_turn()
    table.grant(production=3)
    table.play(Acquire("kiln"))
    assert table.has_returned("cleopatra")
    assert (table.stock(0), table.stock(1).get("production")) == ({"gold": 1}, None)


def test_archimedes_cheapens_a_wonder_and_leaves_science_behind(table):
    table.start("tower")
    table.hire("archimedes", PickConstruction("tower"))
    table.grant(production=1)
    table.play(CompleteWonder())
    assert table.has_returned("archimedes")
    assert table.stock() == {"science": 2}


def test_leonidas_gives_military_turn_after_turn(table):
    table.give("b1")
    table.hire("leonidas", PickTile("b1"))
    for _ in range(4):
        table.play(UseEffect("leonidas"))
        assert table.stock() == {"military": 1}
        table.end_turns(2)


def test_genghis_khan_saves_a_unit_in_every_conquest_for_three_turns(table):
    table.give("b1")
    table.hire("genghis-khan", PickTile("b1"))
    table.end_turns(4)
    assert units_needed(table.game, 0, "b2") == 2
    table.end_turn()
    assert table.has_returned("genghis-khan")
    assert units_needed(table.game, 0, "b2") == 3


def test_joan_of_arc_stays_until_she_has_beaten_an_opponent(table):
    table.give("b1")
    table.give("c1", soldiers=2, seat=1)
    table.hire("joan-of-arc", PickTile("b1"))
    table.conquer("b2")
    table.accept()
    assert table.deployment()
    table.conquer("c1")
    assert table.pieces("c1") == ("soldier",) * 2
    assert table.has_returned("joan-of-arc")
    assert gains_from(table, "joan-of-arc") == [{"culture": 1}]


def test_marco_polo_leads_an_explorer_to_a_market(table):
    table.give("b1")
    table.hire("marco-polo", PickTile("b1"))
    table.play(UseEffect("marco-polo"), PickExplorer(0), PickTile("d2"), Collect(0))
    table.accept()
    assert table.has_returned("marco-polo")
    assert table.stock() == {"gold": 2}


def test_shakespeare_gives_culture_when_his_card_is_activated(table):
    table.hire("shakespeare", PickSlot(0))
    activate_next_turn(table, 1, 1)
    assert table.deployment()
    activate_next_turn(table, 0, 1)
    assert table.has_returned("shakespeare")
    assert gains_from(table, "shakespeare") == [{"culture": 2}]


def test_a_hero_goes_only_to_a_city_card_that_is_not_active_yet(table):
    activate_next_turn(table, 0, 0)
    table.summon("shakespeare")
    table.grant(gold=3)
    table.play(HireHero("shakespeare"))
    assert table.options() == [PickSlot(slot) for slot in (4, 5, 7, 8)]


def test_leonardo_in_the_city_draws_three_cards(table):
    table.hire("leonardo-da-vinci", PickSlot(4))
    activate_next_turn(table, 1, 1)
    assert table.has_returned("leonardo-da-vinci")
    assert len(table.player().beside) == 3


def test_leonardo_on_a_wonder_gives_science_instead(table):
    table.start("tower")
    table.hire("leonardo-da-vinci", PickConstruction("tower"))
    table.grant(production=3)
    table.play(CompleteWonder())
    assert table.has_returned("leonardo-da-vinci")
    assert (table.stock(), table.player().beside) == ({"science": 5}, ())


def test_elizabeth_taxes_the_coast_for_three_turns(table):
    for province in ("b1", "b2", "c1"):
        table.give(province)
    table.hire("elizabeth-i", PickTile("b1"))
    for _ in range(3):
        table.play(UseEffect("elizabeth-i"))
        table.end_turns(2)
    assert table.stock() == {"gold": 6}
    assert table.has_returned("elizabeth-i")


def test_einstein_halves_knowledge_until_his_card_is_activated(table):
    table.lay("optics")
    table.hire("einstein", PickSlot(8))
    assert table.price(Acquire("optics")) == {"science": 3}
    activate_next_turn(table, 2, 0)
    assert gains_from(table, "einstein") == [{"science": 3}]
    assert table.price(Acquire("optics")) == {"science": 6}


def test_napoleon_conquers_without_military_for_two_turns(table):
    table.give("b1")
    table.hire("napoleon", PickTile("b1"))
    table.play(UseEffect("napoleon"), PickTile("c1"))
    table.accept()
    assert table.player().provinces == ("b1", "c1")
    table.end_turns(3)
    assert table.has_returned("napoleon")


def test_marie_curie_draws_a_card_and_cheapens_her_knowledge_for_her_seat_alone(table):
    table.lay("optics")
    table.lay("kiln", 1)
    table.summon("marie-curie")
    table.grant(gold=3)
    table.play(HireHero("marie-curie"))
    assert not table.offers(PickOffered, card="kiln")
    table.play(PickOffered("optics"))
    assert len(table.player().beside) == 1
    assert [Acquire("optics").price(table.game, seat) for seat in (0, 1)] == [{"science": 2}, {"science": 6}]
    table.grant(science=2)
    table.play(Acquire("optics"))
    assert table.has_returned("marie-curie")


def test_the_heroes_are_as_varied_as_the_design_asks():
    heroes = starting.content_of("monumental").records("heroes", Hero).values()
    posts = [post for hero in heroes for post in hero.posts]
    assert list(Counter(hero.era for hero in heroes).values()) == [3] * 4
    assert len({post.place for post in posts}) == 4
    assert len({(post.place, bool(post.deed), bool(post.turns)) for post in posts}) >= 4
    assert sum(hero.attack for hero in heroes) >= 3
    assert max(len(str(paragraph(hero.text()))) for hero in heroes) <= 150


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

import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.model.picks import PickSlot, PickTile
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.state import hero_row
from tests.games.monumental.modules.heroes.table import HeroesTable

HEROES = starting.content_of("monumental").records("heroes", Hero)


@pytest.mark.parametrize(("seats", "each"), [(2, 1), (3, 1), (4, 2), (5, 2)])
@pytest.mark.parametrize("renaissance", [[], ["renaissance"]])
def test_each_era_gets_one_hero_or_two_with_four_seats_or_more(seats, each, renaissance):
    game = starting.new_game(["human"] * seats, 3, modules=["heroes", *renaissance])
    dealt = [*(waiting.hero for waiting in hero_row(game)), *game.state.development]
    eras = [game.rules.sources[entry].era for entry in dealt]
    assert eras == sorted(eras, key=list(game.rules.eras).index)
    assert [HEROES[id].era for id in dealt if id in HEROES] == [
        e for e in game.rules.eras for _ in range(each)
    ]


def test_a_drawn_hero_joins_the_row_and_another_card_fills_the_gap(table):
    state = table.state
    state.development = ("einstein", *(entry for entry in state.development if entry != "einstein"))
    state.boxed = tuple(entry for entry in state.boxed if entry != "einstein")
    table.end_turn()
    assert table.spaces()["einstein"] == 0
    assert table.reported("hero_appeared")[0].hero == "einstein"
    assert all(card in table.game.rules.cards for row in state.display for card in row)


def test_a_hero_travels_with_its_card_and_waits_at_the_front_for_ever(table):
    table.summon("einstein")
    spaces = []
    for _ in range(5):
        table.end_turn()
        spaces.append(table.spaces()["einstein"])
    assert spaces == [0, 1, 2, 2, 2]


def test_a_hero_whose_card_is_taken_stays_and_follows_the_card_that_arrives():
    table = HeroesTable(["human"] * 3)
    table.summon("einstein")
    table.end_turns(2)
    table.summon("napoleon")
    table.end_turns(2)
    assert (table.spaces()["napoleon"], table.spaces()["einstein"]) == (1, 3)
    table.lay("kiln", 3)
    table.grant(production=3)
    table.play(Acquire("kiln"))
    table.end_turn()
    assert (table.spaces()["napoleon"], table.spaces()["einstein"]) == (2, 3)
    table.lay("optics", 3)
    table.grant(science=6)
    table.play(Acquire("optics"))
    table.end_turn()
    assert (table.spaces()["napoleon"], table.spaces()["einstein"]) == (3, 3)
    table.end_turn()
    assert (table.spaces()["napoleon"], table.spaces()["einstein"]) == (4, 4)


def test_a_returned_hero_is_at_the_decks_end_for_anyone_to_hire(table):
    table.give("b1")
    table.hire("leonidas", PickTile("b1"))
    table.end_turns(2)
    table.hire("einstein", PickSlot(0))
    table.end_turn()
    table.give("e2")
    table.grant(gold=3)
    assert table.spaces()["leonidas"] == 0
    assert table.offers(HireHero, hero="leonidas")


def test_an_imagined_world_keeps_the_row_and_draws_the_unseen_heroes_anew(table):
    worlds = [table.game.imagined(0, seed) for seed in range(20)]
    assert {hero_row(world) for world in worlds} == {hero_row(table.game)}
    coming = {id for world in worlds for id in world.state.development if id in HEROES}
    assert coming >= {"einstein", "napoleon", "marie-curie"}

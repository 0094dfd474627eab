import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, ScientificProgress
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.model.picks import PickActivated
from monumental_gui.games.monumental.model.state import put
from tests.games.monumental.kit import building, gain, knowledge, table_with, when

PROGRESS, FORUM = ScientificProgress(), UseEffect("forum")


def lay_out(table, city, beneath=()):
    """Goes back to step 1, with this city and this Knowledge by slot."""
    player = table.player()
    player.city = tuple(city)
    player.beneath = tuple(dict(beneath).get(slot, ()) for slot in range(9))
    table.game.push(ActivateCity(0))
    table.game.run_until_decision()


def replenished(table, *deck):
    """The first seat, after the top row and the left column have been refilled from this deck."""
    lay_out(table, ["mine"] * 9)
    table.play(Activate(0, 0))
    table.stack_deck(*deck)
    table.end_turn()
    return table.player(0)


def test_a_row_and_a_column_yield_five_cards_the_shared_one_once(table):
    lay_out(table, ["fort", "mine", "fort", "library", "workshop", "library", "fort", "work-camp", "fort"])
    assert len(table.options(Activate)) == 9
    table.play(Activate(1, 1))
    assert table.stock() == {"gold": 1, "science": 2, "production": 3}


def test_knowledge_is_activated_with_the_card_above_it(table):
    lay_out(table, ["fort"] * 9, {0: ("lore", "lore"), 8: ("craft",)})
    table.play(Activate(0, 1))
    assert table.stock() == {"military": 5, "science": 2}


def test_an_effect_waits_until_it_is_used_and_works_once_for_each_copy():
    table = table_with(well=building(use=[gain(gold=1)]))
    table.activate("well", "well")
    assert table.stock() == {}
    table.play(UseEffect("well"), UseEffect("well"))
    assert table.stock() == {"gold": 2}
    assert not table.offers(UseEffect)


def test_a_card_that_was_not_activated_does_nothing():
    table = table_with(well=building(use=[gain(gold=1)], lasting=[when("activate_city", gain(culture=1))]))
    lay_out(table, ["fort"] * 8 + ["well"])
    table.play(Activate(0, 0))
    assert table.stock() == {"military": 5}
    assert not table.offers(UseEffect)


def test_activated_cards_are_discarded_and_the_gaps_fill_in_reading_order(table):
    player = replenished(table, "fort", "library", "forum", "workshop", "hall", "laboratory")
    assert player.city == ("fort", "library", "forum", "workshop", "mine", "mine", "hall", "mine", "mine")
    assert (player.deck, player.discards) == (("laboratory",), ("mine",) * 5)


def test_knowledge_fills_no_gap_but_goes_to_the_first_that_has_none(table):
    player = replenished(table, "fort", "lore", "craft", *["library"] * 4)
    assert player.city[:4] == ("fort", "library", "library", "library")
    assert player.beneath[:4] == ((), ("lore",), ("craft",), ())


def test_when_every_gap_has_knowledge_the_first_takes_more(table):
    player = replenished(table, *["fort"] * 3, "lore", "lore", "craft", "fort", "fort")
    assert (player.beneath[3], player.beneath[6]) == (("lore", "craft"), ("lore",))


def test_the_discards_are_reshuffled_only_when_the_deck_runs_out(table):
    player = replenished(table, "fort", "fort")
    assert player.city[:4] == ("fort", "fort", "mine", "mine")
    assert (player.deck, player.discards) == (("mine", "mine"), ())


def test_a_deck_thinned_below_nine_cards_leaves_gaps(table):
    lay_out(table, ["fort", "mine", None, None, "library", *[None] * 4])
    table.stack_deck()
    table.play(Activate(0, 0))
    table.end_turn()
    assert sorted(table.player(0).city[:2]) == ["fort", "mine"]
    assert table.player(0).city[2:] == (None, None, "library", None, None, None, None)


def test_knowledge_in_a_gap_activates_alone_and_comes_back(table):
    lay_out(table, [None] * 9, {4: ("lore",)})
    table.stack_deck()
    table.play(Activate(1, 0))
    assert table.stock() == {"science": 1}
    table.end_turn()
    assert table.player(0).beneath == put(((),) * 9, 0, ("lore",))


def test_a_seat_without_any_card_still_takes_its_turn(table):
    lay_out(table, [None] * 9)
    table.stack_deck()
    table.play(Activate(2, 2))
    table.end_turn()
    assert table.seat == 1


def test_progress_activates_the_top_card_beside_the_city_for_two_science(table):
    table.stack_deck("workshop", "fort")
    table.grant(science=2)
    table.play(PROGRESS)
    assert (table.stock(), table.player().beside) == ({"production": 2}, ("workshop",))
    table.end_turn()
    assert (table.player(0).beside, table.player(0).discards) == ((), ("workshop",))


def test_progress_can_draw_the_card_just_acquired_and_use_its_effect():
    table = table_with(almanac=knowledge(cost=1, use=[gain(gold=1)]))
    table.show("almanac")
    table.grant(science=3)
    table.play(Acquire("almanac"), PROGRESS, UseEffect("almanac"))
    assert table.stock() == {"gold": 1}


def test_progress_reshuffles_the_discards_but_never_draws_a_card_twice(table):
    table.stack_deck()
    table.player().discards = ("laboratory",)
    table.grant(science=2)
    table.play(PROGRESS)
    assert table.stock() == {"science": 2}
    assert not table.offers(ScientificProgress)


def test_the_forum_archives_an_activated_building_for_one_culture(table):
    table.activate("forum", "fort", "lore", "tower")
    table.play(FORUM)
    assert table.options() == [PickActivated("forum", 0), PickActivated("fort", 1)]
    table.play(PickActivated("fort", 1))
    assert table.stock() == {"military": 1, "science": 1, "culture": 2}
    assert (table.player().archived, table.player().city[1]) == (("fort",), None)


def test_the_forum_can_archive_itself_and_its_twin_is_still_fresh(table):
    table.activate("forum", "forum")
    table.play(FORUM, PickActivated("forum", 0), FORUM, PickActivated("forum", 1))
    assert table.stock() == {"culture": 2}


def test_a_building_beside_the_city_can_be_archived(table):
    table.stack_deck("fort")
    table.activate("forum")
    table.grant(science=2)
    table.play(PROGRESS, FORUM, PickActivated("fort", None))
    assert table.player().beside == ()


def test_a_building_that_was_drawn_after_the_last_turn_can_be_archived(table):
    table.player().beside = ("fort",)
    table.activate("forum")
    table.play(FORUM, PickActivated("fort", None))
    assert (table.player().beside, table.player().archived) == ((), ("fort",))


@pytest.mark.parametrize("effect", [{"use": [gain(gold=1)]}, {"lasting": [when("archive", gain(gold=1))]}])
def test_an_archived_building_loses_its_effect_at_once(effect):
    table = table_with(well=building(**effect))
    table.activate("forum", "well")
    table.play(FORUM, PickActivated("well", 1))
    assert (table.stock(), table.options(UseEffect)) == ({"culture": 1}, [])

import pytest

from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.wonders import StartWonder
from tests.games.monumental.kit import gain, knowledge, table_with


def test_a_building_costs_production_and_goes_on_top_of_the_deck(table):
    table.show("hall")
    table.grant(production=2, science=5)
    assert not table.offers(Acquire, card="hall")
    table.grant(production=1)
    table.play(Acquire("hall"))
    assert (table.stock(), table.player().deck[0]) == ({"science": 5}, "hall")


def test_knowledge_costs_science_and_leaves_a_gap_until_the_turn_ends(table):
    table.show("lore")
    table.grant(science=3)
    table.play(Acquire("lore"))
    assert (table.stock(), table.state.display[0][0]) == ({}, None)
    table.end_turn()
    assert all(table.state.display[0])


def test_a_bonus_fires_as_the_card_is_acquired():
    table = table_with(spark=knowledge(cost=1, bonus=[gain(culture=2)]))
    table.show("spark")
    table.grant(science=1)
    table.play(Acquire("spark"))
    assert table.stock() == {"culture": 2}


@pytest.mark.parametrize(
    ("card", "resource"),
    [("workshop", "production"), ("laboratory", "science"), ("archery-range", "military")],
)
def test_a_basic_building_costs_two_production_and_yields_two(table, card, resource):
    table.grant(production=2)
    table.play(Acquire(card))
    table.activate(card)
    assert (table.stock(), table.state.piles[card]) == ({resource: 2}, 9)


def test_an_empty_pile_offers_nothing(table):
    table.grant(production=22)
    table.play(*[Acquire("workshop")] * 10)
    assert not table.offers(Acquire, card="workshop")
    assert table.offers(Acquire, card="laboratory")


def test_when_nothing_was_taken_the_front_card_is_discarded():
    table = table_with(3)
    (row,), top = table.state.display, table.state.development[0]
    table.end_turn()
    assert (table.state.display, table.state.retired) == (((top, *row[:-1]),), row[-1:])


def test_a_basic_building_is_not_taken_from_the_display():
    table = table_with(3)
    table.grant(production=2)
    table.play(Acquire("workshop"))
    table.end_turn()
    assert len(table.state.retired) == 1


def test_cards_slide_to_the_front_and_new_ones_enter_beside_the_deck():
    table = table_with(3)
    table.show("craft", "hall", "lore", "tower")
    (row,), (first, second) = table.state.display, table.state.development[:2]
    table.grant(production=5)
    table.play(Acquire("hall"), StartWonder("tower"))
    table.end_turn()
    assert table.state.display == ((second, first, "craft", "lore", *row[4:]),)
    assert table.state.retired == ()


def test_with_two_rows_each_is_treated_alone_and_the_upper_first(table):
    table.show("hall", "lore", "craft", "tower", "arch", "mine")
    first, second = table.state.development[:2]
    table.grant(science=3)
    table.play(Acquire("lore"))
    table.end_turn()
    assert table.state.display == ((first, "hall", "craft"), (second, "tower", "arch"))
    assert table.state.retired == ("mine",)


def test_dealing_the_last_card_does_not_trigger_the_end(table):
    table.state.development = table.state.development[:2]
    table.end_turn()
    assert (table.state.development, table.state.last_round) == ((), None)


@pytest.mark.parametrize("trigger", [0, 1, 2])
def test_after_a_gap_that_cannot_be_filled_the_round_is_finished_and_one_more_played(trigger):
    table = table_with(3)
    for _ in range(trigger):
        table.end_turn()
    table.state.development = ()
    table.end_turn()
    assert [event.last_round for event in table.reported("end_triggered")] == [2]
    seats = []
    while table.game.decision:
        seats.append(table.seat)
        table.end_turn()
    assert seats == [*range(trigger + 1, 3), 0, 1, 2]
    assert len(table.reported("end_triggered")) == 1


def test_once_the_end_is_triggered_no_more_cards_are_discarded(table):
    table.state.development = ()
    upper, lower = table.state.display
    table.end_turn()
    table.end_turn()
    assert table.state.display == ((None, *upper[:2]), lower)


def test_each_new_era_is_announced_as_its_first_card_is_dealt(table):
    while table.game.decision:
        table.end_turn()
    assert [event.era for event in table.reported("era_began")] == ["medieval", "modern"]

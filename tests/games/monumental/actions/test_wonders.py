from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.kit import table_with, wonder


def build(table, card):
    table.show(card)
    table.grant(production=5)
    table.play(StartWonder(card), CompleteWonder())


def test_a_wonder_is_started_with_its_first_stage_and_waits_beside_the_city(table):
    table.show("tower")
    table.grant(production=2)
    assert not table.offers(Acquire, card="tower")
    table.play(StartWonder("tower"))
    assert (table.stock(), table.player().construction) == ({}, "tower")
    assert "tower" not in table.player().cards()
    assert not table.offers(CompleteWonder)


def test_only_one_wonder_is_under_construction_at_a_time(table):
    table.show("tower", "arch")
    table.grant(production=7)
    table.play(StartWonder("tower"))
    assert not table.offers(StartWonder)
    table.play(CompleteWonder())
    assert table.offers(StartWonder, card="arch")


def test_completing_it_gives_its_bonus_its_card_and_its_token(table):
    table.give("b1")
    table.give("b2")
    build(table, "tower")
    assert table.options() == [PickTile("b1"), PickTile("b2")]
    table.play(PickTile("b2"))
    assert (table.stock(), table.player().deck[0]) == ({"science": 2}, "tower")
    assert (table.state.wonders, table.player().construction) == ({"b2": ("tower",)}, None)


def test_it_may_be_completed_in_a_later_turn(table):
    table.show("arch")
    table.grant(production=2)
    table.play(StartWonder("arch"))
    table.end_turn()
    table.end_turn()
    table.grant(production=3)
    table.play(CompleteWonder())
    assert table.player().built == ("arch",)


def test_a_province_holds_one_wonder_and_the_capital_any_number():
    table = table_with(dome=wonder())
    table.give("b1")
    for card in ("tower", "arch", "dome"):
        build(table, card)
    assert table.state.wonders == {"b1": ("tower",), "a2": ("arch", "dome")}


def test_the_bonus_comes_first_so_it_cannot_draw_its_own_wonder():
    table = table_with(dome=wonder(bonus=[{"do": "draw"}]))
    table.stack_deck("fort")
    build(table, "dome")
    assert (table.player().beside, table.player().deck) == (("fort",), ("dome",))

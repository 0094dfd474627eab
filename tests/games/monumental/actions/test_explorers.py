from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer
from monumental_gui.games.monumental.model.picks import PickMarketToken, PickTile
from tests.games.monumental.table import Table


def stand(table, *tiles):
    table.player().explorers = tiles
    table.game.run_until_decision()


def goals(table):
    table.play(MoveExplorer(0))
    return {option.tile for option in table.options()}


def test_an_explorer_pays_one_military_a_tile_whoever_holds_it(table):
    table.give("b3", seat=1)
    table.grant(military=2)
    assert goals(table) == {"b1", "b2", "b3", "c1", "c3", "b4"}
    table.play(PickTile("b4"))
    assert (table.stock(), table.player().explorers) == ({}, ("b4", "a2"))
    assert table.player().provinces == ()


def test_it_crosses_water_paying_for_each_tile_but_never_stops_there():
    table = Table(layout="C1 ~ ~ mb1 C2")
    table.grant(military=2)
    assert not table.offers(MoveExplorer)
    table.grant(military=1)
    assert goals(table) == {"d1"}


def test_it_may_go_home_but_not_into_or_through_another_capital():
    table = Table(layout="C1 mb1 C2 mb1")
    stand(table, "b1", "a1")
    table.grant(military=9)
    assert goals(table) == {"a1"}


def test_it_takes_a_production_token_for_free_even_from_under_barbarians(table):
    stand(table, "b1", "b1")
    table.play(Collect(0))
    assert table.stock() == {"production_token": 1}
    assert not table.offers(Collect)


def test_each_explorer_collects_once_a_turn(table):
    stand(table, "b1", "b3")
    table.grant(military=1)
    table.play(Collect(0), MoveExplorer(0), PickTile("b2"))
    assert table.options(Collect) == [Collect(1)]
    table.end_turn()
    table.end_turn()
    assert table.offers(Collect, explorer=0)


def test_at_a_market_it_sees_the_stack_and_keeps_one_token(table):
    table.state.markets["d2"] = ("aaa-4", "aaa-2")
    stand(table, "d2", "d2")
    table.play(Collect(0))
    assert table.options() == [PickMarketToken("aaa-2"), PickMarketToken("aaa-4")]
    table.play(PickMarketToken("aaa-4"))
    assert (table.state.markets["d2"], table.stock()) == (("aaa-2",), {})
    assert not table.offers(Collect)


def test_a_kept_token_is_cashed_once_in_any_turn_and_still_counts_as_the_visit(table):
    table.state.markets["d2"] = ("aaa-4", "aaa-2")
    stand(table, "d2", "a2")
    table.play(Collect(0), PickMarketToken("aaa-4"))
    table.end_turn()
    table.end_turn()
    table.play(CashToken("aaa-4"))
    assert table.stock() == {"science": 4}
    assert not table.offers(CashToken | Collect)


def test_every_seat_finds_a_token_at_a_market(table):
    for _ in range(2):
        stand(table, "d2", "d2")
        table.play(Collect(0))
        table.accept()
        table.end_turn()
    assert [len(player.market_tokens) for player in table.state.players] == [1, 1]
    assert table.state.markets["d2"] == ()

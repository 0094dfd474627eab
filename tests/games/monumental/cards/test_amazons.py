import pytest

from monumental_gui.games.monumental.actions.defence import defence, units_needed
from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.cards.table import counted, number, price, printed, reward
from tests.games.monumental.modules.lost_kingdoms.horses.table import amazons, mount


def saved(table, tile):
    return defence(table.game, tile) - units_needed(table.game, 0, tile)


def test_penthesilea_brings_horses_with_every_activation():
    assert amazons(warlord=True).extra_yield("hut") == reward("penthesilea", "lasting")


def test_penthesilea_saves_a_unit_for_each_rider_beside_the_province():
    table = amazons(warlord=True, b1=1)
    table.give("b2")
    assert (saved(table, "c1"), saved(table, "c3")) == (1, 0)
    table.conquer("c1")
    assert len(table.state.pieces["c1"]) == table.game.rules.board.first_defence["c1"] - 1


def test_penthesilea_counts_only_so_many_riders_and_always_sends_a_unit():
    table = amazons(warlord=True, b2=5)
    assert saved(table, "b3") == min(number("penthesilea", "most"), defence(table.game, "b3") - 1)
    assert units_needed(table.game, 0, "b1") == 1


def test_the_horse_pasture_yields_horses():
    assert amazons().yield_of("horse-pasture") == printed("horse-pasture")
    assert "horses" in printed("horse-pasture")


def test_horsemanship_draws_a_card_for_a_horse():
    table = amazons()
    table.yield_of("horsemanship")
    table.stack_deck("mine")
    assert not table.can_use("horsemanship")
    table.pay_to_use("horsemanship")
    assert table.stock() == printed("mine")


def test_mounted_archery_conquers_for_horses_in_place_of_military():
    table = amazons()
    table.develop("mounted-archery")
    table.pay_to_use("mounted-archery", PickTile("b2"))
    table.accept()
    assert (table.state.owners["b2"], table.stock()) == (0, {})


def test_sisterhood_brings_horses_and_rewards_each_mounting():
    table = amazons()
    table.give("b1")
    table.activate("fort", "fort")
    table.empty_stock()
    table.develop("sisterhood")
    assert table.empty_stock() == counted("sisterhood", 2)
    mount(table, "b1")
    assert table.stock() == reward("sisterhood", "lasting")


def test_steppe_raids_send_a_soldier_out_and_pay_for_riders_on_a_border_alone():
    table = amazons(b1=1, b3=1)
    table.develop("steppe-raids")
    table.play(PickTile("b1"))
    assert "soldier" in table.state.pieces["b1"] and not table.can_use("steppe-raids")
    table.give("c3", seat=1)
    table.use("steppe-raids")
    assert table.stock() == counted("steppe-raids", 1, "use")


def sold(policy):
    """What the Policy gives for exactly its price in Horses."""
    table = amazons()
    table.develop(policy)
    assert "horses" in price(policy) and not table.can_use(policy)
    table.pay_to_use(policy)
    table.accept()
    return table.stock()


def test_the_golden_girdle_trades_horses_for_basic_resources():
    assert sold("golden-girdle") == {"production": number("golden-girdle", "count")}


def test_kurgans_turn_horses_into_culture():
    assert sold("kurgans") == reward("kurgans", "use")


@pytest.mark.parametrize("policy", ["mounted-archery", "golden-girdle", "kurgans"])
def test_a_bonus_counts_the_riders(policy):
    table = amazons(b1=3, b2=1)
    table.develop(policy)
    assert table.stock() == counted(policy, 4)

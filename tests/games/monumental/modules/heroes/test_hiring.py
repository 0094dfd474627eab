import pytest

from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.movement import MoveUnit
from monumental_gui.games.monumental.actions.territory import send_home
from monumental_gui.games.monumental.model.picks import PickPiece, PickSlot, PickTile
from monumental_gui.games.monumental.modules.heroes.events import describe, what_returns
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.row import join_row
from tests.games.monumental.modules.heroes.table import HeroesTable


def test_hiring_costs_gold_and_nothing_is_paid_until_the_place_is_chosen(table):
    table.give("b1")
    table.summon("leonidas")
    price = table.price(HireHero("leonidas"))["gold"]
    table.grant(gold=price - 1, production=9)
    assert table.why_not(HireHero("leonidas")) == f"It costs {price} Gold, and you have {price - 1}."
    table.grant(gold=1)
    table.play(HireHero("leonidas"))
    assert table.options() == [PickTile("b1"), *map(PickSlot, range(9))]
    assert table.prompt() == "deploy Leonidas in your Province or on an idle city card"
    assert table.stock()["gold"] == price
    table.play(PickTile("b1"))
    assert "gold" not in table.stock()
    assert "leonidas" not in table.spaces()


def test_a_hero_with_nowhere_to_deploy_cannot_be_hired(table):
    table.summon("ashoka")
    table.grant(gold=9)
    assert table.why_not(HireHero("ashoka")) == (
        "This Hero must stand in your Province or on your unfinished Wonder, and there is none."
    )


def test_one_hero_is_hired_a_turn(table):
    table.summon("einstein")
    table.hire("shakespeare", PickSlot(0))
    table.grant(gold=9)
    assert table.why_not(HireHero("einstein")) == "You have hired a Hero this turn."
    table.end_turn()
    table.grant(gold=9)
    assert table.offers(HireHero, hero="einstein")
    assert table.why_not(HireHero("shakespeare")) == "This Hero is not in the row."


def test_a_second_hero_returns_the_first_without_its_payoff(table):
    table.hire("shakespeare", PickSlot(0))
    table.end_turns(2)
    table.hire("einstein", PickSlot(0))
    moves = [
        (event.type, event.hero) for event in table.events if event.type in ("hero_hired", "hero_returned")
    ]
    assert moves[1:] == [("hero_returned", "shakespeare"), ("hero_hired", "einstein")]
    assert table.has_returned("shakespeare", "replaced")
    assert table.stock() == {}


@pytest.mark.parametrize("hero", ["leonidas", "marco-polo"])
def test_a_hero_adds_two_to_its_provinces_defence(table, hero):
    table.give("b1")
    table.hire(hero, PickTile("b1"))
    assert defence(table.game, "b1") == 1 + 1 + 2
    assert (table.game.rules.sources[hero].name, 2) in table.defence_items("b1")


def test_a_hero_with_an_attack_value_is_one_unit_of_a_conquest(table):
    table.give("b1")
    table.hire("leonidas", PickTile("b1"))
    table.grant(military=3)
    table.play(Conquer("b2"), PickPiece("b1", "leonidas"))
    table.accept()
    assert table.pieces("b2") == ("leonidas", "soldier", "soldier")
    assert table.reported("paid")[-1].paid == {"military": 3}
    assert table.deployment().spot == "b2"


def test_a_hero_without_an_attack_value_neither_conquers_nor_moves(table):
    table.give("b1")
    table.hire("marco-polo", PickTile("b1"))
    table.grant(military=3)
    assert not table.offers(MoveUnit, piece="marco-polo")
    table.play(Conquer("b2"))
    assert not table.offers(PickPiece, piece="marco-polo")


def test_a_hero_moves_like_a_soldier_and_returns_from_the_capital(table):
    table.give("b1")
    table.give("b2")
    table.hire("leonidas", PickTile("b1"))
    table.grant(military=2)
    table.play(MoveUnit("b1", "leonidas"), PickTile("b2"))
    assert (table.deployment().spot, table.stock()) == ("b2", {"military": 1})
    table.play(MoveUnit("b2", "leonidas"), PickTile("a2"))
    assert table.has_returned("leonidas", "withdrawn")
    assert "leonidas" not in table.pieces("a2")


def test_a_hero_without_an_attack_value_cannot_hold_a_province_alone(table):
    table.give("b1")
    table.hire("marco-polo", PickTile("b1"))
    table.grant(military=3)
    assert not table.offers(MoveUnit, source="b1", piece="soldier")


def test_a_hero_with_an_attack_value_holds_a_province_alone(table):
    table.give("b1")
    table.hire("leonidas", PickTile("b1"))
    table.grant(military=2)
    table.play(MoveUnit("b1", "soldier"), PickTile("a2"))
    assert (table.pieces("b1"), table.player().provinces) == (("leonidas",), ("b1",))
    assert not table.offers(MoveUnit, source="b1")


def test_a_hero_with_an_attack_value_conquers_alone(table):
    table.give("b1")
    table.give("b2")
    send_home(table.game, "b2", ("soldier",))
    table.hire("leonidas", PickTile("b1"))
    table.grant(military=1)
    table.play(Conquer("b2"), PickPiece("b1", "leonidas"))
    assert (table.pieces("b2"), table.deployment().spot) == (("leonidas",), "b2")


def alone_in_b1(table, hero):
    table.give("b1")
    table.hire(hero, PickTile("b1"))
    send_home(table.game, "b1", ("soldier",))
    table.game.run_until_decision()


def test_a_province_that_a_heros_return_leaves_empty_is_lost(table):
    alone_in_b1(table, "napoleon")
    assert "it is lost if the Hero returns" in str(what_returns(table.game, table.deployment()))
    table.end_turns(3)
    assert table.has_returned("napoleon") and table.player(0).provinces == ()
    told = str(describe(table.reported("hero_returned")[-1], table.game.rules, ["Ann", "Bo"]))
    assert told.endswith("Meadow B1 was left empty, and is lost")


def test_only_a_hero_with_an_attack_value_can_relieve_one_who_stands_alone(table):
    alone_in_b1(table, "leonidas")
    table.end_turns(2)
    table.summon("mansa-musa")
    table.grant(gold=9)
    assert not table.offers(HireHero, hero="mansa-musa")
    table.hire("genghis-khan", PickTile("b1"))
    assert (table.pieces("b1"), table.reported("hero_returned")[-1].lost) == (("genghis-khan",), "")


def test_a_hero_returns_when_its_province_is_emptied(table):
    table.give("b1")
    table.hire("marco-polo", PickTile("b1"))
    send_home(table.game, "b1", ("soldier",))
    assert table.has_returned("marco-polo", "withdrawn")
    assert table.player().provinces == ()


def test_a_hero_returns_when_its_province_is_conquered(table):
    table.give("e2")
    table.hire("marco-polo", PickTile("e2"))
    table.end_turn()
    table.conquer("e2")
    assert table.pieces("e2") == ("soldier",) * 4
    assert table.has_returned("marco-polo", "withdrawn")
    assert table.stock(0) == {}


def test_an_automa_hires_no_hero():
    table = HeroesTable(["human", "automa"])
    table.grant(seat=1, gold=50)
    while table.game.decision:
        table.play(table.options()[-1])
    assert len(table.spaces()) == 4
    assert not table.reported("hero_hired")


def test_a_deployed_hero_is_worth_something_to_a_rival(table):
    (worth,) = table.game.rules.hooks.values
    table.hire("shakespeare", PickSlot(0))
    assert worth(table.game, 0) > 0 == worth(table.game, 1)


def test_a_heros_comings_and_goings_are_put_into_words(table):
    table.give("b1")
    table.hire("genghis-khan", PickTile("b1"))
    table.end_turns(2)
    assert str(what_returns(table.game, table.deployment())) == (
        "Stays in Meadow B1 for 2 turns, or until the Province is lost."
    )
    table.hire("einstein", PickSlot(5))
    lines = [str(describe(event, table.game.rules, ["Ada", "Bo"])) for event in table.events]
    assert [line for line in lines if "Ada" in line] == [
        "Ada hired Genghis Khan, now in Meadow B1",
        "Genghis Khan returned to the row as Ada hired another Hero",
        "Ada hired Einstein, now in the city, row 2, column 3",
    ]


def test_a_doubled_hero_is_noticed():
    table = HeroesTable()
    table.hire("einstein", PickSlot(0))
    join_row(table.game, "einstein")
    with pytest.raises(BrokenInvariant, match="Heroes are lost or doubled"):
        table.game.check()

import pytest

from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.model.resources import words
from tests.games.monumental.kit import USE, gain, pay, using


def test_basic_resources_vanish_at_the_end_of_the_turn_and_the_rest_is_kept(table):
    table.grant(production=1, science=1, military=1, barbarian_military=1)
    table.grant(gold=1, culture=2, production_token=3)
    table.end_turn()
    assert table.stock(0) == {"gold": 1, "culture": 2, "production_token": 3}


@pytest.mark.parametrize(
    ("stock", "paid"),
    [
        ({"production": 3, "production_token": 1, "gold": 1}, {"production": 3}),
        ({"production": 1, "production_token": 2, "gold": 2}, {"production": 1, "production_token": 2}),
        ({"production": 1, "production_token": 1, "gold": 2}, None),
    ],
)
def test_a_payment_takes_the_resource_then_tokens_then_gold_without_asking(table, stock, paid):
    table.show("hall")
    table.grant(**stock)
    table.play(Acquire("hall"))
    assert table.reported("paid")[0].paid == (paid or dict.fromkeys(stock, 1))
    assert table.game.decision.kind == "take_actions"


def test_gold_pays_for_science_and_a_production_token_does_not(table):
    table.show("lore")
    table.grant(science=2, production_token=1)
    assert not table.offers(Acquire, card="lore")
    table.grant(gold=1)
    table.play(Acquire("lore"))
    assert table.stock() == {"production_token": 1}


def test_gold_never_pays_for_culture(table):
    table.grant(gold=9)
    assert not table.offers(DevelopPolicy)


def test_a_token_that_a_price_asks_for_by_name_is_not_spent_on_its_production():
    table = using(pay(production=1, production_token=1), gain(culture=1))
    table.grant(production_token=1, gold=1)
    table.play(USE)
    assert table.stock() == {"culture": 1}


def test_resources_are_listed_in_words():
    assert str(words({})) == "nothing"
    assert str(words({"production_token": 2, "gold": 1, "science": 3})) == (
        "3 Science, 1 Gold and 2 Production tokens"
    )

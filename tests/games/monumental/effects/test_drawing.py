from monumental_gui.games.monumental.model.picks import PickActivated, PickCard, PickSlot
from tests.games.monumental.kit import USE, using


def test_draw_activates_as_many_cards_as_there_are():
    table = using({"do": "draw", "count": 3})
    table.stack_deck()
    assert table.why_not(USE) == "Your deck and your discards are both empty."
    table.stack_deck("fort", "mine")
    table.play(USE)
    assert (table.stock(), table.player().beside) == ({"military": 1, "gold": 1}, ("fort", "mine"))


def test_foresee_activates_one_card_and_discards_the_others():
    table = using({"do": "foresee", "count": 3})
    table.stack_deck("fort", "mine", "fort", "library")
    table.play(USE)
    assert table.options() == [PickCard("fort"), PickCard("mine")]
    table.play(PickCard("fort"))
    player = table.player()
    assert (player.beside, player.discards, player.deck) == (("fort",), ("mine", "fort"), ("library",))


def test_foresee_looks_on_into_the_reshuffled_discards():
    table = using({"do": "foresee", "count": 3})
    table.stack_deck("fort")
    table.player().discards = ("mine",)
    table.play(USE)
    assert table.options() == [PickCard("fort"), PickCard("mine")]


def test_more_city_cards_are_activated_with_their_knowledge_and_none_twice():
    table = using({"do": "activate", "count": 2})
    table.player().city = (None, "fort", "mine", "library", *[None] * 5)
    table.player().beneath = (("trial",), ("lore",), *[()] * 7)
    table.play(USE, PickSlot(1))
    assert table.options() == [PickSlot(2), PickSlot(3)]
    table.play(PickSlot(2))
    assert table.stock() == {"military": 1, "science": 1, "gold": 1}
    table.stack_deck(*["hall"] * 9)
    table.end_turn()
    assert sorted(table.player(0).discards) == ["fort", "lore", "mine", "trial"]


def test_a_city_that_is_all_active_has_no_more_to_activate():
    table = using({"do": "activate"})
    table.activate(*["fort"] * 8)
    assert table.why_not(USE) == "Your whole city is active."


def test_archiving_needs_an_activated_building():
    assert using({"do": "archive"}).why_not(USE) == "You have no activated Building."


def test_repeat_yields_an_activated_building_again():
    table = using({"do": "repeat"})
    table.activate("forum", "workshop", "fort", "lore")
    table.play(USE)
    assert table.options() == [PickActivated("workshop", 2), PickActivated("fort", 3)]
    table.play(PickActivated("workshop", 2))
    assert table.stock()["production"] == 4


def test_recall_puts_a_discard_on_the_deck():
    table = using({"do": "recall"})
    assert table.why_not(USE) == "You have no discards."
    table.player().discards = ("mine", "fort", "mine")
    table.grant()
    table.play(USE, PickCard("mine"))
    assert (table.player().deck[0], table.player().discards) == ("mine", ("fort", "mine"))

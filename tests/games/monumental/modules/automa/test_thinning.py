"""Cards that leave its deck for good, as those of Atlantis and the Mughals make them."""

import pytest
from msgspec.structs import replace

from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.modules.automa.cards import numbers
from monumental_gui.games.monumental.modules.automa.deck import deck_of, set_deck
from monumental_gui.games.monumental.modules.automa.state import Aside, AutomaAsides, asides
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.automa.test_wording import log


def aside(table):
    return asides(table.game)[table.its_seat]


def test_the_mughals_discard_an_economic_card_unplayed_and_draw():
    table = AutomaTable("mughals")
    table.it_plays("mughals", "conquer-economic", "gold-cultural")
    assert table.deck.discards == ("mughals", "conquer-economic", "gold-cultural")
    assert (table.actions(), aside(table)) == (["keep_economic", "draw", "gold"], Aside())
    assert log(table)[1] == "It discarded Conquest, which is Economic"


def test_the_mughals_remove_any_other_card_and_no_shuffle_brings_it_back():
    table = AutomaTable("mughals")
    table.it_plays("mughals", "conquer-architectural", "gold-cultural")
    assert log(table)[1] == "It removed Conquest from the game"
    table.game.check()
    table.it_plays("shuffle")
    assert aside(table).removed == ("conquer-architectural",)
    assert "conquer-architectural" not in table.deck.cards


def test_atlantis_carries_out_its_whole_nexus_oldest_first_and_draws_no_more():
    table = AutomaTable("atlantis")
    table.it_plays("atlantis", "gold-cultural")
    assert table.actions() == ["add_to_nexus", "play_nexus", "gold"]
    table.game.check()
    set_deck(table.game, 1, replace(table.deck, discards=()))
    table.show_only("drama", "theology")
    table.it_plays("atlantis", "gold-technological")
    assert log(table) == [
        "It drew The Nexus of Atlantis",
        "It put Treasury into its Nexus",
        "It turned to its Nexus",
        "It played Treasury: it lies in the Nexus",
        "It gained 3 Gold",
        "It played Treasury: it lies in the Nexus",
        "It gained 3 Gold",
        "It took Drama",
        "It took Theology",
    ]
    assert aside(table).nexus == ("gold-cultural", "gold-technological")
    assert table.deck.discards == ("atlantis",)


def test_an_empty_deck_is_rebuilt_and_the_card_never_takes_itself():
    for seed in range(4):
        table = AutomaTable("atlantis", seed=seed)
        set_deck(table.game, 1, replace(table.deck, cards=(), discards=("gold-cultural",)))
        table.it_plays("atlantis")
        assert log(table)[1] == "It shuffled its discards and put Treasury into its Nexus"


def test_with_nothing_left_to_take_it_gains_2_gold_and_still_plays_its_nexus():
    table = AutomaTable("atlantis")
    set_deck(table.game, 1, replace(table.deck, cards=()))
    table.game.add_module_state(AutomaAsides((Aside(), Aside(nexus=("gold-cultural",)))))
    table.it_plays("atlantis")
    assert (table.results(), table.gold) == (["impossible", "done", "done"], 2 + 2 + 3)


def test_a_nexus_that_plays_itself_stops_at_the_limit_on_draws():
    echo = {"name": "Echo", "plain": [{"do": "play_nexus"}] * 8}
    table = AutomaTable("atlantis", cards={"echo": echo})
    table.it_plays("atlantis", "echo")
    assert len(table.drawn()) == numbers(table.game.rules).most_cards_per_turn


def test_an_advanced_card_that_is_set_aside_is_no_secret_and_is_never_imagined_in_the_deck():
    table = AutomaTable("mughals", seats=("human", "automa:1"))
    (advanced,) = (
        card
        for card in table.deck.cards
        if table.game.rules.content["automa_cards"][card].get("kind") == "advanced"
    )
    table.it_plays("mughals", advanced, "gold-cultural")
    for seed in range(3):
        world = table.game.imagined(0, seed)
        world.check()
        assert sorted(deck_of(world, 1).cards) == sorted(table.deck.cards)
        assert asides(world)[1].removed == (advanced,)


def test_a_card_both_in_the_deck_and_set_aside_breaks_an_invariant(table):
    table.game.add_module_state(AutomaAsides((Aside(), Aside(nexus=("gold-cultural",)))))
    with pytest.raises(BrokenInvariant, match="lost or doubled"):
        table.game.check()

from monumental_gui.games.antiquity import cards_to_join, vacancy
from monumental_gui.games.antiquity.model.options import ExtendMonument, FoundMonument, LayCard, StopLaying
from tests.games.antiquity.table import Table, cards


def test_the_first_builder_needs_two_cards(table):
    table.give(["petra-4"])
    assert not table.offers(FoundMonument)
    table.give(["petra-8"])
    table.play("build", cards("petra", 4, 8))
    assert table.stack(0, "petra") == [8, 4]
    assert (table.players[0].hand, table.state.actions_left) == ((), 2)


def test_the_second_builder_needs_three_cards(table):
    table.built(1, "petra", 1, 2)
    table.give(cards("petra", 4, 8))
    assert not table.offers(FoundMonument)
    assert (
        table.why_not("build", cards("petra", 4, 8)) == "The second builder of Petra needs at least 3 cards."
    )
    table.give(["petra-5"])
    table.play("build", cards("petra", 4, 5, 8))
    assert table.reported("monument_founded")[0].second_builder


def test_there_is_no_third_builder():
    table = Table(seats=3)
    table.built(1, "petra", 1, 2)
    table.built(2, "petra", 3, 4, 5)
    table.give(cards("petra", 6, 7, 8, 9))
    assert not table.offers(FoundMonument)
    assert cards_to_join(table.game, "petra") is None
    assert "two builders" in table.why_not("build", cards("petra", 6, 7, 8, 9))


def test_nobody_builds_the_same_monument_twice(table):
    table.built(0, "petra", 1, 2)
    table.give(cards("petra", 6, 7, 8))
    assert not table.offers(FoundMonument)
    assert table.offers(ExtendMonument("petra"))


def test_an_opponents_monument_cannot_be_extended(table):
    table.built(1, "petra", 1, 2)
    table.give(["petra-6"])
    assert not table.offers(ExtendMonument)


def test_a_build_cannot_stop_or_strand_itself_short_of_the_minimum(table):
    table.give(cards("petra", 2, 5, 7))
    table.game.choose(FoundMonument("petra"))
    assert table.game.decision.options == [LayCard("petra-7"), LayCard("petra-5")]
    table.game.choose(LayCard("petra-7"))
    assert not table.offers(StopLaying)


def test_a_stack_stays_sorted_with_its_lowest_card_on_top(table):
    table.built(0, "petra", 3, 6)
    table.give(cards("petra", 1, 5, 9))
    table.play("extend", cards("petra", 5, 9))
    assert table.stack(0, "petra") == [9, 6, 5, 3]
    assert (table.players[0].hand, table.state.actions_left) == (("petra-1",), 2)


def test_unsorted_monuments_give_a_historian_the_newest_card():
    table = Table(options=["unsorted-monuments"])
    table.built(0, "petra", 3, 6)
    table.give(cards("petra", 5, 9))
    table.play("extend", cards("petra", 5, 9))
    assert table.stack(0, "petra") == [6, 3, 9, 5]
    table.idle_turn()
    table.play("history")
    assert table.stack(0, "petra") == [6, 3, 9]


def test_a_second_builder_may_join_while_three_cards_are_to_be_had(table):
    assert vacancy(table.game, "petra") == "unbuilt"
    table.built(0, "petra", 1, 2, 3, 4, 5, 7)
    assert vacancy(table.game, "petra") == "open"
    table.give(["petra-6", "acropolis-3"])
    assert vacancy(table.game, "petra") == "open", "a secret card must not show"
    table.play("score", ["petra-6", "acropolis-3"])
    assert vacancy(table.game, "petra") == "too_few_cards"

from monumental_gui.games.monumental.modules.automa import wording
from monumental_gui.games.monumental.modules.automa.cards import CardLine, action_cards
from tests.games.monumental.modules.automa.table import ACTIONS, AutomaTable


def log(table):
    return [
        str(wording.event_text(table.game.rules, event, "It"))
        for event in table.events
        if "automa" in event.type
    ]


def test_a_card_reads_line_by_line(table):
    rules = table.game.rules
    assert tuple(map(str, wording.card_text(rules, action_cards(rules)["conquer-economic"]))) == (
        "Conquer the weakest Province.",
        "Pay 2 Gold to conquer the weakest Province.",
        "Economic: Move both Explorers 2 steps.",
    )


def test_every_action_has_words_of_its_own(table):
    assert len({str(wording.line_text(table.game.rules, CardLine(action))) for action in ACTIONS}) == len(
        ACTIONS
    )


def test_the_words_follow_a_packs_numbers():
    table = AutomaTable(changes={"automa": {"action_gold": 5}})
    table.it_plays("gold")
    assert (str(wording.line_text(table.game.rules, CardLine("gold"))), table.gold) == ("Gain 5 Gold.", 7)


def test_the_log_tells_why_a_card_was_drawn_and_which_tie_break_decided():
    table = AutomaTable("china")
    table.show_only("drama", "writing")
    table.it_plays("china", "wonder-cultural", "gold-technological")
    assert log(table) == [
        "It drew China's Scholars",
        "It reached for another card",
        "It passed over Great Works: it has no Technological action",
        "It drew Treasury: it has a Technological action",
        "It gained 3 Gold",
        "It took Writing (tie: furthest from the deck)",
        "It took Drama",
    ]


def test_a_result_says_why_a_line_did_not_happen(table):
    table.show_only()
    table.it_plays("wonder-cultural")
    assert [str(wording.result_text(table.game.rules, event)) for event in table.reported("automa_action")][
        :2
    ] == [
        "The display has no Wonder. It gains 2 Gold instead.",
        "The display has no Wonder. It pays nothing.",
    ]


def test_the_log_tells_only_where_a_walk_ended_and_the_card_tells_every_step():
    table = AutomaTable(layout="C1 mb1 mt3+ mb1 mb1 C2")
    table.it_plays("explore_2")
    assert log(table)[-1] == "It explored to D1 and gained 1 Gold"
    assert (
        str(wording.result_text(table.game.rules, table.reported("automa_action")[-1])).count("Moved its")
        == 4
    )

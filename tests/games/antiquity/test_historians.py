from monumental_gui.games.antiquity import why_not
from monumental_gui.games.antiquity.model.options import EndArchitectTurn, WriteHistory
from tests.games.antiquity.table import Table, cards


def test_a_history_takes_the_top_card_of_every_opponents_monument():
    table = Table(seats=3)
    table.built(0, "acropolis", 1, 2)
    table.built(1, "petra", 2, 5, 9)
    table.built(2, "pharos", 3, 4)
    table.play("history")
    assert [table.stack(0, "acropolis"), table.stack(1, "petra"), table.stack(2, "pharos")] == [
        [2, 1],
        [9, 5],
        [4],
    ]
    assert table.reported("history_written")[0].pages == ("petra", "pharos")
    assert table.state.fame == {"petra": 1, "pharos": 1}
    assert (table.game.running_scores()[0].total, table.game.counts(0)["unused_historians"]) == (2, 2)


def test_a_single_card_is_in_disrepair_and_left_alone(table):
    table.built(1, "pharos", 7)
    table.built(1, "petra", 1, 2)
    table.play("history")
    assert (table.stack(1, "pharos"), table.state.fame) == ([7], {"petra": 1})


def test_a_historian_can_be_spent_when_nobody_has_built_anything(table):
    table.history_turn()
    assert table.reported("history_written")[0].pages == ()
    assert table.points("historians") == [-24, -36]


def test_a_history_without_pages_wins_no_award_and_takes_no_rank(table):
    table.history_turn()
    table.built(0, "petra", 1, 2)
    table.history_turn()
    assert table.points("histories") == [0, 9]


def test_fame_rises_by_two_when_both_builders_lose_a_card():
    table = Table(seats=3)
    table.built(1, "petra", 1, 2)
    table.built(2, "petra", 3, 4, 5)
    table.play("history")
    assert table.reported("history_written")[0].pages == ("petra", "petra")
    assert [(event.before, event.after) for event in table.reported("fame_rose")] == [(0, 2)]


def test_fame_stops_at_the_top_but_pages_still_score():
    table = Table(seats=3)
    table.built(1, "petra", 1, 2, 3, 4)
    table.built(2, "petra", 5, 6, 7, 8, 9)
    for _ in range(2):
        table.history_turn()
        table.idle_turn()
        table.idle_turn()
    table.history_turn()
    table.history_turn()
    assert table.state.fame == {"petra": 6}
    assert table.points("pages") == [6, 1, 0]
    assert table.points("monuments") == [0, 6, 12]


def test_a_history_takes_the_whole_turn(table):
    table.built(1, "petra", 1, 2, 4)
    table.give(cards("acropolis", 3, 6))
    table.play("history")
    assert table.game.decision.options == [EndArchitectTurn()]


def test_no_history_follows_an_action(table):
    table.built(1, "petra", 1, 2)
    table.draw()
    assert not table.offers(WriteHistory)


def test_each_history_spends_a_historian(table):
    table.built(1, "petra", 1, 2, 3, 4, 5)
    for _ in range(3):
        table.history_turn()
        table.idle_turn()
    assert not table.offers(WriteHistory)
    assert str(why_not(table.game, "history")) == "You have no historian left."

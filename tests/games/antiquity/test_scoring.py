import pytest

from monumental_gui.games.antiquity import final_awards, ranked_histories, shares
from tests.games.antiquity.table import Table


def test_the_three_longest_histories_score_and_one_player_may_take_several(table):
    table.built(0, "acropolis", 1, 2, 3)
    table.built(1, "petra", 1, 2, 3, 4)
    table.built(1, "pharos", 1, 2, 3)
    table.built(1, "pyramids", 1, 2)
    for _ in range(4):
        table.history_turn()
    ranks = [(len(ranked.history.pages), ranked.points) for ranked in ranked_histories(table.game)]
    assert ranks == [(3, 9), (2, 6), (1, 3), (1, 0)]
    assert table.points("histories") == [15, 3]


def test_of_two_equal_histories_the_earlier_ranks_higher(table):
    table.built(0, "acropolis", 1, 2)
    table.built(1, "petra", 1, 2)
    table.idle_turn()
    table.history_turn()
    table.history_turn()
    assert table.points("histories") == [6, 9]


def test_a_monument_in_no_history_is_worth_nothing(table):
    table.built(0, "petra", 1, 2, 3)
    assert table.points("monuments") == [0, 0]


@pytest.mark.parametrize("fame", range(1, 7))
def test_a_sole_builder_takes_the_value_that_two_would_divide(table, fame):
    table.built(0, "petra", 8, 9)
    table.state.fame["petra"] = fame
    assert table.points("monuments") == [3 * fame, 0]
    table.players[1].monuments["petra"] = ("petra-3", "petra-2", "petra-1")
    assert table.points("monuments") == [fame, 2 * fame]


def test_the_highest_card_decides_between_builders_with_as_many_cards_left(table):
    table.built(0, "petra", 1, 9)
    table.built(1, "petra", 6, 7, 8)
    table.play("history")
    assert [(share.seat, share.part, share.points) for share in shares(table.game, "petra")] == [
        (0, "larger", 2),
        (1, "smaller", 1),
    ]


def test_each_unused_historian_costs_twelve(table):
    table.built(1, "petra", 1, 2)
    table.play("history")
    assert table.points("historians") == [-24, -36]


def test_the_historian_penalty_can_be_switched_off():
    assert Table(options=["no-historian-penalty"]).points("historians") == [0, 0]


def test_a_tie_is_shared(table):
    assert table.game.winners() == (0, 1)


def test_the_final_score_is_laid_out_step_by_step(table):
    table.built(0, "petra", 3, 9)
    table.built(1, "petra", 6, 7, 8)
    table.built(1, "pharos", 1, 2)
    table.give(["acropolis-3", "acropolis-6"])
    table.play("score", ["acropolis-3", "acropolis-6"])
    table.idle_turn()
    table.idle_turn()
    table.play("history")
    assert [(award.seat, award.points, str(award.reason)) for award in final_awards(table.game)] == [
        (0, 2, "Scored with symbols."),
        (0, 2, "Wrote 2 pages."),
        (0, 9, "History ranked 1, with 2 pages."),
        (0, 2, "Petra at fame 1: larger share, with as many cards and the 9 against the 8."),
        (1, 1, "Petra at fame 1: smaller share, with as many cards and the 8 against the 9."),
        (1, 3, "Pharos at fame 1: sole builder."),
        (0, -24, "2 unused historians."),
        (1, -36, "3 unused historians."),
    ]
    assert [score.total for score in table.game.scores()] == [-9, -32]

from monumental_gui.games.antiquity import is_last_turn, why_not
from monumental_gui.games.antiquity.model.options import (
    BuyExtraAction,
    DrawFromDeck,
    EndArchitectTurn,
    ScoreSymbol,
    WriteHistory,
)
from tests.games.antiquity.table import Table, cards

SHIPS = cards("petra", 3, 6)


def test_turns_pass_in_seat_order_from_the_first_seat():
    table = Table(seats=3)
    for _ in range(3):
        table.idle_turn()
    started = table.game.rules.opening + table.reported("turn_started")
    assert [(event.seat, event.round) for event in started] == [(0, 1), (1, 1), (2, 1), (0, 2)]


def test_a_turn_is_three_actions_and_no_fewer(table):
    table.draw(2)
    assert not table.offers(EndArchitectTurn)
    assert str(why_not(table.game, "end_turn")) == "You still have 1 action to take."
    table.draw()
    assert table.offers(EndArchitectTurn)
    assert not table.offers(DrawFromDeck)


def test_a_turn_waits_to_be_ended_even_without_a_pair(table):
    table.draw(3)
    assert (table.game.decision.seat, table.game.decision.options) == (0, [EndArchitectTurn()])


def test_a_face_up_card_is_replaced_at_once_and_in_its_place(table):
    top = table.state.deck[-1]
    table.play("draw_face_up", ["colosseum-2"])
    assert table.players[0].hand == ("colosseum-2",)
    assert table.state.face_up == ("colosseum-1", top, "colosseum-3")
    assert [event.type for event in table.events] == ["face_up_taken", "revealed"]


def test_a_blind_draw_takes_the_top_card_and_stops_undo(table):
    top = table.state.deck[-1]
    table.draw()
    assert table.players[0].hand == (top,)
    assert [event.type for event in table.events] == ["drew_blind", "revealed"]


def test_scoring_counts_the_symbol_in_your_own_monuments_only(table):
    table.built(0, "acropolis", 3, 6, 7)
    table.built(0, "pharos", 2, 3)
    table.built(1, "mausoleum", 3, 6)
    table.give([*SHIPS, "petra-9"])
    table.play("score", SHIPS)
    assert table.game.counts(0)["scored"] == 3
    assert (table.state.discards, table.players[0].hand) == (tuple(SHIPS), ("petra-9",))
    assert table.state.actions_left == 2


def test_two_different_symbols_are_no_pair(table):
    table.give(cards("petra", 1, 2))
    assert not table.offers(ScoreSymbol)
    assert not table.offers(BuyExtraAction)


def test_a_pair_may_be_scored_for_nothing(table):
    table.give(SHIPS)
    table.play("score", SHIPS)
    assert table.reported("symbol_scored")[0].points == 0


def test_a_fourth_action_can_be_bought_after_the_third(table):
    table.built(0, "acropolis", 3, 6)
    table.give(SHIPS)
    table.draw(3)
    table.play("extra_action", SHIPS)
    assert not table.offers(EndArchitectTurn)
    table.draw()
    assert (len(table.players[0].hand), table.players[0].scored) == (4, 0)
    assert table.game.decision.options == [EndArchitectTurn()]


def test_there_is_no_fifth_action_until_the_next_turn(table):
    table.give(SHIPS + cards("acropolis", 3, 6))
    table.play("extra_action", SHIPS)
    assert table.state.actions_left == 4
    assert not table.offers(BuyExtraAction)
    table.idle_turn()
    table.idle_turn()
    assert table.offers(BuyExtraAction("ship"))


def test_buying_an_action_rules_out_a_history(table):
    table.built(1, "acropolis", 1, 2)
    table.give(SHIPS)
    table.play("extra_action", SHIPS)
    assert not table.offers(WriteHistory)


def test_an_empty_deck_alone_does_not_end_the_game(table):
    table.leave_in_deck(3)
    table.draw(2)
    table.play("draw_face_up", ["colosseum-1"])
    table.play("end_turn")
    assert not is_last_turn(table.game)
    assert table.game.decision.seat == 1
    assert str(why_not(table.game, "draw_from_deck")) == "The deck is empty."


def test_the_player_who_leaves_the_row_short_finishes_the_last_turn(table):
    table.leave_in_deck(0)
    table.play("draw_face_up", ["colosseum-1"])
    table.play("draw_face_up", ["colosseum-2"])
    table.play("build", cards("colosseum", 1, 2))
    table.play("end_turn")
    assert table.game.decision is None
    assert len(table.reported("last_turn_came")) == 1
    assert table.reported("revealed") == table.reported("turn_started") == []


def test_a_turn_ends_early_when_no_action_is_possible(table):
    table.built(1, "colosseum", 4, 5)
    table.give(SHIPS)
    table.leave_in_deck(0)
    table.state.discards += table.state.face_up[1:]
    table.state.face_up = table.state.face_up[:1]
    table.play("score", SHIPS)
    table.play("draw_face_up", ["colosseum-1"])
    assert (table.state.actions_left, table.game.decision.options) == (1, [EndArchitectTurn()])

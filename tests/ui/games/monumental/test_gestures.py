"""Acting on the things themselves, and the sums that the table does."""

from collections import Counter

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.actions.city import Activate, cards_in, yield_of
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, open_table


def test_hovering_over_the_city_shows_what_that_row_and_column_yield(window):
    window.play(Match(game := new_game(["human", "automa"], 3)))
    hands.hover(window.stage, "slot:5")
    cards = cards_in(game.state.players[0], Activate(1, 2).slots)
    assert window.stage.attention.tip.tip.chips == chips(yield_of(game, cards))


def test_the_yield_shown_over_the_city_counts_neighbours_and_the_crossing(window):
    game = new_game(["human", "automa"], 3)
    player = game.state.players[0]
    player.city, player.beneath = ("caravanserai", "kiln", *["work-camp"] * 7), ((),) * 9
    before = Counter(player.stock)
    window.play(Match(game))
    hands.hover(window.stage, "slot:0")
    after = game.clone()
    after.choose(Activate(0, 0))
    gained = Counter(after.state.players[0].stock) - before
    assert set(window.stage.attention.tip.tip.chips) == set(chips(gained))


def test_a_province_shows_its_defence_item_by_item_and_what_conquering_it_would_take(window, table):
    table.grant(military=1, gold=2)
    stage = open_table(window, table)
    hands.hover(stage, "tile:b2")
    tip = hands.tip_text(stage)
    assert "Defence 3: Meadow (1) + Barbarians (2)" in tip
    assert "Sends 3 Soldiers from Capital A2." in tip
    assert "This cannot be undone." in tip
    assert stage.attention.tip.tip.chips == chips({"military": 1, "gold": 2})


def test_one_click_accepts_the_proposed_army(window, table):
    table.grant(military=2)
    by_mouse(open_table(window, table), "tile:b1")
    assert table.state.pieces["b1"] == ("soldier", "soldier")


def test_a_right_click_lets_the_player_pick_the_army(window, table):
    table.grant(military=3)
    stage = open_table(window, table)
    hands.right_click(stage, "tile:b2")
    by_mouse(stage, "piece:a2:warlord")
    assert table.state.pieces["b2"] == ("soldier", "soldier", "warlord")


def test_a_click_on_the_province_completes_a_half_picked_army(window, table):
    table.grant(military=3)
    stage = open_table(window, table)
    hands.right_click(stage, "tile:b2")
    by_mouse(stage, "piece:a2:soldier")
    assert stage.spot("piece:a2:soldier").row.number == 8
    by_mouse(stage, "tile:b2")
    assert table.state.pieces["b2"] == ("soldier",) * 3


def test_a_unit_moves_by_a_click_on_it_and_one_on_its_goal(window, table):
    table.give("b2")
    table.grant(military=1)
    stage = open_table(window, table)
    by_mouse(stage, "piece:a2:warlord")
    by_mouse(stage, "tile:b2")
    assert table.state.pieces["b2"] == ("soldier", "warlord")


def test_a_card_that_is_too_dear_says_so(window, table):
    table.grant(production=1)
    stage = open_table(window, table)
    hands.hover(stage, "card:workshop")
    assert "It costs 2 Production, and you have 1." in hands.tip_text(stage)


def test_an_outpost_is_built_and_a_token_collected_on_the_map(window, table):
    table.give("b2", soldiers=3)
    table.player().explorers = ("b2", "a2")
    table.game.run_until_decision()
    stage = open_table(window, table)
    by_mouse(stage, "build-outpost:b2")
    by_mouse(stage, "goods:b2")
    assert table.state.pieces["b2"] == ("outpost",)
    assert table.stock() == {"production_token": 1}


def test_another_seats_city_is_one_click_away(window):
    table = Table()
    stage = open_table(window, table)
    by_mouse(stage, "seat:1")
    shown = [str(row.face.name) for row in stage.table.realm.city.slots.rows]
    assert shown == [table.game.rules.cards[card].name for card in table.player(1).city]


def test_a_choice_stays_open_while_another_seat_is_looked_at(window):
    table = Table()
    table.grant(military=9)
    table.hide("barbarian-2b", "b2")
    stage = open_table(window, table)
    by_mouse(stage, "seat:1")
    assert not stage.table.tray.isVisible()
    assert stage.bottom_bar.words.note.endswith("Esc goes back.")
    by_mouse(stage, "tile:b2")
    rewards = list(stage.table.tray.choices.rows)
    by_mouse(stage, "seat:1")
    assert stage.table.tray.choices.rows == rewards != []
    by_mouse(stage, rewards[0].key)
    assert not stage.table.tray.isVisible()


def test_the_warning_is_for_what_would_be_wasted_and_not_for_gold_that_is_saved(table):
    table.show(*[None] * 6)
    table.grant(gold=5)
    assert left_undone(table.game) == ""
    table.grant(production=2)
    assert left_undone(table.game) == "You could still acquire Archery Range."


def test_the_warning_covers_neither_the_map_nor_the_policies_and_no_tip_lingers_after_the_turn(window, table):
    window.preferences.change(warn_before_ending=True)
    table.grant(culture=5)
    stage = open_table(window, table)
    by_mouse(stage, "end-turn")
    assert stage.warning.isVisible() and text_faults(stage) == []
    for part in (stage.table.map_view, stage.spot("policies")):
        assert not stage.warning.stage_rect.intersects(part.stage_rect)
    by_mouse(stage, "end-turn")
    assert table.state.active == 1 and hands.tip_text(stage) == ""


def test_a_cards_yield_is_put_into_words_for_the_eye_and_the_screen_reader(window, table):
    stage = open_table(window, table)
    hands.hover(stage, "card:workshop")
    assert "Yields 2 Production." in hands.tip_text(stage)
    assert str(stage.spot("card:workshop").row.name).endswith("Costs 2 Production. Yields 2 Production.")

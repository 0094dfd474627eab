"""A move rebuilds and redraws little, and what is kept is never out of date."""

from PySide6.QtGui import QPixmapCache

from monumental_gui import new_game
from monumental_gui.ui.games.monumental import situation
from monumental_gui.ui.games.monumental.cards import spots
from monumental_gui.ui.games.monumental.foresight import could_be_dealt, next_with_city
from tests.ui import hands
from tests.ui.play import PAIR, at_actions, begun, sit


def calls_of(monkeypatch, module, name):
    calls = []
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
    return calls


def test_a_table_shown_again_changes_nothing_on_the_map_and_asks_for_no_reason(window, monkeypatch):
    stage = sit(window, at_actions(PAIR))
    asked = calls_of(monkeypatch, situation, "why_not")
    changed = []
    for model in (stage.table.map_view.tiles, stage.table.map_view.markers, stage.table.display.cards):
        model.dataChanged.connect(lambda: changed.append(True))
    stage.present()
    assert changed == []
    assert asked == []


def test_a_tile_that_stays_out_of_reach_gives_the_reason_of_the_moment(window):
    stage = sit(window, begun(PAIR))
    far = stage.table.map_view.tiles.rows[::-1]
    tile = next(row for row in far if row.offer)
    before = str(tile.offer.why_not)
    hands.click(stage, "slot:4")
    assert stage.spot(tile.key).row.offer == tile.offer
    hands.hover(stage, tile.key)
    assert "activate" in before.lower()
    assert before not in hands.tip_text(stage)
    assert str(tile.offer.why_not) in hands.tip_text(stage)


def test_the_next_turn_s_cards_are_drawn_while_the_player_thinks(window, qtbot, monkeypatch):
    QPixmapCache.clear()
    stage = sit(window, at_actions(PAIR))
    hands.hover(stage, "end-turn")
    qtbot.waitUntil(lambda: stage.rehearsal.over, timeout=60_000)
    drawn = calls_of(monkeypatch, spots, "draw_card")
    active = stage.match.game.state.active
    hands.click(stage, "end-turn")
    stage.grab()
    assert stage.moment.inspected != active
    assert drawn == []


def test_the_guess_at_the_next_cards_holds_them_and_owes_nothing_to_the_deal():
    game = new_game(PAIR, 3)
    guess = [card.id for card in could_be_dealt(game)]
    assert game.state.development[0] in guess
    assert [card.id for card in could_be_dealt(game.imagined(0, 7))] == guess


def test_the_next_city_on_show_is_never_an_automa_s():
    game = new_game(["human", "automa"], 3)
    assert game.has_city(next_with_city(game))

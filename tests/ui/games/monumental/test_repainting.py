"""What is left alone after a move, to save time, must not have changed."""

from itertools import islice

from monumental_gui.ui.kit import apply_theme
from monumental_gui.ui.kit.paint.art import to_pixmap
from tests.ui.games.monumental.play import EVERYTHING, by_mouse, moves, open_game, open_table


def picture(spot):
    return to_pixmap(spot.rect.size(), 1, spot.draw).toImage()


def test_a_spot_that_is_not_repainted_for_a_new_row_would_look_the_same(window):
    stage = open_game(window, ["human", "human", "automa"], modules=EVERYTHING)
    rows, spared = {}, set()
    for _ in islice(moves(stage), 40):
        for spot in stage.spots():
            old, new = rows.get(spot, spot.row), spot.row
            if old != new and spot.drawn_of(old) == spot.drawn_of(new):
                spot.row = old
                before = picture(spot)
                spot.row = new
                assert picture(spot) == before, (old, new)
                spared.add(type(spot).__name__)
            rows[spot] = new
    assert spared >= {"TileSpot", "MarkerSpot", "CardSpot", "ButtonSpot"}


def test_showing_the_same_moment_again_changes_no_tile_marker_or_card(window):
    stage = open_game(window)
    by_mouse(stage, "slot:4")
    table, changed = stage.table, []
    for model in (table.map_view.tiles, table.map_view.markers, table.display.cards, table.realm.city.slots):
        for signal in (
            model.dataChanged,
            model.modelReset,
            model.layoutChanged,
            model.rowsInserted,
            model.rowsRemoved,
        ):
            signal.connect(lambda *_, model=model: changed.append(model.rows[0].key))
    stage.present()
    assert changed == []


def test_a_tiles_tip_is_the_same_function_but_tells_of_the_latest_moment(window, table):
    table.grant(military=2)
    stage = open_table(window, table)
    tip = stage.spot("tile:b1").row.tip
    by_mouse(stage, "tile:b1")
    assert stage.spot("tile:b1").row.tip is tip
    assert "2 Soldiers (2)" in str(tip().lines[0])


def test_a_kept_card_face_follows_the_text_size(window, qapp):
    card = open_game(window).spot("slot:4")
    before = picture(card)
    try:
        apply_theme(qapp, 1.3)
        assert picture(card) != before
    finally:
        apply_theme(qapp)

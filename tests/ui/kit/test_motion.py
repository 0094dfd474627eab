import gc
import weakref

import pytest
from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import Layer, Row, RowModel, motion
from tests.ui import hands
from tests.ui.kit.conftest import Card, Table, slot


def sweep():
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()


def test_a_click_lands_where_a_sliding_card_will_stop(table):
    table.deal("mine", "fort")
    motion.set_pace(0.01)
    table.deal("fort")
    assert table.spot("fort").mapToScene(QPointF()).x() > 130
    hands.click(table, QPointF(60, 90))
    assert table.heard == [("chosen", ("fort",))]


def test_clicks_pass_through_a_banner(table):
    table.add(Card(Row("tile", "Tile")), QRectF(640, 330, 80, 60))
    motion.set_pace(0.01)
    table.announce("Era II", "The Medieval age", "mdi6.castle")
    hands.click(table, "tile")
    assert [name for name, _ in table.heard] == ["clicked"]


@pytest.mark.parametrize("switched_off", [False, True])
def test_animations_leave_nothing_behind(table, qtbot, switched_off):
    table.deal("mine", "fort")
    lasting = list(table.overlay.parts)
    motion.set_pace(20)
    table.deal("fort", "forum")
    fort, forum, counted = table.spot("fort"), table.spot("forum"), []
    motion.float_text(fort, "+2")
    motion.count_up(fort, 3, 9, counted.append)
    motion.flip(forum, forum.update)
    for effect in (motion.pulse, motion.shake, motion.fly, Card.flash):
        effect(fort)
    table.grab()
    if switched_off:
        motion.set_pace(0)
    else:
        qtbot.waitUntil(lambda: table.overlay.parts == lasting)
        qtbot.waitUntil(lambda: table.layer.parts == [fort, forum])
    assert (table.overlay.parts, table.layer.parts) == (lasting, [fort, forum])
    assert counted[-1] == 9
    for spot in (fort, forum):
        assert spot.sceneTransform().mapRect(spot.rect) == spot.place
        assert spot.opacity() == 1


def test_a_token_has_its_new_face_as_soon_as_it_starts_to_flip(table):
    tokens = RowModel([Row("token", "Hidden")])
    table.add(Layer(tokens, Card, slot, flips=lambda old, new: old.name != new.name))
    motion.set_pace(0.01)
    tokens.set_rows([Row("token", "Barbarians")])
    assert table.spot("token").row.name == "Barbarians"
    assert table.spot("token").transform().m11() == 0


def test_a_card_removed_in_mid_flip_is_freed_and_leaves_no_ghost(table):
    table.deal("mine")
    motion.set_pace(0.01)
    mine = weakref.ref(table.spot("mine"))
    motion.flip(mine(), lambda: None)
    table.deal()
    sweep()
    motion.finish_all()
    sweep()
    assert table.layer.parts == []
    assert mine() is None


def test_a_table_closed_in_mid_animation_is_freed():
    table = Table()
    table.show()
    table.deal("mine", "fort")
    motion.set_pace(0.01)
    table.deal("fort")
    table.announce("Era II")
    hands.hover(table, "fort")
    left = [weakref.ref(table), weakref.ref(table.spot("fort"))]
    table.deleteLater()
    del table
    sweep()
    assert [each() for each in left] == [None, None]

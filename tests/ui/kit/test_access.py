from PySide6.QtGui import QAccessible

from monumental_gui.ui.kit import Offer, Tip
from monumental_gui.ui.kit.scene.access import expose_spots
from monumental_gui.ui.kit.scene.tips import describe
from tests.ui import hands
from tests.ui.kit.conftest import Table, card


def test_a_screen_reader_finds_every_spot_with_its_name_its_reason_and_its_place(qtbot):
    expose_spots()
    table = hands.show(qtbot, Table())
    table.deal("mine", card("fort", offer=Offer(reason="Too dear")))
    stage = QAccessible.queryAccessibleInterface(table)
    mine, fort = map(stage.child, range(stage.childCount()))
    assert (mine.text(QAccessible.Text.Name), mine.state().disabled) == ("Mine", False)
    assert (fort.text(QAccessible.Text.Description), fort.state().disabled) == ("Too dear", True)
    assert fort.rect().contains(table.mapToGlobal(hands.point_of(table, "fort").toPoint()))
    table.deal("fort")
    assert stage.childCount() == 1


def test_a_tips_line_is_not_read_out_after_a_name_or_a_picture_that_says_the_same():
    tip = Tip(lines=("Gain 1 Gold.", "Costs 2.", "It is used up."), picture_words="Costs 2.")
    assert describe(tip, None, "Mine. Gain 1 Gold.").splitlines() == ["Costs 2.", "It is used up."]

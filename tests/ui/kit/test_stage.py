import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import Item, Offer, Tip, apply_theme, hexagon, theme
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults
from tests.ui import hands
from tests.ui.kit.conftest import Card, card

TOO_DEAR = Offer(reason="Too dear")


@pytest.mark.parametrize("size", [(1000, 700), (1366, 720), (1708, 900), (1920, 1080), (2732, 1440)])
def test_a_click_lands_on_what_is_painted_there_at_any_size(table, size):
    table.deal("mine", "fort")
    table.resize(*size)
    QApplication.processEvents()
    picture = table.grab().toImage()
    for x, is_card in ((114, True), (130, False), (146, True)):
        pixel = hands.point_of(table, QPointF(x, 50)) * picture.devicePixelRatio()
        assert (picture.pixelColor(pixel.toPoint()) == QColor(theme.PARCHMENT)) == is_card
        hands.click(table, QPointF(x, 50))
    assert table.heard == [("chosen", ("mine",)), ("chosen", ("fort",))]


def test_spare_width_becomes_logical_room(table, qtbot):
    with qtbot.waitSignal(table.laid_out) as signal:
        table.resize(3000, 1440)
    assert signal.args == [QSizeF(1500, 720)]


def test_a_card_that_cannot_be_chosen_says_why(table):
    table.deal(card("mine", offer=TOO_DEAR))
    hands.click(table, "mine")
    assert table.heard == [("refused", "Too dear")]
    assert hands.tip_text(table) == "Too dear"


def test_a_spot_without_an_offer_is_merely_clicked(table):
    table.deal(card("deck", offer=None))
    hands.click(table, "deck")
    assert table.heard == [("clicked", table.spot("deck"))]


def test_a_double_click_does_not_choose_the_card_that_slides_in(table):
    table.deal("mine", "fort")
    table.chosen.connect(lambda: table.deal("fort"))
    hands.double_click(table, "mine")
    assert table.heard == [("chosen", ("mine",))]


def test_a_held_key_chooses_once(table):
    table.deal("end")
    hands.press(table, "Tab")
    hands.hold(table, "Return")
    assert table.heard == [("chosen", ("end",))]


def test_letting_go_elsewhere_chooses_nothing(table):
    table.deal("mine", "fort")
    hands.drag(table, "mine", 120, 0)
    assert table.heard == []


def test_the_alternative_is_a_right_click_a_shift_click_or_shift_enter(table):
    table.deal(card("mine", offer=Offer(("use",), alternative=("archive",))))
    hands.right_click(table, "mine")
    hands.click(table, "mine", shift=True)
    hands.press(table, "Tab", "Shift+Return")
    assert table.heard == [("chosen", ("archive",))] * 3


def test_a_right_click_or_f1_leads_to_help_even_if_a_menu_has_f1(table):
    contents = QAction(table, shortcut="F1")
    contents.triggered.connect(lambda: table.heard.append("contents"))
    table.addAction(contents)
    table.deal(card("mine", topic="cards/mine"))
    hands.right_click(table, "mine")
    hands.press(table, "F1")
    hands.hover(table, QPointF(900, 600))
    hands.press(table, "F1")
    assert table.heard == [("help_wanted", "cards/mine")] * 2 + ["contents"]


def test_tab_visits_only_what_can_be_chosen_and_arrows_visit_everything(table):
    table.deal("a", card("b", offer=TOO_DEAR), "c", "d", "e")
    visited = []
    for key in ("Tab", "Tab", "Left", "Down", "Tab", "Shift+Tab"):
        hands.press(table, key)
        visited.append(table.focus_key)
    assert visited == ["a", "c", "b", "e", "a", "e"]


def test_when_the_focused_card_goes_enter_does_nothing_and_tab_carries_on(table):
    table.deal("a", "b", "c")
    table.chosen.connect(lambda: table.deal("a", "c"))
    hands.press(table, "Tab", "Tab", "Return", "Return", "Tab")
    assert table.heard == [("chosen", ("b",))]
    assert table.focus_key == "c"


def test_escape_cancels(table, qtbot):
    with qtbot.waitSignal(table.cancelled, timeout=0):
        hands.press(table, "Esc")


def test_the_focused_spot_is_named_for_screen_readers(table):
    table.deal(card("mine", offer=Offer((1,), verb="Click to buy", ends_undo=True)))
    hands.press(table, "Tab")
    assert table.accessibleName() == "Mine"
    assert table.accessibleDescription() == "Click to buy\nThis cannot be undone."


def test_a_click_puts_the_tip_away_until_the_pointer_moves(table):
    table.deal(card("mine", tip=Tip("Yields 1")))
    table.chosen.connect(lambda: table.deal(card("fort", tip=Tip("Yields 2"))))
    hands.click(table, "mine")
    assert hands.tip_text(table) == ""
    hands.hover(table, "fort")
    assert hands.tip_text(table) == "Yields 2"


def test_a_costly_tip_is_worked_out_only_on_hover(table):
    asked = []
    table.deal(card("mine", tip=lambda: asked.append(True) or Tip("Yields 2")))
    table.grab()
    assert not asked
    hands.hover(table, "mine")
    assert hands.tip_text(table) == "Yields 2"


def test_the_tip_follows_the_table_under_a_still_pointer(table):
    table.deal(card("mine", tip=Tip("First")), card("fort", tip=Tip("Second")))
    hands.hover(table, "mine")
    table.deal(card("fort", tip=Tip("Second")))
    QApplication.processEvents()
    assert hands.tip_text(table) == "Second"


@pytest.mark.parametrize("corner", [(0, 0), (1266, 0), (0, 570), (1266, 570), (630, 280)])
def test_a_tip_stays_on_the_stage_and_off_its_spot(table, corner):
    tip = Tip("Mine", ("Words " * 30,), picture=lambda painter, rect: painter.fillRect(rect, "red"))
    spot = table.add(Card(card("mine", tip=tip)), QRectF(*corner, 100, 150))
    hands.hover(table, "mine")
    assert table.root.rect.contains(table.attention.tip.place)
    assert not table.attention.tip.place.intersects(spot.place)
    assert text_faults(table) == []


def test_the_corner_of_a_hexagon_belongs_to_nobody(table):
    class Tile(Card):
        def outline(self):
            return hexagon(self.rect)

    table.add(Tile(card("forest")), QRectF(500, 100, 87, 100))
    hands.click(table, QPointF(505, 105))
    hands.click(table, QPointF(505, 150))
    assert table.heard == [("chosen", ("forest",))]


def test_hovering_and_a_new_tip_never_repaint_a_face(table):
    table.deal("mine")
    QApplication.processEvents()
    hands.hover(table, "mine")
    table.deal(card("mine", tip=Tip("New")))
    QApplication.processEvents()
    assert table.spot("mine").paintings == 1


def test_the_text_size_setting_reaches_a_stage_on_show(table, qapp):
    table.deal("mine")
    QApplication.processEvents()
    try:
        apply_theme(qapp, 1.3)
        QApplication.processEvents()
        assert table.spot("mine").paintings == 2
        assert [text.size for text in stage_texts(table)] == [17]
    finally:
        apply_theme(qapp)


def test_an_error_while_painting_reaches_the_test(table, qtbot):
    class Broken(Item):
        def draw(self, painter, rect):
            raise RuntimeError("spilt paint")

    with qtbot.captureExceptions() as caught:
        broken = table.add(Broken(), QRectF(0, 0, 9, 9))
        QApplication.processEvents()
        broken.remove()
    assert "spilt paint" in str(caught[0][1])

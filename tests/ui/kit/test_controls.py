import pytest
from PySide6.QtCore import QPointF, QRectF

from monumental_gui.ui.kit import ButtonRow, ButtonSpot, LogRow, LogView, Offer, RowModel, Sheet
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.ui import hands


def button(table, row):
    return table.add(ButtonSpot(row), QRectF(600, 600, ButtonSpot.width_for(row), 34))


@pytest.fixture
def log(table):
    lines = [LogRow(at, f"Line {at}", "mdi6.bank", mentions=("mine",)) for at in range(500)]
    return table.add(LogView(RowModel(lines)), QRectF(600, 0, 200, 100))


def shown(log):
    return [row.key for row, _ in log.lines]


def test_a_plain_button_is_pressed_by_mouse_or_keyboard(table):
    presses = []
    button(table, ButtonRow("hint", "Hint", glyph="mdi6.lightbulb")).pressed.connect(
        lambda: presses.append(1)
    )
    hands.click(table, "hint")
    hands.press(table, "Tab", "Space")
    assert len(presses) == 2
    assert text_faults(table) == []


def test_a_greyed_button_gives_its_reason_instead(table, qtbot):
    undo = button(table, ButtonRow("undo", "Undo", offer=Offer(reason="Nothing to undo")))
    with qtbot.assertNotEmitted(undo.pressed):
        hands.click(table, "undo")
    assert table.heard == [("refused", "Nothing to undo")]


def test_an_icon_button_names_itself_on_hover(table):
    button(table, ButtonRow("help", "Help", "icon", "mdi6.help"))
    hands.hover(table, "help")
    assert hands.tip_text(table) == "Help"


def test_a_sheet_shields_what_it_covers_and_leaves_the_rest_in_play(table):
    table.deal("mine", "fort", "forum")
    table.add(Sheet("Your deck"), QRectF(0, 0, 250, 300)).open()
    hands.click(table, QPointF(60, 90))
    hands.press(table, "Tab", "Return")
    assert table.heard == [("chosen", ("forum",))]
    assert text_faults(table) == []


def test_escape_or_its_button_closes_a_sheet_and_cancels_nothing(table, qtbot):
    sheet = table.add(Sheet("Your deck"), QRectF(0, 0, 250, 300))
    for close in (lambda: hands.press(table, "Esc"), lambda: hands.click(table, "sheet:close")):
        sheet.open()
        with qtbot.assertNotEmitted(table.cancelled):
            close()
        assert not sheet.isVisible()


def test_the_log_follows_its_newest_line_unless_scrolled_back(table, log):
    log.model.set_rows([*log.model.rows, LogRow(500, "New")])
    assert shown(log) == [497, 498, 499, 500]
    hands.wheel(table, QPointF(700, 50), 1)
    log.model.set_rows([*log.model.rows, LogRow(501, "Newer")])
    assert (shown(log), table.spot("new-lines").row.name) == ([495, 496, 497], "1 new line")
    hands.wheel(table, QPointF(700, 50), 999)
    assert shown(log) == [0, 1, 2]
    hands.press(table, "PgDown")
    assert shown(log) == [2, 3, 4]


def test_a_log_line_points_at_what_it_mentions(table, log, qtbot):
    table.deal("mine", "fort")
    with qtbot.waitSignal(log.line_clicked, timeout=0) as signal:
        hands.click(table, QPointF(700, 10))
    assert signal.args[0].name == "Line 496"
    assert [spot.row.key for spot in table.spots() if spot.marked] == ["mine"]
    hands.hover(table, "fort")
    assert not table.spot("mine").marked

"""Work that the stage spares itself. These tests count it, and never time it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.bench.painting import PaintCounter, paint_pending
from monumental_gui.ui.kit import Item, LogRow, LogView, Offer, RowModel, motion
from monumental_gui.ui.kit.scene.rehearsal import rehearse
from tests.ui import hands
from tests.ui.kit.conftest import card

PLACE = QRectF(600, 20, 40, 40)


class Coin(Item):
    def __init__(self, colour, drawn):
        super().__init__()
        self.colour = colour
        self.drawn = drawn

    def likeness(self):
        return self.colour

    def draw(self, painter, rect):
        self.drawn.append(self.colour)
        painter.fillRect(rect, self.colour)


def colour_at(stage, item):
    return stage.grab().toImage().pixelColor(item.stage_rect.center().toPoint()).name()


def test_things_that_are_alike_are_drawn_once(table):
    QPixmapCache.clear()
    drawn = []
    colours = ["#ff0000", "#ff0000", "#0000ff"]
    coins = [table.add(Coin(one, drawn), PLACE.translated(60 * at, 0)) for at, one in enumerate(colours)]
    assert [colour_at(table, coin) for coin in coins] == colours
    coins[0].colour = "#0000ff"
    coins[0].update()
    assert colour_at(table, coins[0]) == "#0000ff"
    assert drawn == ["#ff0000", "#0000ff"]


def test_a_thing_drawn_ahead_is_not_seen_and_needs_no_drawing_when_it_comes(table):
    QPixmapCache.clear()
    drawn = []
    before = table.grab().toImage()
    rehearse(Coin("#00ff00", drawn), table.root, PLACE)
    assert table.grab().toImage() == before
    assert drawn == ["#00ff00"]
    assert colour_at(table, table.add(Coin("#00ff00", drawn), PLACE)) == "#00ff00"
    assert drawn == ["#00ff00"]


def test_drawing_ahead_works_through_the_latest_plan_and_ends(table, qtbot):
    done = []
    table.deal("mine")
    table.rehearsal.plan([lambda: done.append("dropped")])
    table.rehearsal.plan([lambda: done.append("first"), lambda: done.append("second")])
    hands.hover(table, "mine")
    qtbot.waitUntil(lambda: table.rehearsal.over)
    assert done == ["first", "second"]


def test_drawing_ahead_waits_while_a_move_is_shown(table, qtbot):
    done = []
    table.deal("mine")
    motion.set_pace(1)
    with table.director.beat():
        table.director.hold(60_000)
    table.rehearsal.plan([lambda: done.append("drawn")])
    hands.hover(table, "mine")
    paint_pending()
    assert done == []
    table.director.skip()
    qtbot.waitUntil(lambda: done == ["drawn"])


def test_a_reason_is_worked_out_when_it_is_asked_for_and_is_never_an_old_one(table):
    reasons = ["Too dear."]
    asked = []

    def why_not():
        asked.append(True)
        return reasons[-1]

    table.deal(card("mine", offer=Offer(reason=why_not)))
    paint_pending()
    assert asked == []
    hands.hover(table, "mine")
    assert "Too dear." in hands.tip_text(table)
    reasons.append("Too late.")
    table.attention.refresh()
    assert "Too late." in hands.tip_text(table)
    hands.click(table, "mine")
    assert table.heard == [("refused", "Too late.")]


def test_a_click_that_brings_another_card_under_the_pointer_is_one_frame(table):
    table.deal("mine", "farm")
    table.chosen.connect(lambda choices: table.deal("farm"))
    hands.hover(table, "mine")
    paint_pending()
    paints = PaintCounter(table.viewport())
    table.activate(table.spot("mine"))
    paint_pending()
    assert table.spot("farm").hovered
    assert paints.count == 1


def test_lines_that_came_while_a_log_was_hidden_are_no_news_when_it_opens_at_its_first(table):
    lines = RowModel()
    log = table.add(LogView(lines), QRectF(600, 0, 200, 100))
    log.hide()
    lines.set_rows(LogRow(at, f"Line {at}") for at in range(20))
    log.go_to_first()
    log.show()
    assert log.lines[0][0].name == "Line 0"
    assert table.spot("new-lines") is None


def test_a_hidden_log_lays_out_no_line_until_it_is_shown(table):
    lines = RowModel()
    drawer = table.add(Item())
    log = drawer.add(LogView(lines), QRectF(600, 0, 200, 100))
    drawer.hide()
    lines.set_rows([LogRow("news", "Rome has fallen")])
    QApplication.processEvents()
    assert log.lines == []
    drawer.show()
    assert [row.name for row, _ in log.lines] == ["Rome has fallen"]

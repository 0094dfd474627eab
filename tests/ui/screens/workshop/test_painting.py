"""The page of maps, worked by pointer and by keyboard."""

from dataclasses import replace
from tomllib import loads

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui.engine import SeatSetup, Setup
from monumental_gui.games.monumental.maps.sketch import Hex
from monumental_gui.ui.screens.workshop.dealing import match_with
from monumental_gui.ui.settings import LastSetup
from monumental_gui.workshop.document import text_of
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from tests.ui import forms, hands
from tests.ui.screens.workshop import editing

STRAIT = Key("maps", "strait")
BY_HAND = """[pack]
format = 3
game = "monumental"

[maps.strait]  # Mine.
name = "Strait"
seats = 2
layout = '''
.  c1 MB1   fb2
 .  mb1 mb1 C2'''
"""


def by_hand():
    return replace(Draft.blank("monumental"), source=BY_HAND, tables=loads(BY_HAND))


def pick(painter, title):
    palette = painter.brushes
    (item,) = palette.findItems(title, Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(palette.viewport(), hands.LEFT, pos=palette.visualItemRect(item).center())


def drag(painter, *places, button=hands.LEFT):
    canvas = painter.canvas
    points = [canvas.frame.centre(Hex.at(*place)).toPoint() for place in places]
    QTest.mousePress(canvas, button, pos=points[0])
    for point in points[1:]:
        QTest.mouseMove(canvas, point)
    QTest.mouseRelease(canvas, button, pos=points[-1])
    QApplication.processEvents()


def cells(screen):
    return screen.bench.draft.values(screen.bench.in_view)["layout"].split()


def test_a_hand_written_map_is_painted_on_undone_and_mended(screen):
    bench = screen.bench
    bench.begin(by_hand())
    editing.click(screen, "layout")
    painter = screen.maps.painter
    drag(painter, (0, 2))
    assert text_of(bench.draft) == BY_HAND

    pick(painter, "Jungle")
    drag(painter, (2, 1), (2, 3))
    assert cells(screen)[-3:] == ["jb2"] * 3
    assert (bench.draft.values(STRAIT)["module"], bench.history.count()) == ("lost-kingdoms", 1)
    forms.press("Ctrl+Z")
    assert text_of(bench.draft) == BY_HAND

    drag(painter, (0, 1), button=Qt.MouseButton.RightButton)
    assert forms.control(screen, "map").currentText() == "Strait · lacks 1 Capital"
    forms.press("Ctrl+Z")
    assert forms.control(screen, "map").currentText() == "Strait · 2 seats"

    drag(painter, (0, 2), (1, 1), button=Qt.MouseButton.RightButton)
    editing.click(screen, "play")
    assert not screen.launcher.is_busy
    assert painter.faults.lines.currentItem().text() == "The Capital of seat 1 touches no Province."
    assert painter.canvas.spot == Hex.at(0, 1)

    screen.filing.new("antiquity")
    editing.answer(screen, "Discard the changes")
    assert screen.records.isVisible()


def test_a_new_map_is_painted_by_keyboard_and_played_on(screen):
    bench = screen.bench
    bench.painter_wanted.emit()
    editing.from_menu(screen, "map:add", "Blank land", "2 seats")
    editing.give_name(screen, "Home")
    painter = screen.maps.painter
    painter.brushes.setFocus()
    for key in ("End", "Return", "Space", "Up"):
        forms.press(key)
    while painter.brushes.chosen.title != painter.brushes.swatches[1].title:
        forms.press("PgUp")
    QTest.keyPress(painter.canvas, Qt.Key.Key_Shift)
    for _ in range(2):
        QTest.keyPress(painter.canvas, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyRelease(painter.canvas, Qt.Key.Key_Shift)
    assert (cells(screen).count("fb2"), bench.history.count()) == (3, 3)

    rules = match_with(bench.draft, bench.in_view, "Mine", None).game.rules
    assert (len(rules.seats), rules.board.record.layout.split()) == (3, cells(screen))


def test_play_leaves_out_a_module_of_the_last_game_that_the_map_has_no_room_for(qapp):
    setup = Setup("monumental", (SeatSetup(),) * 2, seed=1, modules={"monsters": 3})
    played = match_with(by_hand(), STRAIT, "Mine", LastSetup(setup)).game.setup
    assert (played.map, played.modules) == ("strait", {})

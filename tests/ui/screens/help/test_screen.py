import re
import subprocess
import sys
from importlib.resources import files

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui import Match, catalog, new_game
from monumental_gui.ui.screens.help.book import Book
from monumental_gui.ui.screens.help.typesetting import RULING_GROUND
from tests.match.playing import fullest_game, play
from tests.ui import hands
from tests.ui.games.monumental.play import open_game


def press(*keys):
    """Keys go to whatever has the focus."""
    for key in keys:
        hands.press(QApplication.focusWidget(), key)


def click_line(view, item):
    view.scrollToItem(item)
    QTest.mouseClick(view.viewport(), hands.LEFT, pos=view.visualItemRect(item).center())


def line_of(contents, title):
    return next(line for line, _ in contents._lines if line.text(0).strip() == title)


def top_line(reader):
    return reader.cursorForPosition(QPoint(reader.width() // 2, 28)).block().text()


def marked(reader):
    return {mark.cursor.selectedText().lower() for mark in reader.extraSelections()}


@pytest.fixture
def help(window):
    """Opened from the title screen."""
    window.title_screen.fill()
    hands.click(window.stage, "help")
    return window.overlays.in_view


@pytest.mark.parametrize("key", ["Esc", "F1"])
def test_help_in_the_middle_of_a_move_returns_to_the_very_same_question(window, key):
    stage = open_game(window)
    while not stage.table.mid_move(stage.match.game):
        stage.session.choose([stage.match.game.decision.options[0]])
    stage.focus(None)
    before = stage.match.game.digest(), stage.match.game.decision, hands.choosable(stage)
    press("F1")
    assert window.overlays.help.isVisible() and window.overlays.help.window() is window
    press("Ctrl+Z", "Ctrl+E", key)
    assert stage.isVisible() and stage.hasFocus()
    assert (stage.match.game.digest(), stage.match.game.decision, hands.choosable(stage)) == before


def test_the_computer_waits_while_the_help_is_read(window):
    window.preferences.change(pace="normal")
    stage = open_game(window)
    while not stage.session.playing_back:
        ending = stage.table.end_turn(stage.moment).choices
        stage.session.choose(ending or [stage.match.game.decision.options[0]])
    hands.click(stage, "help")
    assert not stage.session.playback._timer.isActive()
    QTest.mouseClick(window.overlays.help.back, hands.LEFT)
    assert stage.session.playback._timer.isActive()


def test_f1_over_a_card_and_a_right_click_on_a_province_open_their_entries(window):
    stage = open_game(window)
    card = next(spot.row for spot in stage.spots() if str(spot.row.key).startswith("card:"))
    hands.hover(stage, card.key)
    press("F1")
    help = window.overlays.in_view
    assert help.enlargement.entry.topic == card.topic
    assert help.gallery.currentItem().text() == help.enlargement.entry.name
    press("Esc")
    province = next(spot.row for spot in stage.spots() if spot.row.topic == "monumental#Conquest")
    hands.right_click(stage, province.key)
    assert top_line(help.reader) == "Conquest"


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_topic_on_a_full_table_has_an_entry_of_its_own(window, game):
    match = play(Match(fullest_game(game, seats=catalog.game_type(game).seats[-1])))
    window.play(match)
    stage, topics = window.stage, set()
    for at in range(0, match.decisions, match.decisions // 25):
        stage.open_replay(at)
        topics |= {item.row.topic for item in stage.root.walk(hidden=True) if hasattr(item, "row")}
    book = Book.of_game(match.game)
    assert len(topics) > 15
    assert [topic for topic in topics - {""} if not book.find(topic)] == []


def test_typing_finds_rules_and_cards_and_marks_the_words(help):
    QTest.keyClicks(QApplication.focusWidget(), "kraken")
    assert help.enlargement.entry.name == "Kraken" and marked(help.details) == {"kraken"}
    press("Down")
    assert help.reader.isVisible() and marked(help.reader) == {"kraken"}
    in_sight = help.reader.viewport().rect()
    assert any(in_sight.contains(help.reader.cursorRect(m.cursor)) for m in help.reader.extraSelections())
    QTest.keyClicks(QApplication.focusWidget(), " <zebra>")
    assert help.found.text().startswith("Nothing has all these words")
    press("Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), "*")
    assert help.found.text().startswith("Nothing found")
    press("Ctrl+A", "Del")
    assert help.details.isVisible() and marked(help.details) == set() and help.found.text() == ""


def test_a_question_opens_its_answer_at_the_top_of_the_list(help):
    QTest.keyClicks(QApplication.focusWidget(), "How do I win?")
    assert top_line(help.reader) == help.contents.currentItem().text(0) == "Winning at Monumental"
    assert help.contents.indexOfTopLevelItem(help.contents.currentItem()) == 1
    assert marked(help.reader) == {"win", "wins", "winning"}


def test_the_contents_lead_to_a_section_and_follow_the_reader(help):
    click_line(help.contents, line_of(help.contents, "Heroes"))
    click_line(help.contents, line_of(help.contents, "Returning"))
    assert top_line(help.reader) == "Returning"
    press("Return", "Home")
    QApplication.processEvents()
    assert help.contents.currentItem().text(0) == "Heroes"


def test_the_catalogue_is_browsed_by_keys_alone(help):
    while not help.gallery.isVisible():
        press("Down")
    first = help.enlargement.entry
    press("Return", "Right")
    second = help.enlargement.entry
    assert second is not first and second.name in help.details.toPlainText()
    press("Tab", "Tab", "Return")
    assert help.place == help.book.find(second.rules)
    assert QApplication.focusWidget().isVisible()


def test_tab_goes_round_named_controls_and_reaches_the_way_back(help):
    for _ in range(8):
        press("Tab")
        if (focused := QApplication.focusWidget()) is help.back:
            break
        assert focused.accessibleName()
    press("Return")
    assert not help.isVisible()


def test_a_ruling_stands_on_its_own_ground_and_leads_back_to_its_rule(help):
    click_line(help.contents, line_of(help.contents, "Our rulings"))
    reader = help.reader
    ruling = reader.document().find("Our ruling:")
    assert ruling.currentTable().cellAt(ruling).format().background().color().name() == RULING_GROUND
    heading = reader.document().find("Setting up")
    heading.movePosition(QTextCursor.MoveOperation.Left, n=3)
    heading.movePosition(QTextCursor.MoveOperation.Right, n=4)
    QTest.mouseClick(reader.viewport(), hands.LEFT, pos=reader.cursorRect(heading).center())
    assert help.place == help.book.find("monumental#Setting up")


def test_a_packs_card_is_in_its_games_help_as_text_and_in_no_other(window, tmp_path):
    name, pack = '<img src="x.png"> & <b>Mint', tmp_path / "mint.toml"
    card = f"[cards.mint]\nname = '{name}'\ntype = 'building'\nera = 'classical'\nyields.gold = 1"
    pack.write_text(f"[pack]\nformat = 1\ngame = 'monumental'\nname = 'Mint'\n{card}", encoding="utf-8")
    window.play(Match(new_game(["human", "human"], 1, packs=[pack])))
    window.stage.help_wanted.emit("card:mint")
    help = window.overlays.in_view
    assert help.details.toPlainText().startswith(name)
    assert "Original" in help.details.toPlainText()
    press("Ctrl+W", "F1")
    assert help.isVisible() and help.book.find("card:mint") is None and help.book.find("antiquity")


def test_the_help_follows_the_text_size_and_the_window(window, help):
    def sizes():
        QApplication.processEvents()
        text = help.reader.document().find("Our ruling:").charFormat().font()
        return text.pixelSize(), help.contents.font().pixelSize()

    normal = sizes()
    window.preferences.change(text_scale=1.3)
    large = sizes()
    window.preferences.change(text_scale=1.0)
    assert sizes() == normal
    window.resize(1920, 1080)
    assert all(small < big for bigger in (large, sizes()) for small, big in zip(normal, bigger, strict=True))


def test_the_page_about_the_table_names_only_shortcuts_that_exist(window, help):
    page = (files("monumental_assets") / "help" / "window.md").read_text(encoding="utf-8")
    named = set(map(QKeySequence, re.findall(r"Ctrl\+(?:Shift\+)?(?:\w+|/)", page))) - {
        QKeySequence("Ctrl+F")
    }
    assert named <= {key for action in window.menus.actions.values() for key in action.shortcuts()}
    press("Tab", "Ctrl+F")
    assert help.search.hasFocus()


def test_the_window_imports_neither_help_nor_charts_until_they_are_wanted():
    code = "import sys, monumental_gui.ui.app.window; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "ui.app.overlays" in modules
    assert not re.search(r"screens\.(help|charts|records\.screen)|pyqtgraph|markdown_it", modules)

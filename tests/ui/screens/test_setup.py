import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from monumental_gui import catalog, new_game
from monumental_gui.content import trials
from monumental_gui.engine import SeatSetup, Setup
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.settings import LastSetup
from tests.content.extremes import RICHES
from tests.ui import hands
from tests.ui.play import click_all


@pytest.fixture
def screen(window):
    window.set_up("monumental")
    QApplication.processEvents()
    return window.stage


def type_into(screen, key, text, end="Return"):
    hands.click(screen, key)
    QTest.keyClicks(screen.editor, text)
    hands.press(screen.editor, end)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_solo_game_is_two_clicks_from_the_title(window, qtbot, game):
    qtbot.waitUntil(lambda: window.stage.spot(f"new:{game}") is not None)
    assert text_faults(window.stage) == []
    click_all(window, f"new:{game}")
    assert text_faults(window.stage) == []
    click_all(window, "start")
    match = window.stage.match
    assert (match.game.setup.game, match.controllers.count("human"), len(match.controllers)) == (game, 1, 2)


def test_a_solo_game_is_two_keys_from_the_title_but_not_one_held_key(window, qtbot):
    qtbot.waitUntil(lambda: window.stage.spot("open") is not None)
    hands.press(window.stage, "Return")
    held = hands.QKeyEvent(hands.QEvent.Type.KeyPress, hands.Qt.Key.Key_Return, hands.PLAIN, "", True)
    QApplication.sendEvent(window.stage, held)
    assert window.table_screen is None
    hands.press(window.stage, "Return")
    assert window.table_in_view


def test_all_that_is_chosen_reaches_the_game_and_is_remembered(window, screen):
    type_into(screen, "seat:0:name", "<b>Ann</b>")
    type_into(screen, "seed", "42")
    click_all(window, "seat:0:civ:on", "seat:1:level:on", "seat:2:add", "seat:2:level:back", "map:on")
    click_all(window, "module:monsters", "amount:monsters:back", "option:renaissance", "free-rewind")
    map = screen.draft.map
    click_all(window, "start")
    seats, modules = ["human", "automa:1", "automa:0"], ["monsters:2", "renaissance"]
    expected = new_game(
        seats, 42, civs=["china", None, None], names=["<b>Ann</b>", "", ""], map=map, modules=modules
    )
    match = window.stage.match
    assert (match.game.setup, match.game.digest(), match.free_rewind) == (
        expected.setup,
        expected.digest(),
        True,
    )
    window.set_up()
    draft = window.stage.draft
    assert (draft.seats[0].name, draft.seats[1].civ, draft.map, draft.modules) == (
        "<b>Ann</b>",
        None,
        map,
        {"monsters": 2},
    )
    click_all(window, "defaults")
    assert (len(window.stage.draft.seats), window.stage.draft.modules) == (2, {})


def test_the_fullest_set_up_fits_and_gives_its_advice(window, screen):
    click_all(window, "seat:2:add", "seat:3:add", "seat:4:add", "module:monsters", "amount:monsters:on")
    click_all(window, *(f"seat:{seat}:civ:on" for seat in range(5)))
    type_into(screen, "seat:4:name", "W" * 40)
    assert len({seat.civ for seat in screen.draft.seats}) == 5
    assert screen.spot("advice:monsters") and screen.spot("option:renaissance").row.remark
    assert text_faults(screen) == []


def test_a_map_for_other_seats_is_let_go_and_the_last_two_seats_stay(window, screen):
    click_all(window, "seat:2:add", "map:on", "seat:2:remove", "seat:1:remove")
    assert (screen.draft.map, len(screen.draft.seats), screen.draft.error) == (None, 2, "")


def test_a_bad_seed_is_explained_and_keeps_the_game_from_starting(window, screen):
    type_into(screen, "seed", "seven")
    click_all(window, "start")
    assert window.stage is screen and "whole number" in screen.spot("error").row.name
    click_all(window, "seed:roll")
    assert screen.spot("error") is None


def test_esc_in_a_field_gives_the_old_text_back_and_stays_on_the_screen(window, screen):
    type_into(screen, "seat:0:name", "Ann")
    type_into(screen, "seat:0:name", "Bo", "Esc")
    assert window.stage is screen and screen.draft.seats[0].name == "Ann"


def test_a_name_is_typed_by_keyboard_alone(screen):
    hands.tab_to(screen, "seat:0:name")
    hands.press(screen, "Return")
    QTest.keyClicks(QApplication.focusWidget(), "Ann Lee")
    hands.press(QApplication.focusWidget(), "Tab")
    assert screen.draft.seats[0].name == "Ann Lee" and screen.hasFocus()
    hands.tab_to(screen, "start")


def test_a_packs_faults_are_shown_until_it_is_mended(window, screen, tmp_path, monkeypatch):
    pack = tmp_path / "box.toml"
    pack.write_text("[cards.workshop]\ncots = 3\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(pack), ""))
    click_all(window, "packs", "packs:add")
    assert "cots" in screen.packs.findings.rows[0].name and not screen.spot("start").can_choose
    assert text_faults(screen) == []
    pack.write_text("[cards.workshop]\ncost = 3\n")
    click_all(window, "packs:read", "packs:done", "start")
    assert window.stage.match.game.rules.content["cards"]["workshop"]["cost"] == 3


def test_a_sound_pack_is_shown_with_its_warnings_and_its_changes(window, screen, tmp_path, monkeypatch):
    pack = tmp_path / "box.toml"
    pack.write_text("[cards.mill]\nname = 'Mill'\ntype = 'building'\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(pack), ""))
    click_all(window, "packs", "packs:add")
    warning, change = (row.name for row in screen.packs.findings.rows)
    assert "never comes into play" in warning and change == "[cards] added: mill"
    click_all(window, "packs:done")
    assert "warning" in screen.spot("warning").row.name and screen.spot("start").can_choose


def test_a_pack_whose_turns_hardly_end_is_refused_at_set_up(window, screen, tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 2000)
    pack = tmp_path / "box.toml"
    pack.write_text(RICHES)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(pack), ""))
    click_all(window, "packs", "packs:add")
    assert "hardly ends" in screen.packs.findings.rows[0].name and not screen.spot("start").can_choose


@pytest.mark.parametrize("kind", ["human", "gone"])
def test_a_remembered_set_up_loses_only_what_is_no_longer_there(window, kind):
    seats = (SeatSetup(kind, civ="atlantis"), SeatSetup())
    stale = Setup("monumental", seats, 1, "nowhere", {"gone": 1, "monsters": 99}, ("gone",))
    window.preferences.change(last_setups={"monumental": LastSetup(stale)})
    window.set_up()
    assert window.stage.spot("start").can_choose


def test_a_screen_reader_hears_the_screens_name_and_each_switchs_state(screen):
    hands.click(screen, "free-rewind")
    assert screen.accessibleName().startswith("Free rewind: on")
    hands.hover(screen, hands.QPointF(683, 2))
    assert screen.accessibleName() == "New game"


def test_the_second_game_is_set_up_without_the_modern_skyline(window, monkeypatch):
    drawn = set()
    for module in ("kit.scene.page", "screens.setup.seats"):
        monkeypatch.setattr(f"monumental_gui.ui.{module}.draw_picture", lambda _, name, *__: drawn.add(name))
    window.set_up("antiquity")
    window.stage.grab()
    assert drawn == {"wonders/pharos"}

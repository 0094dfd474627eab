import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QTextBrowser,
    QWidget,
)

from monumental_gui import catalog, new_game
from monumental_gui.content import trials
from monumental_gui.engine import SeatSetup, Setup
from monumental_gui.games.monumental.maps.room import Room, room_of
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.settings import LastSetup
from tests.content.extremes import RICHES
from tests.games.monumental.modules.riders.installing import riders_in_the_catalog
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import forms, hands
from tests.ui.forms import click, control, pick, press, type_into
from tests.ui.play import click_all


def set_up(window, game="monumental"):
    window.set_up(game)
    QApplication.processEvents()
    return window.stage


@pytest.fixture
def screen(window):
    return set_up(window)


@pytest.fixture
def add_pack(screen, tmp_path, monkeypatch):
    def add(text, name="box.toml"):
        pack = tmp_path / name
        pack.write_text(text)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(pack), ""))
        if not screen.packs.isVisible():
            click(screen, "packs")
        click(screen, "packs:add")
        return pack

    return add


@pytest.fixture
def largest_text(window):
    window.preferences.change(text_scale=1.3)
    yield
    window.preferences.change(text_scale=1.0)


def lines(view):
    return [view.item(row).text() for row in range(view.count())]


def fill(screen):
    """Every seat and every switch, and too many Monsters."""
    draft = screen.draft
    click(screen, *(f"seat:{at}:add" for at in range(2, draft.type.seats[-1])))
    for at in range(len(draft.seats) if draft.civs else 0):
        control(screen, f"seat:{at}:civ").setFocus()
        press("Down")
    if "monsters" in draft.switchable:
        click(screen, "module:monsters")
        control(screen, "amount:monsters").setFocus()
        press("Up")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_solo_game_is_two_clicks_from_the_title(window, qtbot, game):
    qtbot.waitUntil(lambda: window.stage.spot(f"new:{game}") is not None)
    assert text_faults(window.stage) == []
    click_all(window, f"new:{game}")
    click(window.stage, "start")
    match = window.stage.match
    assert (match.game.setup.game, match.controllers.count("human"), len(match.controllers)) == (game, 1, 2)


def test_a_solo_game_is_two_keys_from_the_title_but_not_one_held_key(window, qtbot):
    qtbot.waitUntil(lambda: window.stage.spot("open") is not None)
    press("Return")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, hands.PLAIN, "", True)
    QApplication.sendEvent(window.stage, held)
    assert window.table_screen is None
    press("Return")
    assert window.table_in_view


def test_enter_starts_the_game_after_a_click_on_a_switch(window, screen):
    click(screen, "free-rewind")
    press("Return")
    assert window.stage.match.free_rewind


def test_esc_goes_back_to_the_title(window, screen):
    press("Tab", "Esc")
    assert window.stage is window.title_screen


def test_all_that_is_chosen_reaches_the_game_and_is_remembered(window, screen):
    type_into(screen, "seat:0:name", "<b>Ann</b>")
    type_into(screen, "seed", "42")
    pick(screen, "seat:0:civ", "China")
    pick(screen, "seat:1:level", "Level 1")
    click(screen, "seat:2:add")
    pick(screen, "seat:2:kind", "Hard rival")
    pick(screen, "map", "Three Crowns (Tight)")
    click(screen, "module:monsters", "option:renaissance", "free-rewind", "amount:monsters")
    press("Down")
    click(screen, "start")
    expected = new_game(
        ["human", "automa:1", "hard"],
        42,
        civs=["china", None, None],
        names=["<b>Ann</b>", "", ""],
        map="three-crowns",
        modules=["monsters:2", "renaissance"],
    )
    match = window.stage.match
    assert match.game.setup == expected.setup
    assert match.game.digest() == expected.digest()
    assert match.free_rewind

    again = set_up(window)
    assert control(again, "seat:0:name").text() == "<b>Ann</b>"
    chosen = [control(again, key).currentText() for key in ("seat:0:civ", "seat:1:civ", "map")]
    assert chosen == ["China", "Random civilization", "Three Crowns (Tight)"]
    assert control(again, "module:monsters").isChecked() and control(again, "amount:monsters").value() == 2
    click(again, "defaults")
    assert (len(again.draft.seats), control(again, "seat:0:name").text()) == (2, "")
    assert not control(again, "module:monsters").isChecked()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_fullest_set_up_fits_with_the_largest_text(window, largest_text, game):
    screen = set_up(window, game)
    fill(screen)
    assert forms.clipped(screen) == []
    assert not forms.scrolls(screen)


def test_the_civilizations_of_lost_kingdoms_come_last_fit_and_switch_it_on(largest_text, screen):
    newcomers = forms.titles(control(screen, "seat:0:civ"))[-4:]
    assert newcomers == ["Amazons", "Atlantis", "Aztecs", "Mughals"]
    fill(screen)
    for at, title in enumerate(newcomers):
        pick(screen, f"seat:{at}:civ", title)
    assert control(screen, "module:lost-kingdoms").isChecked()
    assert forms.clipped(screen) == []


def test_the_fullest_set_up_gives_its_advice(screen):
    fill(screen)
    assert len({seat.civ for seat in screen.draft.seats}) == 5
    assert control(screen, "advice:monsters").isVisible()
    assert control(screen, "option:renaissance").remark.text() == "Suggested for 5 seats"


def test_the_duel_is_suggested_for_two_but_left_off(window):
    duel = control(set_up(window, "antiquity"), "option:duel")
    assert duel.remark.text() == "Suggested for 2 seats"
    assert not duel.isChecked()


@pytest.mark.parametrize("size", [(800, 450), (1920, 1080)])
def test_it_shrinks_and_grows_with_the_window(window, screen, size):
    before = control(screen, "start").height() / window.height()
    window.resize(*size)
    fill(screen)
    assert window.size().toTuple() == size
    assert control(screen, "start").height() / window.height() == pytest.approx(before, rel=0.1)
    assert forms.clipped(screen) == []


def test_it_follows_the_text_size_while_it_is_open(screen, largest_text):
    QApplication.processEvents()
    assert control(screen, "seed").font().pixelSize() == 20


def test_a_civilization_that_is_taken_is_not_offered_again(screen):
    pick(screen, "seat:0:civ", "China")
    assert "China" not in forms.titles(control(screen, "seat:1:civ"))


def test_a_removed_seat_takes_its_name_along(screen):
    click(screen, "seat:2:add")
    for at, name in enumerate(["Ann", "Bo", "Cy"]):
        type_into(screen, f"seat:{at}:name", name, "Tab")
    click(screen, "seat:0:remove")
    assert [control(screen, f"seat:{at}:name").text() for at in range(2)] == ["Bo", "Cy"]


@pytest.mark.parametrize("choice", ["Random map", "Uncharted Lands"])
def test_set_up_tells_how_much_room_the_map_of_this_seed_has(screen, choice):
    pick(screen, "map", choice)
    board = screen.draft.dealt.rules.board
    told = control(screen, "map").accessibleDescription()
    assert told == f"This seed draws {board.record.name} ({room_of(board).value})."


def test_a_packs_map_is_marked_by_its_room_too(window):
    with riders_in_the_catalog():
        titles = forms.titles(control(set_up(window), "map"))
    assert any(f"Sea of Grass ({room.value})" in titles for room in Room)


def test_a_map_for_other_seats_is_let_go_and_the_last_two_seats_stay(screen):
    click(screen, "seat:2:add")
    pick(screen, "map", forms.titles(control(screen, "map"))[1])
    click(screen, "seat:2:remove", "seat:1:remove")
    assert (control(screen, "map").currentText(), len(screen.draft.seats)) == ("Random map", 2)
    assert "at least 2 seats" in control(screen, "seat:1:remove").toolTip()


@pytest.mark.parametrize(("key", "title"), [("seat:0:civ", "Scythia"), ("map", "Sea of Grass")])
def test_an_expansions_civilization_or_map_holds_its_switch_on(window, key, title):
    with riders_in_the_catalog():
        screen = set_up(window)
        riders = control(screen, "module:riders")
        pick(screen, key, next(each for each in forms.titles(control(screen, key)) if title in each))
        click(screen, "module:riders")
        assert riders.isChecked() and "Needed" in riders.remark.text()
        pick(screen, key, control(screen, key).itemText(0))
        assert not riders.isChecked() and riders.isEnabled()


def test_a_bad_seed_is_explained_and_keeps_the_game_from_starting(window, screen):
    type_into(screen, "seed", "seven")
    click(screen, "start")
    press("Return")
    assert window.stage is screen and "whole number" in control(screen, "notice").text()
    click(screen, "seed:roll")
    assert control(screen, "notice").text() == ""


def test_esc_in_a_field_gives_the_old_text_back_and_stays_on_the_screen(window, screen):
    type_into(screen, "seat:0:name", "Ann")
    type_into(screen, "seat:0:name", "Bo", "Esc")
    assert window.stage is screen and screen.draft.seats[0].name == "Ann"


@pytest.mark.parametrize("key", ["seat:1:kind", "amount:monsters"])
def test_the_wheel_changes_nothing(screen, key):
    click(screen, "module:monsters")
    before = screen.draft.remembered()
    control(screen, key).setFocus()
    at = QPointF(20, 10)
    turn = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), hands.NO_BUTTON, hands.PLAIN, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(control(screen, key), turn)
    assert screen.draft.remembered() == before


@pytest.mark.parametrize("key", ["seat:2:add", "free-rewind", "seat:0:civ"])
def test_the_second_half_of_a_double_click_on_the_title_does_nothing_here(screen, key):
    before = screen.draft.remembered()
    widget = control(screen, key)
    at = QPointF(widget.rect().center())
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(widget, hands.QMouseEvent(kind, at, at, hands.LEFT, hands.LEFT, hands.PLAIN))
    assert screen.draft.remembered() == before and QApplication.activePopupWidget() is None


def test_tab_goes_through_the_screen_in_reading_order(window):
    assert forms.tab_stops(set_up(window, "antiquity")) == [
        *("back", "code"),
        *(f"seat:{at}:{part}" for at in range(2) for part in ("name", "kind")),
        "seat:2:add",
        *(f"option:{option.id}" for option in catalog.game_type("antiquity").options),
        *("free-rewind", "seed", "seed:roll", "defaults", "packs", "start"),
    ]


def test_a_game_is_set_up_by_keyboard_alone(window, screen):
    forms.tab_to(screen, "seat:2:add")
    press("Return")
    QTest.keyClicks(QApplication.focusWidget(), "Ann Lee")
    forms.tab_to(screen, "seat:2:kind")
    press("Home")
    forms.tab_to(screen, "module:heroes")
    press("Space")
    forms.tab_to(screen, "start")
    press("Return")
    setup = window.stage.match.game.setup
    assert (setup.seats[1].name, setup.seats[1].kind, "heroes" in setup.modules) == ("Ann Lee", "human", True)


def test_a_screen_reader_hears_each_controls_name_and_each_switchs_state(screen):
    fill(screen)
    heard = {
        key: QAccessible.queryAccessibleInterface(control(screen, key)) for key in forms.tab_stops(screen)
    }
    names = {key: control(screen, key).accessibleName() or control(screen, key).text() for key in heard}
    assert all(names.values()) and len(set(names.values())) == len(names)
    assert heard["module:monsters"].text(QAccessible.Text.Name) == "Monsters"
    assert heard["module:monsters"].state().checked and not heard["free-rewind"].state().checked
    assert "Undo anything" in heard["free-rewind"].text(QAccessible.Text.Description)


def test_a_packs_errors_are_shown_until_it_is_mended(window, screen, add_pack):
    pack = add_pack("[cards.workshop]\ncots = 3\n")
    assert "cots" in lines(screen.packs.findings)[0] and not control(screen, "start").isEnabled()
    pack.write_text("[cards.workshop]\ncost = 3\n")
    click(screen, "packs:read", "packs:done", "start")
    assert window.stage.match.game.rules.content["cards"]["workshop"]["cost"] == 3


def test_a_sound_pack_is_shown_with_its_warnings_and_its_changes(screen, add_pack):
    add_pack("[cards.mill]\nname = 'Mill'\ntype = 'building'\n")
    warning, change = lines(screen.packs.findings)
    assert "never comes into play" in warning and change == "[cards] added: mill"
    click(screen, "packs:done")
    assert "warning" in control(screen, "notice").text() and control(screen, "start").isEnabled()


def test_free_rewind_and_a_pack_are_said_to_earn_nothing_before_the_game_starts(screen, add_pack):
    click(screen, "free-rewind")
    assert control(screen, "notice").text() == "A game with free rewind earns no progress."
    click(screen, "free-rewind")
    assert control(screen, "notice").text() == ""
    add_pack("[cards.mill]\nname = 'Mill'\ntype = 'building'\n")
    assert "A game with a pack earns no progress." in control(screen, "notice").text()


def test_a_pack_whose_turns_hardly_end_is_refused_at_set_up(screen, add_pack, monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 2000)
    add_pack(RICHES)
    assert "hardly ends" in lines(screen.packs.findings)[0] and not control(screen, "start").isEnabled()


def test_the_selected_pack_is_removed(screen, add_pack):
    add_pack("[cards.workshop]\ncots = 3\n", "first.toml")
    add_pack("[cards.workshop]\ncots = 4\n", "second.toml")
    hands.press(screen.packs.files, "Home")
    click(screen, "packs:remove")
    assert lines(screen.packs.files) == ["second.toml"]
    click(screen, "packs:remove", "packs:done")
    assert control(screen, "start").isEnabled()


def test_esc_closes_only_the_packs_and_their_help_is_a_click_away(window, screen):
    click(screen, "packs")
    hands.press(screen.packs, "Esc")
    assert window.stage is screen and not screen.packs.isVisible()
    click(screen, "packs", "packs:help")
    assert not screen.isVisible() and not screen.packs.isVisible()
    [page] = forms.shown(window, QTextBrowser)
    assert "click Packs on the set-up screen" in page.toPlainText()


@pytest.mark.parametrize("kind", ["human", "gone"])
def test_a_remembered_set_up_loses_only_what_is_no_longer_there(window, kind):
    seats = (SeatSetup(kind, civ="lemuria"), SeatSetup())
    stale = Setup("monumental", seats, 1, "nowhere", {"gone": 1, "monsters": 99}, ("gone",))
    window.preferences.change(last_setups={"monumental": LastSetup(stale)})
    assert control(set_up(window), "start").isEnabled()


def test_the_second_game_is_set_up_without_the_modern_skyline(window, monkeypatch):
    drawn = set()
    for module in ("screen", "seats"):
        name = f"monumental_gui.ui.screens.setup.{module}.draw_picture"
        monkeypatch.setattr(name, lambda _, picture, *__: drawn.add(picture))
    set_up(window, "antiquity").grab()
    assert drawn == {"wonders/pharos"}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_all_its_own_words_can_be_translated(window, game):
    with pseudo_language():
        screen = set_up(window, game)
        fill(screen)
        type_into(screen, "seed", "-")
        click(screen, "packs")
        texts = [each.text() for kind in (QLabel, QAbstractButton) for each in screen.findChildren(kind)]
        texts += [title for box in screen.findChildren(QComboBox) for title in forms.titles(box)]
        for widget in forms.shown(screen, QWidget):
            texts += [widget.accessibleName(), widget.accessibleDescription(), widget.windowTitle()]
        assert untranslated(texts) == []
        click(screen, "packs:done")


def test_a_civilizations_policies_lie_side_by_side_and_follow_the_choice(screen):
    pick(screen, "seat:0:civ", "Egypt")
    click(screen, "seat:0:cards")
    cards = control(screen, "civ-cards")
    with recorded_texts() as texts:
        cards.resize(cards.width() - 1, cards.height())  # So that it is drawn afresh.
        cards.grab()
    policies = {"Divine Rule", "Labour Levy", "Nile Floods", "Chariots", "Afterlife"}
    assert policies <= {text.text for text in texts}
    assert all(text.fits for text in texts)
    pick(screen, "seat:0:civ", "Greece")
    assert "Democracy, Policy. Policies cost 1 less." in cards.accessibleDescription()
    click(screen, "civ-cards:close")
    assert (cards.isVisible(), control(screen, "map").isVisible()) == (False, True)


def test_a_civilizations_cards_go_when_the_seat_is_left_to_chance(screen):
    pick(screen, "seat:0:civ", "Egypt")
    click(screen, "seat:0:cards")
    pick(screen, "seat:0:civ", "Random civilization")
    assert not control(screen, "civ-cards").isVisible()

"""Into the Workshop and out of it, with nothing lost."""

import os
from itertools import count

import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication

from monumental_gui import Match, new_game
from monumental_gui.content.packs.photos import encoded
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.screens.workshop.dealing import match_with
from monumental_gui.workshop import recovery
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import with_copy, with_new
from tests.ui import forms
from tests.ui.screens.workshop.editing import answer, click, from_menu, give_name, question, said, type_into

RENAMED = {"cards": {"fort": {"name": "Keep"}}}


@pytest.fixture
def renamed(screen):
    type_into(screen, "name", "Keep")
    return screen


@pytest.fixture
def saved(renamed):
    forms.press("Ctrl+S")
    give_name(renamed, "Mine")
    return renamed


def second_workshop(qtbot, window):
    other = MainWindow(window.preferences)
    qtbot.addWidget(other)
    other.show()
    other.show_workshop()
    return other.workshop.screen


def test_set_up_offers_a_saved_pack_and_leads_back_to_edit_it(saved, window, home):
    window.set_up()
    click(window.stage, "packs")
    from_menu(window.stage, "packs:saved", "Mine")
    assert window.stage.draft.content.data["cards"]["fort"]["name"] == "Keep"
    click(window.stage, "packs:edit")
    assert window.stage is saved
    photo = encoded(Image.new("RGB", (8, 6)))
    saved.bench.apply("Photo", saved.bench.draft.with_picture(Key("cards", "fort"), photo))
    click(saved, "save")
    click(saved, "back")
    assert list((home / "packs").iterdir()) == [home / "packs" / "Mine.monupack"]
    assert window.stage.draft.content.data["cards"]["fort"]["picture"]


def test_a_new_pack_asks_before_it_drops_unsaved_changes(renamed):
    from_menu(renamed, "new", "A pack for Monuments: Wonders of Antiquity")
    answer(renamed, "Cancel")
    assert said(renamed) == RENAMED
    from_menu(renamed, "new", "A pack for Monuments: Wonders of Antiquity")
    answer(renamed, "Discard the changes")
    assert (renamed.bench.draft.ours.game, said(renamed)) == ("antiquity", {})


def test_a_file_that_was_changed_elsewhere_is_not_replaced_unasked(saved, home):
    path = home / "packs" / "Mine.toml"
    path.write_text("# Mine now\n[rules]\n")
    os.utime(path, (0, 0))
    click(saved, "save")
    answer(saved, "Cancel")
    assert path.read_text().startswith("# Mine now")


def test_an_unsaved_draft_is_offered_only_once_its_window_is_gone(renamed, window, qtbot):
    window.workshop.keeper.keep_now()
    second = second_workshop(qtbot, window)
    assert question(second) is None
    window.close()
    second.window().show_workshop()
    answer(second, "Go on with it")
    assert (said(second), second.filing.is_saved) == (RENAMED, False)
    assert len(recovery.draft_folders()) == 1
    second.window().close()


def test_a_saved_pack_leaves_no_draft(saved, window):
    window.close()
    assert recovery.draft_folders() == []


def test_quitting_asks_if_no_draft_can_be_kept(renamed, window, home):
    (home / "drafts").write_text("in the way")
    assert not window.close()
    answer(renamed, "Discard the changes")


def test_the_draft_and_its_history_outlast_a_change_of_language(renamed, window):
    window.preferences.change(language="en")
    QApplication.processEvents()
    assert window.stage is not renamed
    assert said(window.stage) == RENAMED
    click(window.stage, "undo")
    assert said(window.stage) == {}


def test_a_card_of_the_catalogue_opens_here_and_the_game_waits(window):
    window.play(Match(new_game(["human", "human"], 1)))
    table = window.table_screen
    window.overlays.show_help("card:library")
    window.overlays.help.edit.click()
    assert window.stage.bench.in_view == Key("cards", "library")
    click(window.stage, "back")
    assert window.stage is table


def test_play_begins_a_game_with_the_unsaved_draft(window, qtbot):
    window.show_workshop()
    screen = window.workshop.screen
    screen.filing.new("antiquity")
    type_into(screen, "name", "Stonehenge")
    click(screen, "play")
    qtbot.waitUntil(lambda: window.table_screen is not None, timeout=60_000)
    assert window.table_screen.match.game.rules.monuments["acropolis"].name == "Stonehenge"


def test_play_goes_to_a_fault_instead(screen):
    faulty = screen.bench.draft.changed(Key("rules"), {"basic_piles": {}})
    screen.bench.apply("No piles", faulty)
    click(screen, "play")
    assert (screen.bench.in_view, screen.launcher.is_busy) == (Key("rules"), False)


def test_the_game_has_the_packs_map_civilization_and_modules():
    draft, map = with_copy(Draft.blank("monumental"), Key("maps", "four-winds"), "Home")
    draft, civ = with_new(draft, "civilizations", "Rome")
    draft, hero = with_new(draft, "heroes", "Hannibal")
    setup = match_with(draft, hero, "Mine", None).game.setup
    assert (setup.map, len(setup.seats), setup.seats[0].civ) == (map.id, 4, civ.id)
    assert ("heroes" in setup.modules, setup.packs) == (True, ("Mine",))


@pytest.mark.parametrize("era", ["medieval", "renaissance"])
def test_the_game_has_the_card_that_was_just_added(era, monkeypatch):
    monkeypatch.setattr("monumental_gui.starting.random_seed", count().__next__)
    draft, card = with_new(Draft.blank("monumental"), "cards", "Old Mill")
    draft = draft.changed(card, {"era": era})
    for in_view in (card, Key("rules"), Key("cards", "fort"), card):
        assert card.id in match_with(draft, in_view, "Mine", None).game.state.development


def test_a_new_card_of_the_first_era_is_on_display_at_once(monkeypatch):
    monkeypatch.setattr("monumental_gui.starting.random_seed", count().__next__)
    draft, card = with_new(Draft.blank("monumental"), "cards", "Old Mill")
    for _ in range(3):
        assert any(card.id in row for row in match_with(draft, card, "Mine", None).game.state.display)

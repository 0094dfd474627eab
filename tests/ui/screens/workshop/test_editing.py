"""Changing records by their forms."""

from PySide6.QtWidgets import QApplication, QLabel

from monumental_gui.engine.words import content_text
from monumental_gui.ui.screens.workshop.editors.base import FaultNote
from monumental_gui.workshop.ours import Key
from tests import photos
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import forms, hands
from tests.ui.screens.workshop.editing import (
    answer,
    card_text,
    click,
    control,
    from_menu,
    give_name,
    pick,
    refocus,
    said,
    type_into,
)


def notes(screen):
    return [note.text() for note in forms.shown(screen, FaultNote)]


def test_typing_shows_on_the_card_and_is_one_step_of_undo(screen):
    type_into(screen, "name", "Keep")
    assert said(screen) == {"cards": {"fort": {"name": "Keep"}}}
    assert card_text(screen).startswith("Keep ")
    forms.press("Ctrl+Z")
    assert (said(screen), control(screen, "name").text()) == ({}, "Fort")
    forms.press("Ctrl+Y")
    click(screen, "name:reset")
    assert said(screen) == {}


def test_effects_are_put_together_from_menus_and_reordered(screen):
    from_menu(screen, "use:add", "Choices and conditions", "Choose one of several")
    from_menu(screen, "use.1.choices.2.1:swap", "City and deck", "Draw and activate cards")
    assert QApplication.focusWidget() is control(screen, "use.1.choices.2.1.count")
    forms.press("Up")
    from_menu(screen, "use:add", "Gain resources")
    click(screen, "use.2:remove")
    from_menu(screen, "use:add", "Pay for what follows")
    click(screen, "use.2:up")
    gold = {"resources": {"gold": 1}}
    choices = [[{"do": "gain", **gold}], [{"do": "draw", "count": 2}]]
    assert said(screen)["cards"]["fort"] == {
        "use": [{"do": "pay", **gold}, {"do": "either", "choices": choices}]
    }
    assert "Draw and activate 2 cards" in [label.text() for label in forms.shown(screen, QLabel)]


def test_a_new_card_with_typed_text_a_symbol_and_a_dropped_photo(screen, qtbot, tmp_path):
    click(screen, "add")
    give_name(screen, "Vineyard")
    from_menu(screen, "use:add", "Type its text")
    assert notes(screen) == ["Cannot be empty."]
    qtbot.keyClicks(QApplication.focusWidget(), "Sing <b>loudly</b>")
    assert (notes(screen), "Sing <b>loudly</b>" in card_text(screen)) == ([], True)
    click(screen, "glyph")
    qtbot.keyClicks(control(screen, "glyph:search"), "grapes\r")
    refocus(screen)
    (tmp_path / "photo.jpg").write_bytes(photos.photo())
    assert hands.drop(screen.records.card, tmp_path / "photo.jpg")
    qtbot.waitUntil(lambda: control(screen, "crop:use") is not None)
    click(screen, "crop:use")
    card = said(screen)["cards"]["vineyard"]
    assert card["glyph"] == "mdi6.fruit-grapes"
    assert list(screen.bench.draft.pictures_in_use) == [card["picture"]]
    assert screen.records.card.entry.record.picture


def test_only_the_fields_that_mean_something_are_shown(screen):
    def shown():
        return [key for key in ("era", "cost", "second_stage") if control(screen, key)]

    assert shown() == ["era", "cost"]
    pick(screen, "type", "Wonder")
    assert shown() == ["era", "cost", "second_stage"]
    pick(screen, "type", "Policy")
    assert shown() == []


def test_a_removed_record_of_ours_can_be_brought_back(screen):
    type_into(screen, "search", "hagia")
    click(screen, "remove")
    assert said(screen) == {"cards": {"hagia-sophia": {"remove": True}}}
    click(screen, "restore")
    assert said(screen) == {}


def test_a_hand_written_packs_faults_lead_to_their_fields(screen, window, tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(
        '[cardz]\n[cards.mine]\nyields = 3\nuse = [{ do = "draw", count = 9 }, 7, { do = "fly" }]\n'
    )
    window.open(path)
    assert "Mine" in card_text(screen)
    assert len(notes(screen)) == 4
    window.workshop.bench.show(Key("rules"))
    faults = control(screen, "faults")
    faults.setCurrentRow(2)
    hands.press(faults, "Return")
    assert QApplication.focusWidget() is control(screen, "use.1.count")
    faults.setCurrentRow(0)
    hands.press(faults, "Return")
    answer(screen, "Take it out")
    assert "cardz" not in said(screen)


def test_tab_goes_down_the_form_also_through_what_was_just_added(screen):
    from_menu(screen, "use:add", "Resources", "Swap a resource")
    stops = forms.tab_stops(screen)
    wanted = [
        "back",
        "play",
        "search",
        "records",
        "name",
        "cost",
        "use.1.count",
        "use:add",
        "bonus:add",
        "origin",
    ]
    assert [stop for stop in stops if stop in wanted] == wanted


def test_every_kind_of_record_is_shown_wholly_translated(window):
    with pseudo_language():
        window.show_workshop()
        screen = window.workshop.screen
        firsts = {key.section: key for key in reversed(screen.bench.draft.keys)}
        for key in firsts.values():
            screen.bench.show(key)
            screen.records.card.grab()
            assert untranslated([label.text() for label in forms.shown(screen, QLabel)]) == [], key


def test_our_names_stand_in_their_fields_in_the_players_language(screen):
    with pseudo_language():
        screen.bench.show(Key("cards", "mine"))
        assert control(screen, "name").text() == str(content_text("Mine")) != "Mine"
        type_into(screen, "name", "Library")
        assert control(screen, "name").text() == "Library"

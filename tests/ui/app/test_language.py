"""The window in another language."""

import re
from datetime import datetime

import pytest
from PySide6.QtCore import QEvent, QLocale
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QMenu

from monumental_gui import languages
from monumental_gui.engine.words import tr
from monumental_gui.ui.app.language import install_language, locale_for
from monumental_gui.ui.kit.scene.audit import stage_texts
from monumental_gui.ui.kit.scene.tips import describe
from monumental_gui.ui.screens.title.listings import daily_title, when
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.errand import Errand
from tests.made_up import po
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import hands
from tests.ui.play import at_actions, finished, said, sit

GERMAN = {
    "Undo": "Zurück",
    "&Game": "&Spiel",
    "Start the game": "Los",
    "Rules": "Regeln",
    "Leave": "Verlassen",
    "{name}: {prompt}.": "{name} ist dran: {prompt}.",
    "d MMM yyyy": "d. MMMM yyyy",
    "yyyy-MM-dd": "dd.MM.yyyy",
    "The rules cannot play it ({error}).": "Unspielbar ({error}).",
}


@pytest.fixture
def english_afterwards(qapp):
    yield
    install_language(languages.ENGLISH)


@pytest.fixture
def german(english_afterwards, tmp_path, monkeypatch):
    """Is the only translation that there is."""
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    po(tmp_path / "de.po", GERMAN)


def choose(window, language):
    window.menus.actions[f"language:{language}"].trigger()
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.parametrize(
    ("wish", "system", "words"),
    [
        ("", ["de-AT"], ["Zurück", "Abbrechen"]),
        ("", ["fr_CA", "de"], ["Zurück", "Abbrechen"]),
        ("", ["en-GB", "de"], ["Undo", "Cancel"]),
        ("", ["fr-FR"], ["Undo", "Cancel"]),
        ("", ["C"], ["Undo", "Cancel"]),
        ("en", ["de-DE"], ["Undo", "Cancel"]),
        ("de", ["en-US"], ["Zurück", "Abbrechen"]),
        ("../gone", ["de-Latn-CH"], ["Zurück", "Abbrechen"]),
    ],
)
def test_our_words_and_qts_follow_the_wish_or_the_system_together(german, monkeypatch, wish, system, words):
    install_language("de")
    monkeypatch.setattr(QLocale, "uiLanguages", lambda locale: system)
    install_language(wish)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert [tr("Undo"), box.buttons()[0].text().replace("&", "")] == words


@pytest.mark.parametrize(
    ("language", "system", "month"),
    [("de", "de_AT", "Jänner"), ("de", "fr_FR", "Januar"), ("en", "de_AT", "January")],
)
def test_months_are_named_in_the_language_and_if_possible_as_in_the_region(language, system, month):
    assert locale_for(language, QLocale(system)).monthName(1) == month


def test_dates_are_written_as_the_language_writes_them(german):
    install_language("de")
    assert when(datetime(2020, 3, 5, 9, 30)) == "5. März 2020 at 09:30"
    assert daily_title("2027-01-31") == "Daily game of 31.01.2027"


def test_another_process_speaks_the_windows_language(german, qtbot, qapp):
    install_language("de")
    errand = Errand(qapp)
    with qtbot.waitSignal(errand.failed, timeout=30_000) as failure:
        errand.start(divmod, 1, 0)
    assert failure.args[0].startswith("Unspielbar")


def test_a_change_of_language_keeps_the_game_its_undo_and_its_file(german, window, home):
    match = at_actions()
    sit(window, match)
    decisions = match.decisions
    choose(window, "de")
    assert window.stage.match is match
    assert match.decisions == decisions
    assert "ist dran" in said(window.stage)
    assert window.menuBar().actions()[0].text() == "&Spiel"
    assert window.menus.actions["louder"].shortcut().toString(QKeySequence.NativeText) == "Strg+Hoch"
    assert Preferences(home / "settings.json").now.language == "de"
    hands.click(window.stage, "end-turn")
    [saved] = window.saves.recent()
    assert saved.summary.decisions > decisions
    choose(window, "en")
    assert window.menuBar().actions()[0].text() == "&Game"


def test_a_change_of_language_keeps_a_set_up_and_the_help_above_it(german, window):
    window.set_up()
    window.stage.draft.change_seat(0, name="Zoé")
    seed = window.stage.draft.seed
    window.overlays.show_help()
    choose(window, "de")
    assert window.overlays.in_view is window.overlays.help
    assert (window.stage.draft.seats[0].name, window.stage.draft.seed) == ("Zoé", seed)


def test_a_change_of_language_keeps_a_lessons_step(german, window):
    window.resume_lesson("monumental")
    hands.click(window.stage, "coach:next")
    step = window.stage.guide.course.step
    choose(window, "de")
    assert window.stage.guide.course.step == step
    assert window.stage.spot("coach:leave").row.name == "Verlassen"


def test_a_change_of_language_keeps_the_replay_and_the_review(german, window):
    sit(window, finished(game="antiquity")).open_replay(9)
    window.show_review()
    choose(window, "de")
    assert window.stage is window.reviewer.screen
    assert window.table_screen.replay.at == 9


def test_the_language_of_one_run_is_not_kept(home):
    preferences = Preferences(home / "settings.json")
    preferences.override(language="de")
    preferences.change(volume=40)
    assert (preferences.now.language, Preferences(home / "settings.json").now.language) == ("de", "")


@pytest.mark.parametrize("language", languages.available())
def test_no_two_entries_of_a_menu_share_their_letter(english_afterwards, window, language):
    choose(window, language)
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        entries = [action.text() for action in menu.actions()]
        letters = re.findall(r"&(\w)", " ".join(entries).lower())
        assert len(letters) == len(set(letters)), entries


@pytest.fixture
def foreign(themed_app):
    """Comes before `window`, which words its menus when it is made."""
    with pseudo_language():
        yield


def words_in(stage, *holders):
    """All that is drawn in them, and all that a tip or a screen reader would say."""
    inside = {item for holder in holders for item in holder.walk()}
    spots = [spot for spot in stage.spots() if spot in inside]
    drawn = [text.text for text in stage_texts(stage) if text.item in inside]
    texts = [
        *drawn,
        *(spot.row.name for spot in spots),
        *(describe(spot.tip(), spot.row.offer) for spot in spots),
    ]
    # The wordmark is the same in every language.
    return [text for text in texts if text != "Monumental"]


def test_the_menus_and_the_list_of_keys_are_translated(foreign, window):
    # Each language stands under its own name.
    names = {window.menus.actions[f"language:{language}"] for language in languages.available()}
    actions = [action for menu in window.findChildren(QMenu) for action in set(menu.actions()) - names]
    window.menus.actions["shortcuts"].trigger()
    effects = [label.text() for label in window.findChildren(QLabel) if not label.property("tone")]
    assert len(effects) > 10
    assert untranslated([*effects, *(text for one in actions for text in (one.text(), one.toolTip()))]) == []


def test_the_title_and_the_lessons_are_translated(foreign, window):
    window.title_screen.fill()
    assert untranslated(words_in(window.stage, window.stage.root)) == []
    hands.click(window.stage, "learn")
    assert untranslated(words_in(window.stage, window.stage.root)) == []


def test_the_bars_the_score_sheet_and_the_saved_games_are_translated(foreign, window):
    table = sit(window, finished(game="antiquity"))
    assert untranslated(words_in(table, table.top_bar, table.bottom_bar, table.score_sheet)) == []
    hands.click(table, "scores:replay")
    assert untranslated(words_in(table, table.bottom_bar)) == []
    window.show_title()
    hands.click(window.stage, "saved")
    shown = words_in(window.stage, window.title_screen.saved_games)
    assert len(shown) > 5
    assert untranslated(shown) == []

"""The window in another language."""

from gettext import NullTranslations

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QMenu

from monumental_gui.engine.words import tr, use_translations
from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.kit.scene.audit import stage_texts
from monumental_gui.ui.kit.scene.tips import describe
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import hands
from tests.ui.play import finished, sit


@pytest.fixture
def locales(qapp, tmp_path):
    """A folder with a German translation of one word."""
    german = Catalog("de", fuzzy=False)
    german.add("Undo", "Zurück")
    (tmp_path / "de" / "LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "de" / "LC_MESSAGES" / "monumental.mo").open("wb") as file:
        write_mo(file, german)
    yield tmp_path
    use_translations(NullTranslations())
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


@pytest.mark.parametrize(
    ("preferred", "words"),
    [
        (["de-AT"], ["Zurück", "Abbrechen"]),
        (["fr-FR", "de"], ["Zurück", "Abbrechen"]),
        (["en-GB", "de"], ["Undo", "Cancel"]),
        (["fr-FR"], ["Undo", "Cancel"]),
        (["C"], ["Undo", "Cancel"]),
    ],
)
def test_our_words_and_qts_follow_the_system_together_or_not_at_all(qapp, locales, preferred, words):
    install_language(qapp, locales, preferred)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert [tr("Undo"), box.buttons()[0].text().replace("&", "")] == words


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
    menus = window.findChildren(QMenu)
    actions = [action for menu in menus for action in menu.actions()]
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

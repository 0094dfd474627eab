"""The catalogues are whole, and the check that says so finds what it should."""

import pytest

from monumental_gui import languages
from tests.made_up import catalogue, po
from tests.pseudo_language import messages
from translation_faults import faults_in, read_catalogue
from translations import update, write_catalogue

GRAMMAR = {"grammar::{it}": "{it} | f | le={it:f?la /}{it}"}
CARDS = ("Draw a card", "Draw {n} cards")


@pytest.mark.parametrize("language", languages.available()[1:])
def test_every_message_is_translated_soundly(language):
    faults = list(faults_in(languages.catalogue(language), messages()))
    assert faults == [], "Run `python packaging/translations.py`, and see docs/words.md."


def faults(tmp_path, entries):
    po(tmp_path / "fr.po", GRAMMAR | entries)
    return list(faults_in(tmp_path / "fr.po", catalogue(dict.fromkeys(GRAMMAR | entries))))


def test_a_sound_catalogue_has_no_faults(tmp_path):
    entries = {
        CARDS: ("Piochez une carte", "Piochez {n} cartes"),
        "{seat} has {n:,}": "{seat:Le} {seat:f+pl?ont/a} {n:,}",
        "content::China": "Chine | f | le=la Chine",
        "help::Click **End turn** in `a.toml`": "Dans `a.toml`, cliquez sur **Fin du tour**",
        "&Game": "&Partie",
        'Say "{{ a }}"\ntwice': 'Dites "{{ a }}"\ndeux fois',
    }
    assert faults(tmp_path, entries) == []


@pytest.mark.parametrize(
    ("english", "french", "fault"),
    [
        ("Undo", "", "not translated"),
        ("Round {n}", "Manche", "lacks {n}"),
        ("Round {n}", "Manche {n} {x}", "no {x}"),
        ("Round {n}", "Manche {n", "braces"),
        ("Round {n}", "Manche {n!r}", "braces"),
        ("Round {n}", "Manche {n:one?une/}", "lacks {n}"),
        ("{n:+} defence", "{n} en défense", "needs {n:+}"),
        ("Round {n}", "Manche {n:d}", "form 'd'"),
        ("{seat} won", "{seat} {seat:x?a/ont} gagné", "trait 'x'"),
        ("{seat} won", "{seat} a gagné | le=qui a gagné", "lacks {seat}"),
        ("content::China", "Chine | fem", "trait 'fem'"),
        ("content::China", "Chine | de=de Chine", "form 'de'"),
        ("content::China", "{Chine}", "no placeholders"),
        ("grammar::{it}", "{it} | le=le {it:le}", "back to itself"),
        (CARDS, ("Piochez une carte", ""), "2 plural forms"),
        (CARDS, ("Piochez une carte", "Piochez des cartes"), "lacks {n}"),
        ("help::Click **Undo**", "Cliquez sur **Annuler **", "bold"),
        ("help::See `a.toml`", "Voir `b.toml`", "`code`"),
        ("help::See [this](a)", "Voir [ceci](b)", "links"),
        ("&Game", "Partie", "needs &"),
        ("Game", "&Partie", "needs &"),
        ("Packs (*.toml)", "Packs", "patterns"),
        ("One\nTwo", "Un Deux", "line breaks"),
    ],
)
def test_a_slip_is_named(tmp_path, english, french, fault):
    [found] = faults(tmp_path, {english: french})
    assert fault in found


def test_what_is_missing_obsolete_or_unreadable_is_named(tmp_path):
    file = tmp_path / "fr.po"
    po(file, {"Old": "Vieux", "Spaced": "Espacé"})
    file.write_text(file.read_text(encoding="utf-8").replace('"Espacé"', '"Espacé" '), encoding="utf-8")
    old, new, spaced = faults_in(file, catalogue({"New": "", "Spaced": ""}))
    assert (old, new) == ("'Old': It is obsolete.", "'New': It is not translated.")
    assert "misreads" in spaced


def test_an_update_keeps_translations_and_marks_those_of_reworded_messages(tmp_path):
    file = tmp_path / "fr.po"
    po(file, {"Undo": "Annuler", "The game is over": "La partie est finie", "Zzz": "Dodo"})
    source = catalogue({"Undo": "", "The game is over.": ""})
    update(file, source)
    assert read_catalogue(file)["The game is over."].string == "La partie est finie"
    assert list(faults_in(file, source)) == [
        "'The game is over.': It is fuzzy: read it again, and remove the mark."
    ]


def test_moving_a_line_of_code_changes_no_catalogue(tmp_path):
    file, written = tmp_path / "de.po", set()
    for line in (1, 2):
        source = catalogue({})
        source.add(CARDS, locations=[("a.py", line)])
        update(file, source)
        written.add(file.read_bytes())
    write_catalogue(file, read_catalogue(file))
    assert written == {file.read_bytes()}

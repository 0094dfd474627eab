"""Translations that ask for forms, and agree with their arguments."""

import errno
import sqlite3

import pytest

from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.translation import read_translation
from monumental_gui.engine.words import (
    IconToken,
    cached_in_language,
    content_text,
    listed,
    message,
    plural,
    tr,
    trn,
)
from tests.made_up import po
from tests.pseudo_language import speaking

FRENCH = {
    "grammar::{it}": "{it} | m | f"
    " | le={it:pl?les /m+vowel?l’/f+vowel?l’/f?la /m?le /}{it}"
    " | de={it:pl?des /m+vowel?de l’/f+vowel?de l’/f?de la /m?du /vowel?d’/de }{it}",
    "number::1,000": "1 000",
    "cause of an error::Permission denied": "accès refusé",
    "content::Aztecs": "Aztèques | m | pl",
    "content::China": "Chine | f",
    "content::Egypt": "Égypte | f",
    "content::Forest": "Forêt | f",
    "{kind} {place}": "{kind:*} {place}",
    "{first}, {then}": "{first:*}, {then:*}",
    "{most} and {last}": "{most:*} et {last:*} | pl",
    "{seat} won": "{seat:Le} {seat:pl?ont/a} gagné",
    "Hand of {seat}": "Main {seat:de}",
    "{tile} is lost": "{tile:Le} est {tile:f?perdue/perdu}",
    "At most {most:,} cards": "Au plus {most:,} {most:one?carte/cartes}",
    ("Draw a card", "Draw {n} cards"): ("Piochez une carte", "Piochez {n} cartes"),
    ("{n} card", "{n} cards"): ("{n} carte", "{n} cartes"),
}
GERMAN = {
    "grammar::{it}": "{it} | dat={it} | zu={it}",
    ("{n} Horse", "{n} Horses"): ("{n} Pferd", "{n} Pferde | dat={n} Pferden"),
    "with {things}": "mit {things:dat}",
    "gain {things}": "{things} erhalten | zu={things} zu erhalten",
    "{first}, then {then}": "{first:*} und dann {then:*}",
    "pay to {effect}": "zahle, um {effect:zu}",
}


@pytest.fixture
def french(tmp_path):
    with speaking(po(tmp_path / "fr.po", FRENCH)):
        yield


@pytest.fixture
def german(tmp_path):
    with speaking(po(tmp_path / "de.po", GERMAN)):
        yield


@pytest.mark.parametrize(
    ("name", "won", "hand"),
    [
        ("Aztecs", "Les Aztèques ont gagné", "Main des Aztèques"),
        ("China", "La Chine a gagné", "Main de la Chine"),
        ("Egypt", "L’Égypte a gagné", "Main de l’Égypte"),
        ("Anne", "Anne a gagné", "Main d’Anne"),
        ("{Bo} | f", "{Bo} | f a gagné", "Main de {Bo} | f"),
    ],
)
def test_a_sentence_agrees_with_a_name_whether_that_is_a_message_or_text(french, name, won, hand):
    for seat in (content_text(name), str(content_text(name))):
        assert str(message("{seat} won", seat=seat)) == won
        assert tr("Hand of {seat}").format(seat=seat) == hand


def test_a_typed_name_gets_no_capital(french):
    assert str(message("{seat} won", seat="anne")) == "anne a gagné"


def test_a_list_passes_the_form_on_and_is_plural(french):
    seats = listed(map(content_text, ["China", "Egypt", "Aztecs"]))
    assert str(seats) == "Chine, Égypte et Aztèques"
    assert str(message("{seat} won", seat=seats)) == "La Chine, l’Égypte et les Aztèques ont gagné"


def test_a_phrase_has_the_gender_of_its_head(french):
    tile = message("{kind} {place}", kind=content_text("Forest"), place="B2")
    assert str(message("{tile} is lost", tile=tile)) == "La Forêt B2 est perdue"


def test_numbers_are_grouped_and_agreed_with_as_the_language_does(french):
    words = [tr("At most {most:,} cards").format(most=most) for most in (0, 20000)]
    assert words == ["Au plus 0 carte", "Au plus 20 000 cartes"]


def test_nought_is_singular_in_french_but_never_one(french):
    assert trn("{n} card", "{n} cards", 0).format(n=0) == "0 carte"
    draws = [str(plural("Draw a card", "Draw {n} cards", n)) for n in (0, 1, 2)]
    assert draws == ["Piochez 0 cartes", "Piochez une carte", "Piochez 2 cartes"]


def test_an_amount_is_declined_and_stays_a_picture(german):
    horses = IconToken("horse", 2, plural("{n} Horse", "{n} Horses", 2))
    before, token = message("with {things}", things=horses).runs()
    assert (before, token.icon, str(token)) == ("mit ", "horse", "2 Pferden")


def test_a_form_reaches_the_clauses_within_a_clause(german):
    both = message(
        "{first}, then {then}",
        first=message("gain {things}", things="A"),
        then=message("gain {things}", things="B"),
    )
    assert str(both) == "A erhalten und dann B erhalten"
    assert str(message("pay to {effect}", effect=both)) == "zahle, um A zu erhalten und dann B zu erhalten"


def test_the_systems_usual_complaints_are_translated(french):
    errors = [OSError(errno.EACCES, "Access is denied"), OSError(errno.EXDEV, "Rare"), sqlite3.Error("odd")]
    assert [str(cause_of(error)) for error in errors] == ["accès refusé", "Rare", "odd"]


def test_cached_text_does_not_outlive_its_language(tmp_path):
    name = cached_in_language(1)(lambda: str(content_text("China")))
    assert name() == "China"
    with speaking(po(tmp_path / "fr.po", FRENCH)):
        assert name() == "Chine"


def test_a_catalogue_is_read_as_editors_write_it(tmp_path):
    lines = [
        *(
            "#: a.py",
            'msgid ""',
            '"Say \\"hi\\"\\n"',
            '"twice"',
            'msgstr ""',
            '"Dis \\\\n\\n"',
            '"deux fois"',
            "",
        ),
        *("#, fuzzy", '#| msgid "Older"', 'msgid "Old"', 'msgstr "Vieux"', ""),
        *('msgid "Empty"', 'msgstr ""', ""),
        *('#~ msgid "Gone"', '#~ msgstr "Parti"', ""),
        *('msgid "Last"', 'msgstr "Été"'),
    ]
    (tmp_path / "fr.po").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    assert read_translation(tmp_path / "fr.po").entries == {
        ("", 'Say "hi"\ntwice'): ["Dis \\n\ndeux fois"],
        ("", "Last"): ["Été"],
    }

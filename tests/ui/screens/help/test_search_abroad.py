"""The help's search in other languages."""

from pathlib import Path

import pytest

from monumental_gui.engine.translation import Translation
from monumental_gui.ui.screens.help.search import Document, Index
from tests.pseudo_language import speaking

TEXTS = {
    "fr": [
        "Les cartes activées",
        "L’Égypte et ses chevaux",
        "Un chef-d’œuvre",
        "Un coût important",
        "Le port",
    ],
    "de": ["Die Märkte", "Eine große Straße", "Der Produktionsmarker", "Die Kosten einer Eroberung"],
}


def found(language, query):
    with speaking(Translation(file=Path(f"{language}.po"))):
        return Index(Document("", "", text, "") for text in TEXTS[language]).search(query)


@pytest.mark.parametrize(
    ("language", "query", "word"),
    [
        ("fr", "egypte", "égypte"),
        ("fr", "E\N{COMBINING ACUTE ACCENT}gypte", "égypte"),
        ("fr", "activees", "activées"),
        ("fr", "activer", "activées"),
        ("fr", "cheval", "chevaux"),
        ("fr", "oeuvres", "œuvre"),
        ("fr", "couts", "coût"),
        ("fr", "port", "port"),
        ("de", "Markt", "märkte"),
        ("de", "maerkte", "märkte"),
        ("de", "strasse", "straße"),
        ("de", "großen", "große"),
        ("de", "Produktion", "produktionsmarker"),
        ("de", "Eroberungskosten", "eroberung"),
    ],
)
def test_a_word_is_found_without_its_accents_in_another_form_or_in_a_compound(language, query, word):
    hits = found(language, query)
    [number] = hits.numbers
    assert word in TEXTS[language][number].lower()
    assert word in hits.words
    assert hits.complete

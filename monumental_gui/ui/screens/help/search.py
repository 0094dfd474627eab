"""Finds what a newcomer types. SQLite's full-text index holds the stems of the texts, and weighs them."""

import sqlite3
import weakref
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from monumental_gui.engine.grammar import unaccented
from monumental_gui.engine.words import translation_in_use
from monumental_gui.ui.screens.help.search_words import SearchWords
from monumental_gui.ui.screens.help.vocabulary import Vocabulary, words_in

_SCHEMA = """
    CREATE VIRTUAL TABLE texts USING fts5(text, context);
    CREATE VIRTUAL TABLE names USING fts5(name);
"""


class Document(NamedTuple):
    topic: str
    title: str
    text: str
    # The title of its page or shelf.
    context: str


class Found(NamedTuple):
    # Places in the list of documents, the best first.
    numbers: list[int]
    # The words that were found, as the texts spell them.
    words: set[str]
    # False if no document has all the words, so that these have only the most.
    complete: bool


class _Name(NamedTuple):
    document: int
    text: str
    # Its words, without the filler.
    length: int


class _Fit(NamedTuple):
    """How well a name answers a query. 1 is best."""

    words_in_common: float
    # Tells apart names whose words have the same stems.
    spelling: float


class Index:
    def __init__(self, documents: Iterable[Document]) -> None:
        search_words = SearchWords()
        self._filler = set(words_in(unaccented(search_words.filler())))
        self._names: list[_Name] = []
        self._vocabulary = Vocabulary(translation_in_use().language)
        # The collector may close it from any thread.
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._db.executescript(_SCHEMA)
        for number, document in enumerate(documents):
            self._add(number, document, search_words.other_names(document.topic))

    def search(self, query: str) -> Found:
        """Documents that are named as the query come first; then the most relevant."""
        words = self._telling_words(query)
        meanings = [stems for word in words for stems in self._vocabulary.meanings(word)]
        terms = [_any_of(stems) for stems in meanings]
        held = Counter(number for term in terms for number in self._rows("texts", term))
        if not held:
            return Found([], set(), complete=False)
        most = max(held.values())
        any_term = " OR ".join(terms)
        numbers = [number for number in self._rows("texts", any_term) if held[number] == most]
        fit = self._fit_of_names(terms, unaccented(" ".join(words)))
        # Equals keep the documents' own order.
        named = sorted(sorted(fit.keys() & numbers), key=fit.__getitem__, reverse=True)
        others = [number for number in numbers if number not in fit]
        spellings = self._vocabulary.spellings(stem for stems in meanings for stem in stems)
        return Found(named + others, spellings, complete=most == len(terms))

    def _add(self, number: int, document: Document, other_names: Sequence[str]) -> None:
        context = " ".join((document.context, *other_names))
        stems = self._vocabulary.learn
        self._db.execute(
            "INSERT INTO texts (rowid, text, context) VALUES (?, ?, ?)",
            (number, stems(document.text), stems(context)),
        )
        for name in (document.title, *other_names):
            self._db.execute("INSERT INTO names (rowid, name) VALUES (?, ?)", (len(self._names), stems(name)))
            self._names.append(_Name(number, unaccented(name), len(self._telling_words(name))))

    def _telling_words(self, text: str) -> list[str]:
        words = list(dict.fromkeys(words_in(text)))
        return [word for word in words if unaccented(word) not in self._filler] or words

    def _rows(self, table: str, query: str) -> list[int]:
        """The most relevant first."""
        rows = self._db.execute(f"SELECT rowid FROM {table}(?) ORDER BY rank", (query,))
        return [row for (row,) in rows]

    def _fit_of_names(self, terms: Sequence[str], typed: str) -> dict[int, _Fit]:
        """By document, that of its best name."""
        best: dict[int, _Fit] = {}
        for row, shared in Counter(row for term in terms for row in self._rows("names", term)).items():
            name = self._names[row]
            in_either = len(terms) + max(name.length - shared, 0)
            fit = _Fit(shared / in_either, SequenceMatcher(a=typed, b=name.text).ratio())
            best[name.document] = max(fit, best.get(name.document, fit))
        return best


def _any_of(stems: Iterable[str]) -> str:
    return "({})".format(" OR ".join(f'"{stem}"' for stem in sorted(stems)))

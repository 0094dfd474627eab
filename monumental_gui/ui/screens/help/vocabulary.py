"""The words of the help, and which of them a typed word may mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache

import snowballstemmer
from PySide6.QtCore import QLocale

from monumental_gui.engine.grammar import unaccented

# How like a known word an unknown one must be to pass for a slip of the finger.
_LIKENESS = 0.82
# Languages that write compounds as one word.
_COMPOUNDING = ("da", "de", "fi", "nb", "nl", "sv")
# A shorter stem turns up inside other words by chance.
_SHORTEST_PART = 4


def words_in(text: str) -> list[str]:
    """Letters and digits only, so that nothing typed is taken for the index's own syntax."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).lower())


class Vocabulary:
    def __init__(self, language: str) -> None:
        self._stem = _stemmer(language)
        self._has_compounds = language.partition("_")[0] in _COMPOUNDING
        self._spellings: dict[str, set[str]] = defaultdict(set)
        # By each word without its accents. A stemmer needs them, and people leave them out.
        self._stems: dict[str, set[str]] = defaultdict(set)

    def learn(self, text: str) -> str:
        """Returns the stems of its words, as a text."""
        words = words_in(text)
        for word in set(words):
            stem = self._stem(word)
            if word not in self._spellings[stem]:
                self._spellings[stem].add(word)
                self._stems[unaccented(word)].add(stem)
        return " ".join(map(self._stem, words))

    def meanings(self, word: str) -> list[set[str]]:
        """The stems that may be meant: one set, or one for each half of a compound that no text has."""
        typed = unaccented(word)
        if stems := self._known(word) or self._completed(typed):
            return [stems]
        return self._halves(word) or [self._corrected(typed) or {self._stem(word)}]

    def spellings(self, stems: Iterable[str]) -> set[str]:
        return {word for stem in stems for word in self._spellings.get(stem, ())}

    def _known(self, word: str) -> set[str]:
        stems = {self._stem(word), *self._stems.get(unaccented(word), ())}
        parts = [stem for stem in stems if self._has_compounds and len(stem) >= _SHORTEST_PART]
        return {known for known in self._spellings if known in stems or any(part in known for part in parts)}

    def _completed(self, typed: str) -> set[str]:
        begun = [known for known in self._stems if known.startswith(typed)]
        return self._stems_of(begun or [known for known in self._stems if typed in known])

    def _halves(self, word: str) -> list[set[str]]:
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1) if self._has_compounds else ()
        for cut in cuts:
            halves = word[:cut], word[cut:]
            if all(self._stem(half) in self._spellings for half in halves):
                return list(map(self._known, halves))
        return []

    def _corrected(self, typed: str) -> set[str]:
        return self._stems_of(get_close_matches(typed, self._stems, n=1, cutoff=_LIKENESS))

    def _stems_of(self, words: Iterable[str]) -> set[str]:
        return {stem for word in words for stem in self._stems[word]}


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    """Snowball's, which in German also reads ae, oe and ue as umlauts. Without one, words stay whole."""
    name = QLocale.languageToString(QLocale(language).language()).lower()
    if name not in snowballstemmer.algorithms():
        return unaccented
    stem = snowballstemmer.stemmer(name).stemWord
    return cache(lambda word: unaccented(stem(word)))

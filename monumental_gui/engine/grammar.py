"""What a translation may say beyond its text, so that words agree. docs/words.md tells how to write it."""

import unicodedata
from collections.abc import Collection, Iterator

from msgspec import Struct

SEPARATOR = " | "
# As a format spec: the argument takes whichever form is asked of the whole.
PASS_ON = "*"
# Traits that nobody has to give: of a text that begins with a vowel, and of a number.
VOWEL, ONE, MORE = "vowel", "one", "pl"

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


class Wording(Struct, frozen=True):
    """As in `Hängende Gärten | pl | dat=den Hängenden Gärten`."""

    text: str
    traits: frozenset[str] = frozenset()
    forms: dict[str, str] = {}

    @classmethod
    def parse(cls, written: str) -> "Wording":
        text, *additions = written.split(SEPARATOR)
        parts = [addition.partition("=") for addition in additions]
        traits = frozenset(name.strip() for name, equals, _ in parts if not equals)
        return cls(text, traits, {name.strip(): form for name, equals, form in parts if equals})

    @property
    def passes_on(self) -> bool:
        return f":{PASS_ON}}}" in self.text


def is_choice(spec: str) -> bool:
    return "?" in spec


def branches(choice: str) -> Iterator[tuple[set[str], str]]:
    """The traits that each needs, and its words. `f+pl?prises/f?prise/pris` has three."""
    for branch in choice.split("/"):
        needs, _, words = branch.rpartition("?")
        yield set(filter(None, needs.split("+"))), words


def choose(choice: str, traits: Collection[str]) -> str:
    return next((words for needs, words in branches(choice) if needs.issubset(traits)), "")


def begins_with_vowel(text: str) -> bool:
    return unaccented(text[:1]).startswith(tuple("aeiou"))


def unaccented(text: str) -> str:
    """In small letters, as a dictionary sorts it and as it is typed in haste."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

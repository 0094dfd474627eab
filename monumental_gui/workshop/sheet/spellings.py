"""Numbers and words as people write them in a cell."""

import re
from collections.abc import Iterable, Mapping

from monumental_gui.content.names import folded
from monumental_gui.engine.words import Message, Text

# What each thing may be called, by its id. The names are `plain`.
Names = Mapping[str, set[str]]

# A spreadsheet may show 3 as "3.0" or "3,00". With three noughts it may be a thousand.
NUMBER = r"\+? ?(\d{1,9})(?:[.,]00?(?!\d))?"
_NOTHING = re.compile(r"[-\u2010-\u2015\u2212]+|n/a", re.IGNORECASE)
_PLURAL_ENDINGS = ("s", "n", "e", "en")


def is_dash(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def number_in(text: str) -> int | None:
    found = re.fullmatch(NUMBER, text)
    return int(found[1]) if found else None


def plain(text: str) -> str:
    """Without letter case, accents and punctuation."""
    return folded(re.sub(r"[.,:;()*#]", " ", text))


def names_for(*texts: Text) -> set[str]:
    """In the window's language, and in English."""
    return {plain(name) for text in texts for name in _in_both(text)} - {""}


def listed_names(text: Text) -> set[str]:
    """The same for a list with commas."""
    return {plain(name) for names in _in_both(text) for name in names.split(",")}


def called(names: Names, text: str) -> str | None:
    """The thing with that name, or with that plural."""
    word = plain(text)
    # French marks the first word: "jetons Production".
    singulars = (*map(word.removesuffix, _PLURAL_ENDINGS), word.replace("s-", "-", 1))
    # A resource may be named in the plural: "1 Cheval" is of "Chevaux".
    for spelling in (word, *singulars, re.sub("al$", "aux", word)):
        for id, its in names.items():
            if spelling in its and (spelling == word or len(spelling) > 3):
                return id
    return None


def meant(names: Names, text: str) -> str | None:
    """Or else the only one that begins so. "Prod" is Production, though a Production token begins so too."""
    if id := called(names, text):
        return id
    word = plain(text)
    begun = sorted((name, id) for id, its in names.items() for name in its if word and name.startswith(word))
    if begun and all(id == begun[0][1] or name.startswith(begun[0][0]) for name, id in begun):
        return begun[0][1]
    return None


def _in_both(text: Text) -> Iterable[str]:
    return str(text), text.template if isinstance(text, Message) else text

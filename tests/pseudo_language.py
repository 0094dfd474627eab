"""A made-up language that finds text which no translation could reach.

It has every message that extraction finds, with each Latin letter turned into a full-width one. So any Latin
letter that is still shown was glued on, never translated, or hidden from extraction.
"""

import re
import string
from contextlib import contextmanager
from functools import cache

from messages import all_messages
from monumental_gui.engine.translation import Translation
from monumental_gui.engine.words import use_translation

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# Placeholders, and the markup of help pages.
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|\]\([^)]*\)|`[^`]*`)")
# A tile is called the same in every language.
_TILE = re.compile(r"\b[A-P]\d{1,2}\b")

messages = cache(all_messages)


def disguised(text):
    pieces = _KEPT.split(text)
    return "".join(piece if at % 2 else piece.translate(_FULL_WIDTH) for at, piece in enumerate(pieces))


@cache
def _translation():
    entries = {}
    for message in messages():
        if message.id:
            english = message.id if message.pluralizable else [message.id]
            entries[message.context or "", english[0]] = list(map(disguised, english))
    return Translation(entries)


@contextmanager
def speaking(translation):
    use_translation(translation)
    try:
        yield
    finally:
        use_translation(Translation())


def pseudo_language():
    return speaking(_translation())


def untranslated(texts):
    """Those of the texts or messages that still have a Latin letter. Call it while the language is in use."""
    return sorted({shown for text in texts if re.search("[A-Za-z]", _TILE.sub("", shown := str(text)))})

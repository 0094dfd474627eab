"""A made-up language that finds text which no translation could reach.

It has every message that extraction finds, with each Latin letter turned into a full-width one. So any Latin
letter that is still shown was glued on, never translated, or hidden from extraction.
"""

import re
import string
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel.messages.mofile import write_mo

from messages import all_messages
from monumental_gui.engine.words import use_translations

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# Placeholders, and the markup of help pages.
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|\]\([^)]*\)|`[^`]*`)")
# A tile is called the same in every language.
_TILE = re.compile(r"\b[A-P]\d{1,2}\b")


def disguised(text):
    pieces = _KEPT.split(text)
    return "".join(piece if at % 2 else piece.translate(_FULL_WIDTH) for at, piece in enumerate(pieces))


@cache
def _translations():
    catalog, compiled = all_messages(), BytesIO()
    catalog.fuzzy = False
    for message in catalog:
        if message.id:
            message.string = (
                tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
            )
    write_mo(compiled, catalog)
    compiled.seek(0)
    return GNUTranslations(compiled)


@contextmanager
def pseudo_language():
    use_translations(_translations())
    try:
        yield
    finally:
        use_translations(NullTranslations())


def untranslated(texts):
    """Those of the texts or messages that still have a Latin letter. Call it while the language is in use."""
    return sorted({shown for text in texts if re.search("[A-Za-z]", _TILE.sub("", shown := str(text)))})

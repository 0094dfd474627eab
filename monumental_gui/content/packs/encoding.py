"""Which letters a file's bytes stand for."""

import codecs
import re

WESTERN = "cp1252"

# The mark of UTF-32 begins with that of UTF-16, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
# Spaces, quotes and dashes are much the same in every Windows code page, so they tell nothing.
_WORD = re.compile(r"""[^\s"'=,.\[\]{}“”„‘’‚«»–—…]+""")
_THREE_ACCENTS = re.compile(r"[^\0-\x7f]{3}")
# Western words have an accent here and there. Another alphabet, misread, has little else.
_MOST_ACCENTS = 0.6


def encoding_of(raw: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS.items() if raw.startswith(mark)), None):
        return marked
    # A pack begins with an ASCII sign, and in UTF-16 half of that is zero.
    if (zero := raw.find(0, 0, 2)) >= 0:
        return ("UTF-16-BE", "UTF-16-LE")[zero]
    # Whatever has even one proper UTF-8 letter was not written in a code page.
    return WESTERN if raw.decode("UTF-8", "ignore").isascii() else "UTF-8"


def guessed_words(text: str) -> list[str]:
    """Those that depend on the code page, which no file names."""
    return [word for word in _WORD.findall(text) if not word.isascii()]


def is_other_alphabet(words: list[str]) -> bool:
    """Whether words that were read as Western were hardly written so."""
    signs = "".join(words)
    accents = sum(not sign.isascii() for sign in signs)
    return any(map(_THREE_ACCENTS.search, words)) and accents >= _MOST_ACCENTS * len(signs)

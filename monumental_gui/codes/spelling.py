"""A number as letters that survive being copied, retyped and read aloud."""

import re
import unicodedata
from collections.abc import Iterator

from monumental_gui.engine import GameError
from monumental_gui.engine.words import tr

# No two of them are easily taken for each other.
LETTERS = "0123456789ACDEFGHJKMNPQRTVWXY"
# What each may have been meant for: Latin letters, then Cyrillic and Greek ones of the same shape.
_LOOK_ALIKES = str.maketrans(
    "OIL|ZSBU" + "АВЕЗІЈКМНОРСЅТУХ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ",
    "0111258V" + "A8E31JKMH0PC5TYX" + "A8E2H1KMN0PTYX",
)
_BASE = len(LETTERS)
# A code is made of whole groups, so a letter too many or too few always shows.
_GROUP = 3
_GROUPS = range(4, 16)
# A code is a multiple of this prime. No wrong letter and no swap of neighbours leaves it one.
_PRIME = 24379
_CHECK: int = _BASE**_GROUP
_IN_A_MESSAGE = re.compile(r"\b\w{3}(?:-\w{3}){3,}\b")


class CodeError(GameError):
    """A code cannot be used. The message says why."""


def spelt(number: int) -> str:
    number *= _CHECK
    number += -number % _PRIME
    letters = ""
    while number or len(letters) % _GROUP or len(letters) < _GROUPS[0] * _GROUP:
        number, digit = divmod(number, _BASE)
        letters += LETTERS[digit]
    return "-".join(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))


def number_in(text: str) -> int:
    """Of a code, alone or within a message. Raises `CodeError`."""
    candidates = [_letters(one) for one in (text, *_IN_A_MESSAGE.findall(text))]
    for number in _numbers(candidates):
        if number % _PRIME == 0:
            return number // _CHECK
    letters = candidates[-1]
    if not letters or not set(letters) <= set(LETTERS):
        raise CodeError(tr("This is no game code. A code is groups of three letters and digits."))
    if len(letters) % _GROUP or len(letters) // _GROUP not in _GROUPS:
        raise CodeError(tr("The code is mistyped: it has too few or too many characters."))
    raise CodeError(tr("The code is mistyped: a character is wrong, or its end is missing."))


def _letters(text: str) -> str:
    # Decomposing takes the width from a wide letter, and the dot from a Turkish capital I.
    plain = unicodedata.normalize("NFKD", text).upper().translate(_LOOK_ALIKES)
    return "".join(filter(str.isalnum, plain))


def _numbers(candidates: list[str]) -> Iterator[int]:
    for letters in candidates:
        groups, left_over = divmod(len(letters), _GROUP)
        if groups in _GROUPS and not left_over and set(letters) <= set(LETTERS):
            yield sum(LETTERS.index(letter) * _BASE**place for place, letter in enumerate(letters))

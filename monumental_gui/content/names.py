"""Ids and glyph names: what they may look like, and which spellings count as the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from monumental_gui.engine.words import message

# Both end up in the path of a picture, so neither can leave its folder.
ID = re.compile(r"[\w-]{1,60}")
Glyph = Annotated[
    str,
    Meta(
        pattern=r"\A(mdi6\.|fa[56]s\.|pieces/|emblems/)[a-z0-9-]{1,60}\Z",
        extra={
            "glyph": True,
            "why_wrong": lambda value: message(
                'Needs the name of an icon, such as "mdi6.castle", not {value}.', value=value
            ),
        },
    ),
]

# Enough to tell that a name is too long to mean anything.
_LONGEST = 200

# Names a record or a set-up option, so a pack may spell it as freely as the id itself.
Id = Annotated[str, Meta(extra={"id": True})]


def folded(name: str) -> str:
    """What all the spellings of a name share: "Notre_Dâme" gives "notre-dame"."""
    return _folded(name[:_LONGEST])


@lru_cache(4096)
def _folded(name: str) -> str:
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.split(r"[\s_\-\u2010-\u2015]+", re.sub("['’\u200b\ufeff]", "", plain.casefold()))
    return unicodedata.normalize("NFC", "-".join(filter(None, words)))


def by_spelling(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): name for name in names}

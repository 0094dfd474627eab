"""One language's words, read straight from its `.po` file.

Nothing is compiled, so nothing can be stale. Babel's reader takes six times as long, for which the title
screen would wait. The check of the catalogues holds this one equal to it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from gettext import c2py
from pathlib import Path

from monumental_gui.engine.grammar import SEPARATOR, Wording

# A message's context, and its English.
Key = tuple[str, str]

# Its traits are all that the language knows. Its forms are the rules for whatever gives none of its own.
GRAMMAR: Key = ("grammar", "{it}")
THOUSAND: Key = ("number", "1,000")

# The search for a newline is quicker than that for `^`.
_ENTRY = r"""(?mx)
    \n(\#,.*fuzzy.*\n(?:\#.*\n)*)?
    (?:msgctxt\ "(.*)"\n)?
    msgid\ "(.*)"\n
    (?:msgid_plural\ .*\n)?
    msgstr(?:\[0\])?\ "(.+)"
    ((?:\nmsgstr.*)*)$
"""
_ESCAPES = {"n": "\n", "t": "\t"}


class Translation:
    """Without entries it is English. Each has a text for every plural form, or else just one."""

    def __init__(self, entries: Mapping[Key, Sequence[str]] | None = None, file: Path | None = None) -> None:
        self.entries = entries or {}
        self.file = file
        self.language = file.stem if file else "en"
        self._grammar = self.find(GRAMMAR) or Wording("")

    @property
    def rules(self) -> Mapping[str, str]:
        return self._grammar.forms

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        [header] = self.entries.get(("", ""), [""])
        rule = re.search(r"\bplural=([^;\n]+)", header)
        return c2py(rule[1] if rule else "n != 1")

    @cached_property
    def thousands_separator(self) -> str:
        thousand = self.find(THOUSAND)
        return thousand.text.strip("10") if thousand else ","

    def find(self, key: Key, n: int = 1) -> Wording | None:
        if (texts := self.entries.get(key)) is None:
            return None
        text = texts[min(self.plural_form(abs(n)), len(texts) - 1)] if len(texts) > 1 else texts[0]
        # French has one form for 0 and 1, and "une carte" is no way to say 0.
        return Wording.parse(texts[-1] if n == 0 and "{n" not in text else text)

    def named(self, text: str) -> Wording:
        """The traits and forms of a name that has become plain text, as a seat's has."""
        return self._names.get(text) or Wording(text)

    @cached_property
    def _names(self) -> dict[str, Wording]:
        declined = (Wording.parse(texts[0]) for texts in self.entries.values() if SEPARATOR in texts[0])
        return {wording.text: wording for wording in declined}


def read_translation(file: Path) -> Translation:
    """Entries that are empty or fuzzy are left out, and so stay English."""
    # A long text goes on from line to line, in quotes on each.
    source = "\n" + file.read_text(encoding="utf-8-sig").replace('"\n"', "")
    entries = {}
    for fuzzy, context, english, first, more in re.findall(_ENTRY, source):
        texts = [_unescaped(first)]
        if more:
            texts += map(_unescaped, re.findall('"(.*)"', more))
        if "" not in texts and not (fuzzy and english):
            entries[context, _unescaped(english)] = texts
    return Translation(entries, file)


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)

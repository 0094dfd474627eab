"""How a pack is refused."""

import unicodedata
from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from monumental_gui.content.library import Problem
from monumental_gui.engine import GameError
from monumental_gui.engine.words import Text, plural

# Finding a suggestion takes time, and nobody reads further.
MOST_ERRORS = 1000


class Finding(NamedTuple):
    file: str
    problem: Problem

    def __str__(self) -> str:
        section, record, field, why = self.problem
        table = ".".join(filter(None, (section, record)))
        place = " ".join(filter(None, (table and f"[{table}]", field)))
        return "".join(map(_harmless, ": ".join(filter(None, (self.file, place, str(why))))))


def _harmless(sign: str) -> str:
    """A key may hold a line break, or a code that a terminal would obey."""
    return sign if sign.isprintable() or unicodedata.category(sign) == "Zs" else ascii(sign)[1:-1]


class PackError(GameError):
    """Packs cannot be used. The message has a line for each of the `findings`."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    @classmethod
    def of_file(cls, file: str | PathLike[str], problem: Text) -> "PackError":
        return cls([Finding(str(file), Problem("", "", "", problem))])

    def __str__(self) -> str:
        lines = [str(finding) for finding in self.findings[:MOST_ERRORS]]
        if len(self.findings) >= MOST_ERRORS:
            cut = plural(
                "Only the first {n:,} error is listed.",
                "Only the first {n:,} errors are listed.",
                MOST_ERRORS,
            )
            lines.append(str(cut))
        return "\n".join(lines)

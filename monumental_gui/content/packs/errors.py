"""How a pack is refused."""

from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from monumental_gui.content.library import Problem
from monumental_gui.engine import GameError

# Finding a suggestion takes time, and nobody reads further.
MOST_ERRORS = 1000


class Finding(NamedTuple):
    file: str
    fault: Problem

    def __str__(self) -> str:
        section, record, field, problem = self.fault
        problem = str(problem)
        table = ".".join(filter(None, (section, record)))
        place = " ".join(filter(None, (table and f"[{table}]", field)))
        stop = "" if problem.endswith((".", "?")) else "."
        line = ": ".join(filter(None, (self.file, place, problem[:1].upper() + problem[1:] + stop)))
        # A key may hold a line break, or a code that a terminal would obey.
        return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line)


class PackError(GameError):
    """Packs cannot be used. The message has a line for each of the `findings`."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(self.findings)

    @classmethod
    def of_file(cls, file: str | PathLike[str], problem: str) -> "PackError":
        return cls([Finding(str(file), Problem("", "", "", problem))])

    def __str__(self) -> str:
        lines = [str(finding) for finding in self.findings[:MOST_ERRORS]]
        if len(self.findings) >= MOST_ERRORS:
            lines.append(f"Only the first {MOST_ERRORS:,} faults are listed.")
        return "\n".join(lines)

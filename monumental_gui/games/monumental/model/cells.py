"""The cells in which a map's layout is written."""

import re
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase

from monumental_gui.engine.words import message
from monumental_gui.games.monumental.model.tokens import Back, TokenKind

MOST_ROWS = MOST_COLUMNS = 16
TOO_LARGE = message("A map has at most {rows} rows of {columns} tiles.", rows=MOST_ROWS, columns=MOST_COLUMNS)
NOTHING = "."
WATER = "~"

_CELL = re.compile(r"c(?P<seat>[1-9])|(?P<terrain>[a-z])(?P<token>[bt])(?P<strength>[1-9])(?P<market>\+?)")
_TOKEN_KINDS: dict[str, TokenKind] = {"b": "barbarian", "t": "free_town"}
_TOKEN_LETTERS = {kind: letter for letter, kind in _TOKEN_KINDS.items()}


@dataclass(frozen=True)
class ProvinceCell:
    letter: str
    guard: Back
    market: bool = False

    def __str__(self) -> str:
        market = "+" if self.market else ""
        return f"{self.letter}{_TOKEN_LETTERS[self.guard.kind]}{self.guard.strength}{market}"


@dataclass(frozen=True)
class CapitalCell:
    # From 1.
    seat: int

    def __str__(self) -> str:
        return f"C{self.seat}"


# A string is `NOTHING`, `WATER`, or a slip of the pen.
Cell = ProvinceCell | CapitalCell | str


def rows_of(layout: str) -> list[list[Cell]]:
    return [list(map(_cell, line.split())) for line in layout.lower().splitlines() if line.strip()]


def tile_id(row: int, column: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


@lru_cache(512)
def _cell(text: str) -> Cell:
    if not (found := _CELL.fullmatch(text)):
        return text
    if found["seat"]:
        return CapitalCell(int(found["seat"]))
    guard = Back(_TOKEN_KINDS[found["token"]], int(found["strength"]))
    return ProvinceCell(found["terrain"], guard, bool(found["market"]))

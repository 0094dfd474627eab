"""Reads what can still be read of damaged records."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

import msgspec

from monumental_gui.match.records.results import ExpertScore, Finished, FirstTry, Result
from monumental_gui.match.records.schema import EXPERT_SCORES, GAMES, SEATS, TRIES, Entries, Table, migrate

StructT = TypeVar("StructT", bound=msgspec.Struct)
Row = dict[str, object]

# Each row holds a match's id or a deal's, so no file has more rows than its size allows for those.
_SMALLEST_ROW = 32
# Where SQLite's header keeps the size of a page, and the number of pages.
_PAGE_SIZE = slice(16, 18)
_PAGE_COUNT = slice(28, 32)


def salvaged(image: bytes) -> Entries:
    """The entries of a database file whose rows are all sound."""
    with closing(sqlite3.connect(":memory:")) as blank:
        migrate(blank)
        first_page = bytearray(blank.serialize())
    page_size = int.from_bytes(first_page[_PAGE_SIZE])
    # The first page holds the header and the schema and no row, so a new one can stand in for it.
    del first_page[page_size:]
    # With no count, SQLite goes by the file's size, and so reads one that is cut off.
    first_page[_PAGE_COUNT] = bytes(4)
    attempts = [_sound_entries(one) for one in (image, bytes(first_page) + image[page_size:])]
    return Entries(*(max(found, key=len) for found in zip(*attempts, strict=True)))


def _sound_entries(image: bytes) -> Entries:
    most = len(image) // _SMALLEST_ROW
    with closing(sqlite3.connect(":memory:")) as database:
        with suppress(sqlite3.Error, MemoryError):
            database.deserialize(image)
        games, seats, tries, scores = (
            list(_rows(database, table, most)) for table in (GAMES, SEATS, TRIES, EXPERT_SCORES)
        )
    return Entries(_sound_games(games, seats), _sound(tries, FirstTry), _sound(scores, ExpertScore))


def _sound_games(game_rows: Iterable[Row], seat_rows: Iterable[Row]) -> list[Finished]:
    games = {row["id"]: row for row in game_rows}
    sound: list[Finished] = []
    for id, group in groupby((row for row in seat_rows if row["id"] in games), itemgetter("id")):
        rows = [games[id] | row for row in group]
        game = _sound(rows, Result)
        if len(game) > 1 and [result.seat for result in game] == list(range(len(rows))):
            sound.append(game)
    return sound


def _sound(rows: Iterable[Row], kind: type[StructT]) -> list[StructT]:
    sound = []
    for row in rows:
        with suppress(msgspec.ValidationError):
            sound.append(
                msgspec.convert([row[field] for field in kind.__struct_fields__], kind, strict=False)
            )
    return sound


def _rows(database: sqlite3.Connection, table: Table, most: int) -> Iterator[Row]:
    """One at a time, so that a damaged page costs its own rows and no others."""
    query = f"SELECT rowid, {table.listed} FROM {table.name} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    after = 0
    for _ in range(most):
        try:
            row = database.execute(query, (after,)).fetchone()
        except (sqlite3.Error, UnicodeError, OverflowError):
            after += 1
            continue
        if row is None:
            return
        after = row[0]
        yield dict(zip(table.columns, row[1:], strict=True))

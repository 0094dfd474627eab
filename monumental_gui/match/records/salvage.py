"""Reads what can still be read of damaged records."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby

import msgspec

from monumental_gui.match.records.results import Finished, Result
from monumental_gui.match.records.schema import GAME_COLUMNS, SEAT_COLUMNS, migrate

# Each row holds a match's id, so no file has more rows than its size allows for those.
_SMALLEST_ROW = 32
# Where SQLite's header keeps the size of a page, and the number of pages.
_PAGE_SIZE = slice(16, 18)
_PAGE_COUNT = slice(28, 32)


def salvaged(image: bytes) -> list[Finished]:
    """The games of a database file whose rows are all sound, the earliest first."""
    with closing(sqlite3.connect(":memory:")) as blank:
        migrate(blank)
        first_page = bytearray(blank.serialize())
    page_size = int.from_bytes(first_page[_PAGE_SIZE])
    # The first page holds the header and the schema and no row, so a new one can stand in for it.
    del first_page[page_size:]
    # With no count, SQLite goes by the file's size, and so reads one that is cut off.
    first_page[_PAGE_COUNT] = bytes(4)
    attempts = (image, bytes(first_page) + image[page_size:])
    return max(map(_sound_games, attempts), key=len)


def _sound_games(image: bytes) -> list[Finished]:
    most = len(image) // _SMALLEST_ROW
    with closing(sqlite3.connect(":memory:")) as database:
        with suppress(sqlite3.Error, MemoryError):
            database.deserialize(image)
        games = {row[0]: row for row in _rows(database, "games", GAME_COLUMNS, most)}
        seats = [row for row in _rows(database, "seats", SEAT_COLUMNS, most) if row[0] in games]
    sound: list[Finished] = []
    for id, rows in groupby(seats, lambda row: row[0]):
        with suppress(msgspec.ValidationError):
            game = msgspec.convert([games[id] + row[1:] for row in rows], list[Result], strict=False)
            if len(game) > 1 and [result.seat for result in game] == list(range(len(game))):
                sound.append(game)
    return sound


def _rows(
    database: sqlite3.Connection, table: str, columns: Sequence[str], most: int
) -> Iterator[tuple[object, ...]]:
    """One at a time, so that a damaged page costs its own rows and no others."""
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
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
        yield row[1:]

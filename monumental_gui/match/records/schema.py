"""The tables of `records.sqlite`."""

import sqlite3
from collections.abc import Iterable

from monumental_gui.match.records.results import Result

# The statements that lead to each version of the schema from the one before. Only ever append.
SCHEMA = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, finished TEXT NOT NULL, game TEXT NOT NULL, map TEXT NOT NULL,
            modules TEXT NOT NULL, seed INTEGER NOT NULL, rounds INTEGER NOT NULL, rewound INTEGER NOT NULL
        )""",
        """CREATE TABLE seats (
            id TEXT NOT NULL REFERENCES games, seat INTEGER NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
            level INTEGER NOT NULL, civ TEXT NOT NULL, total INTEGER NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (id, seat)
        )""",
    ),
    ("ALTER TABLE seats ADD COLUMN aided INTEGER NOT NULL DEFAULT 0",),
)

COLUMNS = Result.__struct_fields__
GAME_COLUMNS = COLUMNS[: COLUMNS.index("seat")]
SEAT_COLUMNS = ("id", *COLUMNS[COLUMNS.index("seat") :])


def version_of(database: sqlite3.Connection) -> int:
    [(version,)] = database.execute("PRAGMA user_version")
    return int(version)


def migrate(database: sqlite3.Connection) -> None:
    version = version_of(database)
    for reached, statements in enumerate(SCHEMA[version:], version + 1):
        for statement in (*statements, f"PRAGMA user_version = {reached}"):
            database.execute(statement)


def insert(database: sqlite3.Connection, results: Iterable[Result]) -> None:
    """Whatever is there already stays as it is."""
    for result in results:
        for table, columns in (("games", GAME_COLUMNS), ("seats", SEAT_COLUMNS)):
            places = ", ".join("?" for _ in columns)
            statement = f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({places})"
            database.execute(statement, [getattr(result, column) for column in columns])

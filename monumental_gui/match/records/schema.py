"""The tables of `records.sqlite`."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from monumental_gui.engine.challenge import DAILY
from monumental_gui.match.records.results import ExpertScore, Finished, FirstTry, Result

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
    (
        "ALTER TABLE games ADD COLUMN with_pack INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN challenge TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN stars INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE first_tries (
            challenge TEXT PRIMARY KEY, id TEXT NOT NULL, deal TEXT NOT NULL,
            decisions INTEGER NOT NULL, digest TEXT NOT NULL
        )""",
        """CREATE TABLE expert_scores (
            challenge TEXT NOT NULL, deal TEXT NOT NULL, total INTEGER NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (challenge, deal)
        )""",
    ),
)
_FIRST_WITH_PACKS = 3


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]

    @property
    def listed(self) -> str:
        return ", ".join(self.columns)


class Entries(NamedTuple):
    """What goes into the records, each kind with the earliest first."""

    games: Sequence[Finished] = ()
    tries: Sequence[FirstTry] = ()
    expert_scores: Sequence[ExpertScore] = ()


COLUMNS = Result.__struct_fields__
SEATS = Table("seats", ("id", "seat", "name", "kind", "level", "civ", "total", "won", "aided"))
GAMES = Table("games", ("id", *(column for column in COLUMNS if column not in SEATS.columns)))
TRIES = Table("first_tries", FirstTry.__struct_fields__)
EXPERT_SCORES = Table("expert_scores", ExpertScore.__struct_fields__)

_FURTHER = """(challenge) DO UPDATE
    SET deal = excluded.deal, decisions = excluded.decisions, digest = excluded.digest
    WHERE id = excluded.id AND decisions < excluded.decisions"""


def version_of(database: sqlite3.Connection) -> int:
    [(version,)] = database.execute("PRAGMA user_version")
    return int(version)


def migrate(database: sqlite3.Connection, had_packs: Callable[[], Iterable[str]] = tuple) -> None:
    """`had_packs` gives the ids of such matches, and is asked only for records that do not tell."""
    version = version_of(database)
    for reached, statements in enumerate(SCHEMA[version:], version + 1):
        for statement in (*statements, f"PRAGMA user_version = {reached}"):
            database.execute(statement)
    if 0 < version < _FIRST_WITH_PACKS:
        database.executemany("UPDATE games SET with_pack = 1 WHERE id = ?", ((id,) for id in had_packs()))


def insert(database: sqlite3.Connection, entries: Entries) -> None:
    """Whatever is there already stays as it is, except that a first try gets further."""
    results = [result for game in entries.games for result in game]
    # A finished daily game is the first try, unless there has been another.
    finished = (FirstTry(one.challenge, one.id) for one in results if one.challenge.startswith(DAILY))
    _insert(database, TRIES, [*entries.tries, *finished], _FURTHER)
    _insert(database, GAMES, results)
    _insert(database, SEATS, results)
    _insert(database, EXPERT_SCORES, entries.expert_scores)


def _insert(
    database: sqlite3.Connection, table: Table, records: Iterable[object], if_there: str = "DO NOTHING"
) -> None:
    places = ", ".join("?" for _ in table.columns)
    statement = f"INSERT INTO {table.name} ({table.listed}) VALUES ({places}) ON CONFLICT {if_there}"
    database.executemany(statement, map(attrgetter(*table.columns), records))

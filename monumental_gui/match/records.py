"""The results of finished games, in SQLite."""

import csv
import io
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from monumental_gui.match.files import SaveError, write_atomically
from monumental_gui.match.match import HUMAN, Match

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
)

Grouping = Literal["civ", "map", "opposition"]

_KEYS = {"civ": "mine.civ, 0", "map": "games.map, 0", "opposition": "other.kind, other.level"}


class Result(NamedTuple):
    """One seat of one finished game. `finished` is an ISO time; `kind` is who played it at the end."""

    id: str
    finished: str
    game: str
    map: str
    modules: str
    seed: int
    rounds: int
    rewound: bool
    seat: int
    name: str
    kind: str
    level: int
    civ: str
    total: int
    won: bool


class Tally(NamedTuple):
    """How people have fared with a civilization, on a map, or against a kind of seat at a level."""

    key: str
    level: int
    played: int
    wins: int
    best: int


class Records:
    """Every method raises `SaveError` if the file cannot be used, and leaves it as it is."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, match: Match) -> bool:
        """Enters a match's result. False if it is not over, or has been entered before."""
        game, setup = match.game, match.game.setup
        if game.decision is not None:
            return False
        finished = datetime.now(UTC).isoformat(timespec="seconds")
        modules = " ".join([*setup.modules, *setup.options])
        row = (match.id, finished, setup.game, setup.map or "", modules, setup.seed, game.state.round)
        scores, winners = game.scores(), game.winners()
        seats = [
            (match.id, at, seat.name, kind, seat.level, seat.civ or "", scores[at].total, at in winners)
            for at, (seat, kind) in enumerate(zip(setup.seats, match.controllers, strict=True))
        ]
        with self._opened() as database:
            insert = "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            if not database.execute(insert, (*row, match.free_rewind)).rowcount:
                return False
            database.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seats)
        return True

    def results(self) -> list[Result]:
        """The latest game first, each one's seats in turn order."""
        query = f"SELECT {', '.join(Result._fields)} FROM games JOIN seats USING (id)"
        with self._opened() as database:
            rows = map(Result._make, database.execute(f"{query} ORDER BY games.rowid DESC, seat"))
            return [row._replace(rewound=bool(row.rewound), won=bool(row.won)) for row in rows]

    def tallies(self, game: str, by: Grouping, *, with_rewound: bool = False) -> list[Tally]:
        """Counts the seats that people played. One that met two kinds of opposition counts under each."""
        query = f"""
            WITH played (key, level, total, won, id, seat) AS (
                SELECT DISTINCT {_KEYS[by]}, mine.total, mine.won, mine.id, mine.seat
                FROM games JOIN seats AS mine USING (id)
                JOIN seats AS other ON other.id = mine.id AND other.seat != mine.seat
                WHERE games.game = ? AND mine.kind = ? AND games.rewound <= ?
            )
            SELECT key, level, count(*), sum(won), max(total) FROM played
            WHERE key != '' GROUP BY key, level ORDER BY key, level"""
        with self._opened() as database:
            return list(map(Tally._make, database.execute(query, (game, HUMAN, with_rewound))))

    def export_csv(self, path: Path) -> None:
        """A row for each of `results`, with the byte-order mark by which spreadsheets know UTF-8."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(Result._fields)
        writer.writerows(map(_as_text, result) for result in self.results())
        write_atomically(path, text.getvalue().encode("utf-8-sig"))

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on today's schema."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                [(version,)] = database.execute("PRAGMA user_version")
                if version > len(SCHEMA):
                    raise SaveError(self.path, "The records were written by a newer version of the program.")
                for reached, statements in enumerate(SCHEMA[version:], version + 1):
                    for statement in (*statements, f"PRAGMA user_version = {reached}"):
                        database.execute(statement)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise SaveError(self.path, f"The records cannot be used: {error}.") from error


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running typed text as a formula."""
    runs = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if runs else cell

"""The results of finished games and the tries at the daily game, in SQLite."""

import csv
import io
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count, groupby
from operator import attrgetter
from pathlib import Path

import msgspec
from msgspec.structs import astuple

from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.words import tr
from monumental_gui.match.files import FileInUse, SaveError, exists, read_at_most, write_atomically
from monumental_gui.match.records import schema
from monumental_gui.match.records.results import ExpertScore, Finished, FirstTry, Result, results_of
from monumental_gui.match.records.salvage import StructT, salvaged
from monumental_gui.match.records.schema import Entries, Table
from monumental_gui.match.saves.write import Heading

# Enough for another window's entry. Whoever waits longer freezes the window, and can try again later.
_LOCK_SECONDS = 0.1
_MOST_MEGABYTES = 200
_PLAUSIBLE_VERSIONS = range(100)
_IN_USE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
# The general error is that of a missing table or column.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class DamagedRecords(SaveError):
    """`Records.set_aside` is the way on."""


class Records:
    """Every method raises `SaveError` if the file cannot be used, and leaves it as it is."""

    def __init__(self, path: Path, had_packs: Callable[[], Iterable[str]] = tuple) -> None:
        """`had_packs` gives the ids of such matches, which older records do not mark."""
        self.path = path
        self._had_packs = had_packs
        self._games: list[Finished] = []
        # The file as it was when they were read.
        self._read: object = None

    def add(self, headings: Iterable[Heading]) -> None:
        """Enters the result of each match that is over, unless it has been entered before."""
        self.enter(Entries([results_of(heading) for heading in headings if heading.summary.over]))

    def enter(self, entries: Entries) -> None:
        """Writes only if something is new, so that records which cannot be written can still be read."""
        with self._reading() as database:
            games = [game for game in entries.games if game and not _has(database, game[0].id)]
            tries = [one for one in entries.tries if _is_news(database, one)]
        if not (games or tries or entries.expert_scores):
            return
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            was_older = 0 < schema.version_of(database) < len(schema.SCHEMA)
            schema.migrate(database, self._had_packs)
            schema.insert(database, Entries(games, tries, entries.expert_scores))
            database.commit()
            self._read = None
            if was_older:
                # It moves the new tables to where a new file has them, which is where salvage looks.
                with suppress(sqlite3.Error):
                    database.execute("VACUUM")

    def first_tries(self) -> list[FirstTry]:
        with self._reading() as database:
            return _select(database, schema.TRIES, FirstTry)

    def expert_scores(self) -> list[ExpertScore]:
        with self._reading() as database:
            return _select(database, schema.EXPERT_SCORES, ExpertScore)

    def has(self, match_id: str) -> bool:
        with self._reading() as database:
            return _has(database, match_id)

    def games(self) -> list[Finished]:
        """The latest first. It is the very same list for as long as the file stays the same."""
        query = f"SELECT {', '.join(schema.COLUMNS)} FROM games JOIN seats USING (id)"
        with self._reading() as database:
            file = self.path.stat() if exists(self.path) else None
            if (now := (file.st_mtime_ns, file.st_size) if file else ()) != self._read:
                rows = database.execute(f"{query} ORDER BY games.rowid DESC, seat").fetchall()
                results = msgspec.convert(rows, list[Result], strict=False)
                games: list[Finished] = [list(seats) for _, seats in groupby(results, attrgetter("id"))]
                # A row whose id is garbled would drop out of the join without a word.
                if (len(games), len(results)) != (_count(database, "games"), _count(database, "seats")):
                    raise DamagedRecords(
                        self.path, tr("The records are damaged: some entries do not fit together.")
                    )
                # Damage anywhere shows here, where the records can be set aside.
                _select(database, schema.TRIES, FirstTry)
                _select(database, schema.EXPERT_SCORES, ExpertScore)
                self._games = games
                self._read = now
        return self._games

    def export_csv(self, path: Path) -> None:
        """A row for each seat of each game, with the byte-order mark by which spreadsheets know UTF-8."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(schema.COLUMNS)
        writer.writerows(map(_as_text, astuple(result)) for game in self.games() for result in game)
        write_atomically(path, text.getvalue().encode("utf-8-sig"))

    def set_aside(self) -> Path:
        """Begins new records with all that can still be read. Returns where the damaged file is kept."""
        damaged = read_at_most(self.path, _MOST_MEGABYTES)
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in count(1))
        aside = next(name for name in names if not exists(name))
        with closing(sqlite3.connect(":memory:")) as database:
            with database:
                schema.migrate(database)
                schema.insert(database, salvaged(damaged))
            write_atomically(aside, damaged)
            write_atomically(self.path, database.serialize())
        self._read = None
        return aside

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """On today's schema, without writing: older or missing records are migrated in memory."""
        with self._explained(), closing(sqlite3.connect(":memory:")) as copy:
            if _is_there(self.path):
                with self._opened() as database:
                    database.execute("BEGIN")
                    if schema.version_of(database) == len(schema.SCHEMA):
                        yield database
                        return
                    database.backup(copy)
            schema.migrate(copy, self._had_packs)
            yield copy

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """What is begun on it is committed at the end."""
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=_LOCK_SECONDS)) as database, database:
                version = schema.version_of(database)
                if version not in _PLAUSIBLE_VERSIONS:
                    raise DamagedRecords(
                        self.path, tr("The records are damaged: their version makes no sense.")
                    )
                if version > len(schema.SCHEMA):
                    raise SaveError(
                        self.path, tr("The records were written by a newer version of the program.")
                    )
                yield database

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise SaveError(
                self.path, tr("The records cannot be used: {cause}.").format(cause=cause_of(error))
            ) from error
        except (msgspec.ValidationError, UnicodeError) as error:
            raise DamagedRecords(
                self.path, tr("The records are damaged: an entry makes no sense.")
            ) from error
        except sqlite3.Error as error:
            # Python's own complaints, such as about text that is not UTF-8, have no code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
            if code in _IN_USE:
                raise FileInUse(self.path, tr("The records are in use by another program.")) from error
            if code in _DAMAGED:
                raise DamagedRecords(
                    self.path, tr("The records are damaged: {cause}.").format(cause=cause_of(error))
                ) from error
            raise SaveError(
                self.path, tr("The records cannot be used: {cause}.").format(cause=cause_of(error))
            ) from error


def _is_there(path: Path) -> bool:
    """Raises `OSError` in a folder that may not be entered, which `Path.exists` hides since Python 3.14."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def _has(database: sqlite3.Connection, match_id: str) -> bool:
    return database.execute("SELECT 1 FROM games WHERE id = ?", (match_id,)).fetchone() is not None


def _is_news(database: sqlite3.Connection, one: FirstTry) -> bool:
    known = _select(database, schema.TRIES, FirstTry, "WHERE challenge = ?", one.challenge)
    return all(first.then(one) != first for first in known)


def _select(
    database: sqlite3.Connection, table: Table, kind: type[StructT], where: str = "", *values: object
) -> list[StructT]:
    rows = database.execute(f"SELECT {table.listed} FROM {table.name} {where}", values)
    return [msgspec.convert(row, kind, strict=False) for row in rows]


def _count(database: sqlite3.Connection, table: str) -> int:
    [(rows,)] = database.execute(f"SELECT count(*) FROM {table}")
    return int(rows)


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running typed text as a formula."""
    runs = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if runs else cell

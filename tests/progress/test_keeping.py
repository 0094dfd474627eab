"""Progress is as safe as the records."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from monumental_gui.match import DamagedRecords, Library, Records, SaveError
from monumental_gui.match.records import schema
from monumental_gui.match.records.results import ExpertScore, FirstTry
from monumental_gui.progress.earning import best_stars
from tests.match.test_records import DAMAGE, run_sql
from tests.match.write_fixtures import FIXTURES
from tests.progress.results import ended, note, under_way

ID = "daily:2027-01-31"
SCORE = ExpertScore(ID, "deal", 41, True)


def make_progress(library):
    first = under_way(ended("automa", challenge=ID))
    library.progress.note_expert_score(SCORE)
    for heading in (first, ended("automa", challenge="the-pass", stars=2)):
        library.progress.note(heading)
    return {"the-pass": 2}, {ID: FirstTry(ID, first.match.id)}, [SCORE]


def kept(library):
    progress = library.progress
    return best_stars(progress.games()), progress.first_tries(), progress.expert_scores()


def with_records(library, version):
    library.home.mkdir()
    shutil.copy(FIXTURES / f"records-{version}.sqlite", library.records.path)
    return library.records.games()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("damage", [None, "the header", "the schema"])
def test_earlier_records_take_progress_and_salvage_finds_it(library, version, damage):
    with_records(library, version)
    # Enough games that the new tables begin far into the file.
    numbers = "WITH n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 200)"
    for table, row in (
        ("games", "'', 'antiquity', '', '', 1, 1, 0 FROM n"),
        (
            "seats (id, seat, name, kind, level, civ, total, won)",
            "column1, '', 'human', 0, '', 1, 1 FROM n, (VALUES (0), (1))",
        ),
    ):
        run_sql(
            library.records.path, f"INSERT INTO {table} {numbers} SELECT printf('%032d', i), {row} ORDER BY i"
        )
    before = library.records.games()
    made = make_progress(library)
    library.enter_results()
    if damage:
        DAMAGE[damage][0](library.records.path)
        library.records.set_aside()
    assert kept(Library(library.home)) == made
    assert library.records.games()[1:] == before


def test_records_of_format_3_hold_their_tries_and_the_experts_scores():
    records = Records(FIXTURES / "records-3.sqlite")
    assert (records.first_tries(), records.expert_scores()) == (
        [FirstTry(ID, "0" * 32, "deal", 12, "digest")],
        [SCORE],
    )


def test_a_damaged_try_shows_in_the_records_and_costs_nothing_else(library):
    stars, _, scores = make_progress(library)
    library.enter_results()
    run_sql(library.records.path, "UPDATE first_tries SET decisions = 'x'")
    with pytest.raises(DamagedRecords):
        library.records.games()
    library.records.set_aside()
    assert kept(library) == (stars, {}, scores)


def test_of_two_windows_the_one_that_is_entered_first_has_the_first_try(library):
    other = Library(library.home)
    here, there = (ended("automa", challenge=ID) for _ in range(2))
    library.progress.note(under_way(here))
    note(other, under_way(there))
    note(library, here)
    assert {window.progress.first_tries()[ID].id for window in (library, other)} == {there.match.id}


def test_progress_shows_and_waits_while_the_records_cannot_be_written(library):
    with_records(library, 2)
    made = make_progress(library)
    with closing(sqlite3.connect(library.records.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(SaveError):
            library.enter_results()
        assert kept(library) == made
    library.enter_results()
    assert kept(Library(library.home)) == made


def test_newer_records_are_not_written_to(library):
    with_records(library, 3)
    run_sql(library.records.path, f"PRAGMA user_version = {len(schema.SCHEMA) + 1}")
    before = library.records.path.read_bytes()
    make_progress(library)
    for use in (library.enter_results, library.progress.first_tries):
        with pytest.raises(SaveError, match="newer version"):
            use()
    assert library.records.path.read_bytes() == before

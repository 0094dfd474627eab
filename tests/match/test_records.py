import csv
import os
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from monumental_gui import Match, new_game
from monumental_gui.match import DamagedRecords, FileInUse, Records, SaveError, TrackRecord
from monumental_gui.match.records.results import counted, track_records
from tests.engine.toy import PASS, TAKE
from tests.match.playing import play, reloaded


def finished(toy, coins, rival_coins, *rivals, **options):
    turns = [*[TAKE] * coins, PASS, *[TAKE] * rival_coins, *[PASS] * (3 * len(rivals) + 2)]
    return toy(*turns, seats=("human", *rivals), **options)


def enter(library, *matches):
    library.records.add(match.heading() for match in matches)


def summed_up(library, by="opposition", *, with_help=False):
    return track_records(counted(library.records.games(), with_help=with_help), by)


def test_a_match_is_entered_once_and_only_when_it_is_over(toy, library, tmp_path):
    match = finished(toy, 2, 1, "easy")
    for each in (toy(TAKE), match, reloaded(match, tmp_path)):
        enter(library, each)
    [game] = library.records.games()
    assert [(row.kind, row.total, row.won) for row in game] == [("human", 2, True), ("easy", 1, False)]


def test_wins_and_best_scores_are_told_by_opposition(toy, library):
    for game in ((3, 1, "easy"), (4, 5, "easy", "easy"), (1, 2, "hard", "easy")):
        enter(library, finished(toy, *game))
    assert summed_up(library) == [TrackRecord("easy", 0, 3, 1, 4), TrackRecord("hard", 0, 1, 0, 1)]


def test_wins_and_best_scores_are_told_by_civilization_and_map(library):
    game = play(match := Match(new_game(["human", "random"], 1, civs=["greece", "japan"]))).game
    enter(library, match)
    fared = (0, 1, int(0 in game.winners()), game.scores()[0].total)
    assert summed_up(library, "civ") == [("greece", *fared)]
    assert summed_up(library, "map") == [(game.setup.map, *fared)]


def test_a_rewound_game_is_marked_and_counts_only_on_request(toy, library):
    enter(library, finished(toy, 9, 0, "easy", free_rewind=True))
    assert library.records.games()[0][0].rewound
    assert summed_up(library) == []
    assert summed_up(library, with_help=True) == [TrackRecord("easy", 0, 1, 1, 9)]


HELP = {
    "own seat handed over": lambda match: match.hand_over(0, "easy"),
    "and taken back": lambda match: [match.hand_over(0, kind) for kind in ("hard", "human")],
    "rival weakened": lambda match: match.hand_over(1, "easy"),
    "rival taken over": lambda match: match.hand_over(1, "human"),
    "copy played": lambda match: match.note_copied(),
}


@pytest.mark.parametrize("help", HELP)
@pytest.mark.parametrize("coins", [0, 2], ids=["lost", "won"])
def test_help_before_the_last_move_takes_away_a_win_but_never_a_loss(toy, library, tmp_path, help, coins):
    match = toy(*[TAKE] * coins, PASS, TAKE, *[PASS] * 4, seats=("human", "hard"))
    HELP[help](match)
    match = reloaded(match, tmp_path)
    match.choose(PASS)
    enter(library, match)
    assert summed_up(library) == [TrackRecord("hard", 0, 1, 0, None)]
    assert summed_up(library, with_help=True) == [TrackRecord("hard", 0, 1, int(coins > 1), coins)]


def test_a_friend_who_leaves_does_not_spoil_the_others_win(toy, library):
    match = toy(TAKE, *[PASS] * 5, seats=("human", "human"))
    match.hand_over(1, "easy")
    match.choose(PASS)
    enter(library, match)
    assert summed_up(library) == [TrackRecord("human", 0, 2, 1, 1)]


def test_typed_names_stay_text_in_a_spreadsheet(library, tmp_path):
    names = ["=1+1", " @SUM(A1)", '李, "the\nbold"']
    enter(library, play(Match(new_game(["human"] * 3, -4, game="antiquity", names=names))))
    library.records.export_csv(tmp_path / "records.csv")
    with (tmp_path / "records.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["name"] for row in rows] == ["'=1+1", "' @SUM(A1)", names[2]]
    assert rows[0]["seed"] == "-4"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def test_newer_records_are_refused_and_left_alone(toy, library):
    enter(library, finished(toy, 2, 1, "easy"))
    run_sql(library.records.path, "PRAGMA user_version = 99")
    before = library.records.path.read_bytes()
    with pytest.raises(SaveError, match=r"records\.sqlite: .*newer version") as refusal:
        Records(library.records.path).games()
    assert library.records.path.read_bytes() == before and not isinstance(refusal.value, DamagedRecords)


def test_a_result_waits_while_the_records_are_locked(toy, library):
    enter(library, finished(toy, 2, 1, "easy"))
    library.note_result(finished(toy, 3, 1, "easy"))
    with closing(sqlite3.connect(library.records.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(FileInUse):
            library.enter_results()
    library.enter_results()
    assert [game[0].total for game in library.records.games()] == [3, 2]


def overwrite(path, start, size):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"?" * size)


def set_cell(path, assignment):
    run_sql(path, f"UPDATE seats SET {assignment} WHERE rowid = 3")


def garble_a_page_of_rows(path):
    overwrite(path, path.read_bytes().rindex(b"easy") // PAGE * PAGE, PAGE)


PAGE = 4096
# Each with the fewest and the most of 200 games that can be kept.
DAMAGE = {
    "text in a number's cell": (lambda path: set_cell(path, "total = 'x'"), 199, 199),
    "bytes in a name": (lambda path: set_cell(path, "name = CAST(x'ff' AS TEXT)"), 199, 199),
    "an id": (lambda path: set_cell(path, "id = 'x'"), 199, 199),
    "the version": (lambda path: overwrite(path, 60, 4), 200, 200),
    "the header": (lambda path: overwrite(path, 0, 100), 200, 200),
    "the schema": (lambda path: overwrite(path, 100, PAGE - 100), 200, 200),
    "a page of rows": (garble_a_page_of_rows, 140, 199),
    "cut off": (lambda path: os.truncate(path, path.stat().st_size - 2 * PAGE), 140, 200),
    "a missing table": (lambda path: run_sql(path, "DROP TABLE seats"), 0, 200),
    "no database": (lambda path: path.write_bytes(b"?" * 999), 0, 0),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damaged_records_are_set_aside_and_what_can_be_read_is_kept(toy, library, kind):
    damage, fewest, most = DAMAGE[kind]
    heading = finished(toy, 2, 1, "easy").heading()
    library.records.add(replace(heading, match=replace(heading.match, id=f"{n:032}")) for n in range(200))
    whole = library.records.games()
    damage(library.records.path)
    damaged, records = library.records.path.read_bytes(), Records(library.records.path)
    with pytest.raises(DamagedRecords):
        records.games()
    assert records.set_aside().read_bytes() == damaged
    assert fewest <= len(records.games()) <= most
    assert all(game in whole for game in records.games())

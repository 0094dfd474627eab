import csv
import sqlite3
from contextlib import closing

import pytest

from monumental_gui import Match, new_game
from monumental_gui.match import SaveError, Tally
from tests.engine.toy import PASS, TAKE
from tests.match.playing import play, reloaded


def finished(toy, coins, rival_coins, *rivals, **options):
    turns = [*[TAKE] * coins, PASS, *[TAKE] * rival_coins, *[PASS] * (3 * len(rivals) + 2)]
    return toy(*turns, seats=("human", *rivals), **options)


def test_a_match_is_entered_once_and_only_when_it_is_over(toy, library, tmp_path):
    match = finished(toy, 2, 1, "easy")
    entered = [library.records.add(each) for each in (toy(TAKE), match, reloaded(match, tmp_path))]
    assert entered == [False, True, False]
    assert [(row.kind, row.total, row.won) for row in library.records.results()] == [
        ("human", 2, True),
        ("easy", 1, False),
    ]


def test_wins_and_best_scores_are_told_by_opposition(toy, library):
    for game in ((3, 1, "easy"), (4, 5, "easy", "easy"), (1, 2, "hard", "easy")):
        library.records.add(finished(toy, *game))
    assert library.records.tallies("toy", "opposition") == [
        Tally("easy", 0, 3, 1, 4),
        Tally("hard", 0, 1, 0, 1),
    ]


def test_wins_and_best_scores_are_told_by_civilization_and_map(library):
    game = play(match := Match(new_game(["human", "random"], 1, civs=["greece", "japan"]))).game
    library.records.add(match)
    fared = (0, 1, int(0 in game.winners()), game.scores()[0].total)
    assert library.records.tallies("monumental", "civ") == [("greece", *fared)]
    assert library.records.tallies("monumental", "map") == [(game.setup.map, *fared)]


def test_a_rewound_game_is_marked_and_counts_only_on_request(toy, library):
    library.records.add(finished(toy, 9, 0, "easy", free_rewind=True))
    assert library.records.results()[0].rewound
    assert library.records.tallies("toy", "opposition") == []
    assert library.records.tallies("toy", "opposition", with_rewound=True) == [Tally("easy", 0, 1, 1, 9)]


def test_typed_names_stay_text_in_a_spreadsheet(library, tmp_path):
    names = ["=1+1", " @SUM(A1)", '李, "the\nbold"']
    library.records.add(play(Match(new_game(["human"] * 3, -4, game="antiquity", names=names))))
    library.records.export_csv(tmp_path / "records.csv")
    with (tmp_path / "records.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["name"] for row in rows] == ["'=1+1", "' @SUM(A1)", names[2]]
    assert rows[0]["seed"] == "-4"


def test_newer_or_damaged_records_are_refused_and_left_alone(library):
    assert library.records.results() == []
    with closing(sqlite3.connect(library.records.path)) as database:
        database.execute("PRAGMA user_version = 99")
    for data, cause in ((library.records.path.read_bytes(), "newer version"), (b"?" * 999, "not a database")):
        library.records.path.write_bytes(data)
        with pytest.raises(SaveError, match=rf"records\.sqlite: .*{cause}"):
            library.records.results()
        assert library.records.path.read_bytes() == data

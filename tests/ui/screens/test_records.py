import csv

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from monumental_gui import Match, new_game
from monumental_gui.ui.screens.records.ledger import RecordCells
from tests.match.playing import play
from tests.ui import hands
from tests.ui.play import answer, message, sit
from tests.ui.screens.help.test_screen import press


@pytest.fixture(scope="module")
def matches():
    """Greece against two levels of automa, the second game rewound, and a game of Monuments."""
    solo = {"civs": ["greece", "japan"], "names": ["<i>Ann</i>", ""]}
    return [
        play(Match(new_game(["human", "automa"], 1, **solo))),
        play(Match(new_game(["human", "automa:2"], 2, **solo), free_rewind=True)),
        play(Match(new_game(["human", "easy"], 3, game="antiquity"))),
    ]


def open_records(window):
    window.title_screen.fill()
    hands.click(window.stage, "records")
    return window.overlays.in_view


@pytest.fixture
def records(window, matches):
    window.saves.library.records.add(match.heading() for match in matches)
    return open_records(window)


def column(view, number):
    return [view.ledger.index(row, number).data() for row in range(view.ledger.rowCount())]


def total(match):
    return match.game.scores()[0].total


def tick(box):
    QTest.mouseClick(box, hands.LEFT, pos=QPoint(10, box.height() // 2))


def test_before_any_game_the_records_say_how_to_get_some(window):
    records = open_records(window)
    assert records.headline.isVisible() and "to its end" in records.advice.text()
    assert not (records.export.isVisible() or records.games.isVisible())
    press("Esc")
    assert window.title_screen.hasFocus()


def test_a_rewound_game_is_marked_and_counts_only_if_wanted(records, matches):
    assert column(records.games, 4) == ["Rewound", ""]
    assert column(records.track_records["opposition"], 0) == ["Automa, level 0"]
    assert column(records.track_records["civ"], 4) == [str(total(matches[0]))] == [records.figures[2].text()]
    tick(records.rewound)
    assert column(records.track_records["opposition"], 0) == ["Automa, level 0", "Automa, level 2"]
    wins = sum(0 in match.game.winners() for match in matches[:2])
    best = max(map(total, matches[:2]))
    row = [column(records.track_records["civ"], number)[0] for number in (0, 1, 2, 4)]
    assert row == ["Greece", "2", str(wins), str(best)]


def test_a_game_without_civilizations_or_maps_has_no_tables_for_them(records):
    press("Right")
    assert [by for by, table in records.track_records.items() if table.isVisible()] == ["opposition"]
    assert column(records.track_records["opposition"], 0) == ["Easy rival"]


def test_an_unnamed_seat_is_called_as_it_was_at_the_table(records):
    press("Right")
    listed = " ".join(column(records.games, 1) + column(records.games, 2))
    assert "Athens: " in listed and "Rhodes (Easy rival): " in listed


def test_a_typed_name_stays_text_in_the_list_and_its_tips(records):
    cells = [records.games.ledger.index(0, number) for number in (1, 2)]
    assert any(cell.data().startswith("<i>Ann</i>: ") for cell in cells)
    assert not any("<i>" in (cell.data(Qt.ItemDataRole.ToolTipRole) or "") for cell in cells)


def test_enter_in_a_column_sorts_by_it_one_way_and_then_the_other(records):
    while not records.games.hasFocus():
        press("Tab")
    press("Right", "Return")
    down = column(records.games, 1)
    press("Return")
    assert column(records.games, 1) == down[::-1] == sorted(down, key=str.casefold)


def test_the_models_are_sound_while_they_change(records, qtmodeltester):
    for table in (records.games, *records.track_records.values()):
        qtmodeltester.check(table.ledger)
        tick(records.rewound)
        table.sortByColumn(1, Qt.SortOrder.AscendingOrder)
        assert table.accessibleName() and table.ledger.rowCount()


def export_to(records, path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    QTest.mouseClick(records.export, hands.LEFT)
    message = records.findChild(QMessageBox)
    text = message.text()
    message.close()
    return text


def test_the_export_has_a_row_for_each_seat(records, tmp_path, monkeypatch):
    assert "all.csv" in export_to(records, tmp_path / "all.csv", monkeypatch)
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["game"] for row in csv.DictReader(file)] == ["antiquity"] * 2 + ["monumental"] * 4


def test_an_export_that_fails_says_why(records, tmp_path, monkeypatch):
    assert "cannot be written" in export_to(records, tmp_path / "no" / "all.csv", monkeypatch)


def test_damaged_records_are_reported_and_left_alone(window, home):
    (home / "records.sqlite").write_bytes(b"not a database" * 20)
    records = open_records(window)
    assert records.advice.isVisible() and "records.sqlite" in records.advice.text()
    assert (home / "records.sqlite").read_bytes() == b"not a database" * 20


def test_damaged_records_can_be_set_aside_and_saved_games_fill_the_new_ones(window, home, matches):
    sit(window, matches[0])
    window.show_title()
    (home / "records.sqlite").write_bytes(b"not a database" * 20)
    records = open_records(window)
    QTest.mouseClick(records.set_aside, hands.LEFT)
    assert "records-damaged-1.sqlite" in message(window).text()
    answer(window, "OK")
    assert records.games.isVisible() and records.figures[0].text() == "1"


def test_only_the_games_in_view_are_put_into_words(window, matches, monkeypatch):
    heading, worded, word = matches[0].heading(), [], RecordCells.game
    many = (replace(heading, match=replace(heading.match, id=f"{n:032}")) for n in range(500))
    window.saves.library.records.add(many)
    monkeypatch.setattr(RecordCells, "game", lambda self, seats: worded.append(seats) or word(self, seats))
    records = open_records(window)
    records.grab()
    assert records.games.ledger.rowCount() == 500 and 0 < len(worded) < 50


def test_an_export_gets_its_extension(records, tmp_path, monkeypatch):
    export_to(records, tmp_path / "results", monkeypatch)
    assert (tmp_path / "results.csv").is_file() and not (tmp_path / "results").exists()

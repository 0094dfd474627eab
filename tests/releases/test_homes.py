"""A player's folder of any release opens with its games, records and settings."""

import csv
import os
import shutil

import pytest

from monumental_gui import Match
from monumental_gui.match import Library
from monumental_gui.ui.settings import Preferences
from tests.progress.results import ended, note
from tests.releases.archives import RELEASES


@pytest.fixture(params=RELEASES)
def folder(request, unpacked):
    return unpacked / request.param


@pytest.fixture
def library(folder, tmp_path):
    return Library(shutil.copytree(folder / "home", tmp_path / "home", copy_function=shutil.copyfile))


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_autosave_is_listed_and_opens(library):
    listings = library.recent()
    assert sorted(listing.summary.over for listing in listings) == [False] * 2 + [True] * 4
    for listing in listings:
        assert Match.load(listing.path).decisions == listing.summary.decisions


def test_the_records_hold_every_result(library, folder, tmp_path):
    library.records.export_csv(tmp_path / "today.csv")
    then, today = rows(folder / "records.csv"), rows(tmp_path / "today.csv")
    assert len(then) >= 40
    assert [{column: row[column] for column in then[0]} for row in today] == then


def test_the_records_learn_from_a_games_save_that_it_had_a_pack(library, folder):
    match = Match.load(folder / "saves" / "packs.monumental")
    (autosaves := library.home / "autosaves" / match.id).mkdir()
    shutil.copyfile(folder / "saves" / "packs.monumental", autosaves / "a.monumental")
    assert [game[0].id for game in library.records.games() if game[0].with_pack] == [match.id]
    note(library, ended("easy"))
    library.enter_results()
    shutil.rmtree(autosaves)
    assert [game[0].id for game in Library(library.home).records.games() if game[0].with_pack] == [match.id]


def test_the_settings_are_all_there(library):
    settings = Preferences(library.home / "settings.json").now
    last = settings.last_setups["monumental"]
    assert (settings.pace, settings.text_scale, last.free_rewind) == ("instant", 1.3, True)
    assert (len(last.setup.seats), last.setup.modules["monsters"]) == (5, 6)


def test_continue_offers_the_game_that_was_played_last_though_copying_has_renewed_the_files(library):
    last = library.to_continue(library.recent())
    os.utime(last.path, (1e9, 1e9))
    assert library.to_continue(library.recent()).path == last.path
    assert (last.setup.game, last.summary.decisions) == ("monumental", 45)

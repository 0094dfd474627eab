"""No game and no result is lost or hidden, whatever happens to the player's folder."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from monumental_gui import Match
from monumental_gui.engine import disk
from monumental_gui.match import FileInUse, Library, files
from monumental_gui.match.saves import autosave
from monumental_gui.match.saves.listing import listed
from tests.engine.toy import PASS, TAKE
from tests.match.test_library import keep

TO_THE_END = [TAKE, *[PASS] * 6]


def continued(library):
    listing = library.to_continue(library.recent())
    return listing and Match.load(listing.path)


def turn_file_times_round(home):
    """As a copy may leave them: what was written last looks oldest."""
    saves = sorted(home.rglob("*.monumental"), key=lambda path: -path.stat().st_mtime_ns)
    for order, path in enumerate(saves):
        os.utime(path, (2e9 + order, 2e9 + order))


def test_continue_goes_by_when_a_game_was_played_not_by_file_times(toy, library):
    for choices in ([TAKE], [TAKE, TAKE], [TAKE, TAKE, TAKE]):
        keep(library, last := toy(), *choices).close()
    turn_file_times_round(library.home)
    assert continued(library).id == last.id


def test_continue_passes_over_an_own_save_whose_match_was_played_to_the_end(toy, library, path):
    toy().save(path)
    library.remember(path, match := Match.load(path))
    assert continued(library).id == match.id
    (saver := keep(library, match, *TO_THE_END)).close()
    assert continued(library) is None
    library.discard(saver.path)
    assert continued(library) is None and [listing.path for listing in library.recent()] == [path]


def test_a_result_is_entered_from_its_autosave_at_the_next_start(toy, library):
    keep(library, match := toy(), *TO_THE_END).close()
    restarted = Library(library.home)
    restarted.note_results(restarted.recent())
    restarted.enter_results()
    assert [game[0].id for game in restarted.records.games()] == [match.id]


def test_a_finished_game_is_not_deleted_while_its_result_cannot_be_entered(toy, library):
    (saver := keep(library, toy(), *TO_THE_END)).close()
    library.records.path.write_bytes(b"?" * 999)
    with pytest.raises(files.SaveError, match="damaged"):
        library.discard(saver.path)
    assert saver.path.exists()


def test_a_resumed_game_is_saved_again_if_its_folder_has_gone(toy, library):
    (saver := keep(library, match := toy(), TAKE)).close()
    resumed = keep(library, Match.load(saver.path))
    shutil.rmtree(library.home)
    resumed.close()
    assert continued(library).game.digest() == match.game.digest()


def test_somebody_elses_finished_game_does_not_become_ones_own_when_its_file_goes(toy, library, path):
    toy(*TO_THE_END).save(path)
    looked_at = keep(library, Match.load(path))
    path.unlink()
    looked_at.close()
    assert library.recent() == []


def test_an_autosave_that_another_window_has_played_on_from_leads_to_the_latest(toy, library):
    (first := keep(library, toy(), TAKE)).close()
    onlooker = keep(library, Match.load(first.path))
    keep(library, twin := Match.load(first.path), TAKE).close()
    onlooker.close()
    assert Match.load(library.moved_to(first.path)).decisions == twin.decisions == 2
    assert len(library.recent()) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_that_an_editor_has_reformatted_stay_on_the_list(toy, library, path, encoding):
    (match := toy(TAKE)).save(path)
    library.remember(path, match)
    for file in (path, library.home / "recent.json"):
        file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2), encoding=encoding)
    assert continued(library).game.digest() == match.game.digest()


def test_a_game_whose_autosave_was_removed_is_listed_by_its_latest_copy(toy, library):
    (saver := keep(library, toy(), TAKE, TAKE, TAKE)).close()
    saver.path.unlink()
    assert continued(library).decisions == 2


def test_what_a_killed_process_left_half_written_is_cleared_later(toy, library, monkeypatch):
    (saver := keep(library, toy(), TAKE)).close()
    old = [folder / ".0123456789ab.partial" for folder in (library.home, saver.path.parent)]
    others = [library.home / ".ba9876543210.partial", library.home / "mine.partial"]
    for file in old + others:
        file.touch()
    for file in (*old, others[1]):
        os.utime(file, (time.time() - 3600,) * 2)
    monkeypatch.setattr(disk, "_swept", {})
    library.recent()
    assert [file.exists() for file in old + others] == [False, False, True, True]


@pytest.fixture
def held_open(monkeypatch):
    """Renaming fails so many times, as it does on Windows while a virus scanner reads the file."""
    replace, left = Path.replace, [0]

    def refusing(source, target):
        if left[0] > 0:
            left[0] -= 1
            error = PermissionError(13, "Access is denied")
            error.winerror = 5
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(disk, "_WAITS", (0, 0))
    return lambda times: left.__setitem__(0, times)


def test_a_file_that_is_held_open_for_a_moment_is_written_all_the_same(toy, path, held_open):
    held_open(2)
    toy(TAKE).save(path)
    assert Match.load(path).decisions == 1


def test_autosave_quietly_outwaits_a_program_that_holds_its_file(toy, library, held_open, monkeypatch):
    monkeypatch.setattr(autosave, "_RETRY_SECONDS", 60)
    told = []
    saver = library.autosave(toy(TAKE), told.append)
    held_open(3)
    saver.save()
    saver.flush()
    assert isinstance(saver.error, FileInUse)
    saver.close()
    assert (told, saver.error, continued(library).decisions) == ([], None, 1)


def test_a_game_whose_end_could_only_be_saved_elsewhere_is_entered_from_there(toy, library, path):
    keep(library, match := toy(), *TO_THE_END[:-1]).close()
    match.choose(PASS)
    match.save(path)
    library.note_results(listed([path]))
    library.enter_results()
    assert library.records.has(match.id)


def test_somebody_elses_finished_game_is_not_entered(toy, library, path):
    toy(*TO_THE_END).save(path)
    library.note_results(listed([path]))
    library.enter_results()
    assert library.records.games() == []


def test_a_mark_reaches_every_line_of_its_match_and_outlives_its_autosave(toy, library, path):
    toy(seats=("human", "hard")).save(path)
    peeking = Match.load(path)
    peeking.hand_over(1, "human")
    library.share_marks(peeking)
    (saver := keep(library, peeking, TAKE)).close()
    library.discard(saver.path)
    library.share_marks(clean := Match.load(path))
    assert clean.aided == (0, 1)

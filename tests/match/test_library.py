import os
import queue
import random
import signal
import threading
import time

import pytest

from monumental_gui import Match
from monumental_gui.match import Library, SaveError
from monumental_gui.match.saves import autosave
from tests.engine.toy import PASS, TAKE


def keep(library, match, *choices):
    """Plays the choices with autosave on, and gives the saver, still open."""
    saver = library.autosave(match, on_error=print)
    for option in choices:
        match.choose(option)
        saver.save()
        saver.flush()
    assert saver.error is None
    return saver


def unfinished(library):
    return [listing for listing in library.recent() if not listing.summary.over]


def progress(listings):
    return sorted(listing.summary.decisions for listing in listings)


def test_the_home_folder_can_be_moved_by_a_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("MONUMENTAL_HOME", str(tmp_path))
    assert Library().home == tmp_path


def test_unfinished_games_live_side_by_side_and_finished_ones_are_recent(toy, library):
    assert library.recent() == []
    for choices in ([TAKE], [TAKE, TAKE], [TAKE, *[PASS] * 6]):
        keep(library, toy(), *choices).close()
    assert progress(unfinished(library)) == [1, 2]
    assert (library.recent()[0].summary.totals, library.recent()[0].summary.winners) == ((1, 0), (0,))


def test_a_continued_game_is_listed_once(toy, library):
    keep(library, toy(), TAKE).close()
    keep(library, Match.load(unfinished(library)[0].path), TAKE).close()
    assert progress(unfinished(library)) == [2]


@pytest.mark.parametrize("first_plays_on", [False, True])
def test_two_windows_with_the_same_game_never_overwrite_each_other(toy, library, first_plays_on):
    match = toy()
    first = keep(library, match, TAKE)
    twin = Match.load(first.path)
    if first_plays_on:
        match.choose(TAKE)
        first.save()
        first.flush()
    keep(library, twin, PASS, TAKE, TAKE).close()
    first.close()
    kept = {Match.load(listing.path).game.digest() for listing in unfinished(library)}
    assert kept == {match.game.digest(), twin.game.digest()}


def test_a_file_of_the_players_own_is_never_moved_or_deleted(toy, library, path):
    toy(TAKE).save(path)
    match = Match.load(path)
    library.remember(path, match)
    keep(library, match, TAKE).close()
    assert progress(library.recent()) == [1, 2]
    for listing in library.recent():
        library.discard(listing.path)
    assert (library.recent(), Match.load(path).decisions) == ([], 1)


@pytest.mark.parametrize("length", [0, 600])
def test_a_damaged_autosave_stays_listed_and_leads_to_the_copy_before_it(toy, library, length):
    saver = keep(library, toy(), *[TAKE] * 9)
    saver.close()
    saver.path.write_bytes(saver.path.read_bytes()[:length])
    [listing] = unfinished(library)
    assert Match.load(library.last_good(listing.path).path).decisions == 8
    assert len(list((saver.path.parent / autosave.EARLIER).iterdir())) == autosave.EARLIER_COPIES


def test_a_damaged_file_leads_to_the_autosave_of_its_own_game(toy, library, path):
    match = toy()
    keep(library, match, TAKE).close()
    keep(library, toy(), TAKE, TAKE).close()
    match.save(path)
    path.write_bytes(path.read_bytes()[:300])
    assert library.last_good(path).match.id == match.id
    path.write_bytes(b"")
    assert library.last_good(path) is None
    library.remember(path, match)
    assert library.last_good(path).match.id == match.id


def test_a_failing_disk_is_reported_once_and_play_goes_on_until_it_recovers(toy, library):
    library.home.write_text("A file stands where the folder should be.")
    match, errors = toy(), []
    saver = library.autosave(match, errors.append)
    for _ in range(3):
        match.choose(TAKE)
        saver.save()
        saver.flush()
    assert [type(error) for error in errors] == [SaveError]
    library.home.unlink()
    saver.close()
    assert (saver.error, progress(unfinished(library))) == (None, [3])


def test_a_slow_disk_keeps_nobody_waiting_and_gets_only_the_latest(toy, library, monkeypatch):
    written, disk_ready = queue.Queue(), threading.Event()
    write = autosave.write_atomically

    def slowly(path, data):
        written.put(data)
        disk_ready.wait(10)
        write(path, data)

    monkeypatch.setattr(autosave, "write_atomically", slowly)
    match = toy()
    saver = library.autosave(match, print)
    saver.save()
    written.get(timeout=10)
    for _ in range(20):
        match.choose(TAKE)
        saver.save()
    match.choose(TAKE)
    disk_ready.set()
    saver.close()
    assert (written.qsize(), Match.load(saver.path).decisions) == (1, 20)


def save_until_killed(library, match, pipe):
    """Tells the pipe of each save that has been finished."""
    try:
        saver = library.autosave(match, print)
        for _ in range(5000):
            match.choose(TAKE)
            saver.save()
            saver.flush()
            os.write(pipe, b".")
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Starting 50 processes without fork takes a minute.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_after_50_kills_at_random_moments_the_last_finished_save_always_opens(toy, tmp_path):
    moments = random.Random(1)
    for kill in range(50):
        library, match = Library(tmp_path / str(kill)), toy()
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            save_until_killed(library, match, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            first = pipe.read(1)
            time.sleep(moments.uniform(0, 0.005))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            finished = len(first + pipe.read())
        [listing] = unfinished(library)
        assert Match.load(listing.path).decisions in (finished, finished + 1)

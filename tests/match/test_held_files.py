"""With a file that really is held open. Only Windows minds, so elsewhere the first try succeeds."""

import sys
from time import time
from types import SimpleNamespace

from monumental_gui.engine import disk
from monumental_gui.match import Match
from tests.match.playing import any_option, played


def test_a_move_is_autosaved_quietly_while_a_scanner_reads_the_file(library, monkeypatch):
    match, told, waits = played("antiquity", 3), [], []
    saver = library.autosave(match, told.append)
    saver.save()
    saver.flush()

    with saver.path.open("rb") as scanner:

        def let_go(seconds):
            waits.append(seconds)
            scanner.close()

        monkeypatch.setattr(disk, "time", SimpleNamespace(time=time, sleep=let_go))
        match.choose(any_option(match.game))
        saver.save()
        saver.close()

    assert told == []
    assert Match.load(saver.path).decisions == 4
    assert len(waits) == (1 if sys.platform == "win32" else 0)

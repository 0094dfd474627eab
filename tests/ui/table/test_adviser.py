"""The window never waits for good, whatever becomes of the rivals' process."""

import multiprocessing
import os
import sys
from multiprocessing.context import SpawnProcess

import pytest

from monumental_gui.ui.table import adviser
from tests.ui import hands
from tests.ui.play import at_actions, begun, first_move, said, sit
from tests.ui.table import stand_in_workers

PATIENCE = 60_000


@pytest.fixture
def started(monkeypatch):
    """The processes, as they are started."""
    processes = []
    start = SpawnProcess.start

    def noted_start(process):
        processes.append(process)
        start(process)

    monkeypatch.setattr(SpawnProcess, "start", noted_start)
    return processes


@pytest.fixture
def far_end_stays_open(monkeypatch):
    """As on Windows, when a process ends before it has taken its end of the pipe."""
    kept = []
    start = SpawnProcess.start

    def leaky_start(process):
        *_, far_end = process._args
        kept.append(os.dup(far_end.fileno()))
        start(process)

    if sys.platform != "win32":
        monkeypatch.setattr(SpawnProcess, "start", leaky_start)
    yield
    for copy in kept:
        os.close(copy)


def test_a_move_made_just_after_asking_for_a_hint_is_played(far_end_stays_open, window, monkeypatch):
    monkeypatch.setattr(adviser, "serve", stand_in_workers.never_greet)
    match = begun()
    screen = sit(window, match)
    hands.click(screen, "hint")
    hands.click(screen, first_move(screen))
    assert match.decisions == 1
    assert multiprocessing.active_children() == []


def test_a_process_that_ends_unheard_is_tried_once_more_and_then_reported(
    far_end_stays_open, started, window, qtbot, monkeypatch
):
    monkeypatch.setattr(adviser, "serve", stand_in_workers.end_at_once)
    screen = sit(window, begun())
    hands.click(screen, "hint")
    qtbot.waitUntil(lambda: not screen.session.adviser.busy, timeout=PATIENCE)
    assert "has stopped" in said(screen)
    assert len(started) == 2


@pytest.mark.parametrize("worker", [stand_in_workers.think_for_ever, stand_in_workers.never_greet])
def test_a_hint_that_never_comes_is_given_up_without_a_second_try(
    started, window, qtbot, monkeypatch, worker
):
    monkeypatch.setattr(adviser, "serve", worker)
    monkeypatch.setattr(adviser, "PATIENCE_SECONDS", 1)
    screen = sit(window, begun())
    hands.click(screen, "hint")
    qtbot.waitUntil(lambda: not screen.session.adviser.busy, timeout=PATIENCE)
    assert "too long" in said(screen)
    assert len(started) == 1
    assert multiprocessing.active_children() == []


def test_a_rival_that_never_answers_moves_at_random_and_says_so(window, qtbot, monkeypatch):
    monkeypatch.setattr(adviser, "serve", stand_in_workers.think_for_ever)
    monkeypatch.setattr(adviser, "PATIENCE_SECONDS", 1)
    match = begun(["hard", "human"])
    screen = sit(window, match)
    qtbot.waitUntil(lambda: match.decisions > 0, timeout=PATIENCE)
    assert "moved at random" in said(screen)


def test_a_hint_and_a_rival_that_take_their_time_are_seen_to_be_thinking(window, monkeypatch):
    monkeypatch.setattr(adviser, "serve", stand_in_workers.think_for_ever)
    screen = sit(window, begun())
    hands.click(screen, "hint")
    assert "being worked out" in said(screen) and not screen.bottom_bar.spinner.isVisible()
    screen.session.adviser._count_second()
    assert screen.bottom_bar.spinner.isVisible()
    hands.press(screen, "Esc")
    assert "being worked out" not in said(screen) and not screen.bottom_bar.spinner.isVisible()

    screen = sit(window, at_actions(["expert", "human"]))
    assert "thinking" not in said(screen), "It tells the rival's latest move."
    screen.session.adviser._count_second()
    assert "is thinking" in said(screen) and screen.bottom_bar.spinner.isVisible()

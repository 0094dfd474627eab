"""Rivals' processes that misbehave. They are apart from the tests so that starting one imports no Qt."""

import threading


def think_for_ever(window):
    window.send("ready")
    window.recv()
    window.recv()
    threading.Event().wait()


def never_greet(window):
    threading.Event().wait()


def end_at_once(window):
    window.close()


def count_then_fail(last):
    yield from range(last + 1)
    raise ValueError("no more")


def work_for_ever(*arguments):
    yield from threading.Event().wait()

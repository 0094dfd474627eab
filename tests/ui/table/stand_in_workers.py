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

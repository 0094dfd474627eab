"""Plays the sounds of `assets/sounds`, in a process of its own. Knows no game, and no Qt.

A thread would stutter whenever the window held the interpreter lock. A process also keeps to itself
what sound drivers do: they print, they open slowly, and they may hang or crash when a device is unplugged.
"""

from typing import Literal

RATE = 48_000
# A bundle has no `python -m`. With this argument, its program is the sound process.
PROCESS_FLAG = "--sound-process"
# With this in the environment, sounds are played to a device that nobody hears.
NULL_DEVICE = {"MONUMENTAL_AUDIO": "null"}

Name = Literal[
    "activate",
    "build",
    "card",
    "coins",
    "conquest",
    "count",  # A tick of the final count.
    "era",
    "hero",
    "lead",  # It changes hands.
    "march",
    "monster",  # It wakes.
    "policy",
    "strike",
    "turn",  # Yours begins.
    "victory",
    "wonder",
]

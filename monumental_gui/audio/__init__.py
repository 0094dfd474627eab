"""Plays the sounds of `assets/sounds`, in a process of its own. Knows no game, and no Qt.

A thread would stutter whenever the window held the interpreter lock. A process also keeps to itself
what sound drivers do: they print, they open slowly, and they may hang or crash when a device is unplugged.
"""

from typing import Literal

RATE = 48_000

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

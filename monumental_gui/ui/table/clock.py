"""How far the game has come."""

from typing import NamedTuple

from monumental_gui.engine.words import Text


class Clock(NamedTuple):
    # "Round 4 · Medieval era"
    title: Text

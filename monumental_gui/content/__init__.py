"""Reads and checks content: the built-in TOML, and packs on top of it."""

from monumental_gui.content.library import Content, Fault, Record, built_in
from monumental_gui.content.manifest import Amount, GameType, MapChoice, Module, Part, SeatKind, Switch
from monumental_gui.content.names import Glyph, Id
from monumental_gui.content.refusal import PackError

__all__ = [
    "Amount",
    "Content",
    "Fault",
    "GameType",
    "Glyph",
    "Id",
    "MapChoice",
    "Module",
    "PackError",
    "Part",
    "Record",
    "SeatKind",
    "Switch",
    "built_in",
]

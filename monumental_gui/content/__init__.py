"""Reads and checks content: the built-in TOML, and packs on top of it."""

from monumental_gui.content.bundled import built_in
from monumental_gui.content.library import Content, Problem, Record
from monumental_gui.content.manifest import Amount, GameType, MapChoice, Module, Part, SeatKind, Switch
from monumental_gui.content.names import Glyph, Id
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.pictures import Pictured

__all__ = [
    "Amount",
    "Content",
    "GameType",
    "Glyph",
    "Id",
    "MapChoice",
    "Module",
    "PackError",
    "Part",
    "Pictured",
    "Problem",
    "Record",
    "SeatKind",
    "Switch",
    "built_in",
]

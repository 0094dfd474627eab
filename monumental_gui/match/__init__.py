"""History, undo, replay, saves and records, for any game of the catalog."""

from monumental_gui.match.files import FileInUse, SaveError
from monumental_gui.match.library import Library
from monumental_gui.match.match import LogEntry, Match
from monumental_gui.match.records.database import DamagedRecords, Records
from monumental_gui.match.records.results import Result, TrackRecord
from monumental_gui.match.saves.autosave import Autosave
from monumental_gui.match.saves.listing import Listing
from monumental_gui.match.saves.write import SUFFIX
from monumental_gui.match.timeline import TurnSummary

__all__ = [
    "SUFFIX",
    "Autosave",
    "DamagedRecords",
    "FileInUse",
    "Library",
    "Listing",
    "LogEntry",
    "Match",
    "Records",
    "Result",
    "SaveError",
    "TrackRecord",
    "TurnSummary",
]

"""Steps, decisions, events and seeded randomness. Knows no game."""

from monumental_gui.engine.dice import Dice
from monumental_gui.engine.errors import (
    BrokenInvariant,
    EndlessEffect,
    GameError,
    NotOnOffer,
    SetupError,
    brief,
    did_you_mean,
    require,
    unknown,
)
from monumental_gui.engine.events import Event, Revealed, TurnStarted
from monumental_gui.engine.game import ONLOOKER, AnyGame, BaseRuleset, Game
from monumental_gui.engine.paths import as_path
from monumental_gui.engine.records import Family, from_data, snake_case, to_data
from monumental_gui.engine.scores import Score, ScoreLine
from monumental_gui.engine.setup import SeatSetup, Setup
from monumental_gui.engine.state import BaseState, ModuleState, Slice
from monumental_gui.engine.steps import Automatic, Decision, Option, Question, Step

__all__ = [
    "ONLOOKER",
    "AnyGame",
    "Automatic",
    "BaseRuleset",
    "BaseState",
    "BrokenInvariant",
    "Decision",
    "Dice",
    "EndlessEffect",
    "Event",
    "Family",
    "Game",
    "GameError",
    "ModuleState",
    "NotOnOffer",
    "Option",
    "Question",
    "Revealed",
    "Score",
    "ScoreLine",
    "SeatSetup",
    "Setup",
    "SetupError",
    "Slice",
    "Step",
    "TurnStarted",
    "as_path",
    "brief",
    "did_you_mean",
    "from_data",
    "require",
    "snake_case",
    "to_data",
    "unknown",
]

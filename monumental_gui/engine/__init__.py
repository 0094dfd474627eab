"""Steps, decisions, events and seeded randomness. Knows no game."""

from monumental_gui.engine.challenge import Challenge, Goal
from monumental_gui.engine.dice import Dice
from monumental_gui.engine.errors import (
    BrokenInvariant,
    EndlessEffect,
    GameError,
    NotOnOffer,
    SetupError,
    brief,
    require,
)
from monumental_gui.engine.events import Event, Revealed, TurnStarted
from monumental_gui.engine.game import ONLOOKER, AnyGame, BaseRuleset, Game
from monumental_gui.engine.paths import as_path
from monumental_gui.engine.registry import Registry
from monumental_gui.engine.scores import Score, ScoreLine
from monumental_gui.engine.setup import SeatSetup, Setup
from monumental_gui.engine.state import AnyModuleState, BaseState, ModuleState
from monumental_gui.engine.steps import Automatic, Decision, Option, Question, Step
from monumental_gui.engine.tagged import Family, descendants, from_data, snake_case, to_data

__all__ = [
    "ONLOOKER",
    "AnyGame",
    "AnyModuleState",
    "Automatic",
    "BaseRuleset",
    "BaseState",
    "BrokenInvariant",
    "Challenge",
    "Decision",
    "Dice",
    "EndlessEffect",
    "Event",
    "Family",
    "Game",
    "GameError",
    "Goal",
    "ModuleState",
    "NotOnOffer",
    "Option",
    "Question",
    "Registry",
    "Revealed",
    "Score",
    "ScoreLine",
    "SeatSetup",
    "Setup",
    "SetupError",
    "Step",
    "TurnStarted",
    "as_path",
    "brief",
    "descendants",
    "from_data",
    "require",
    "snake_case",
    "to_data",
]

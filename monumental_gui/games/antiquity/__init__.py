"""Monuments: Wonders of Antiquity, a file to a subject. These names are what a table or a rival needs."""

from monumental_gui.games.antiquity.actions.building import builders, cards_to_join, laying_action, vacancy
from monumental_gui.games.antiquity.actions.drawing import is_closing, is_last_turn, is_over, turns_allowed
from monumental_gui.games.antiquity.actions.symbols import has_paid
from monumental_gui.games.antiquity.actions.timing import actions_this_turn
from monumental_gui.games.antiquity.game import AntiquityGame
from monumental_gui.games.antiquity.model.cards import (
    SYMBOL_NAMES,
    SYMBOLS,
    Card,
    CardId,
    Monument,
    MonumentId,
    Symbol,
)
from monumental_gui.games.antiquity.model.options import Action
from monumental_gui.games.antiquity.moves import move_begun, plan_move, why_not
from monumental_gui.games.antiquity.previews import (
    HistoryPreview,
    historians_at_risk,
    preview_history,
    preview_score,
    turns_assured,
)
from monumental_gui.games.antiquity.scoring import (
    CATEGORIES,
    RankedHistory,
    Share,
    final_awards,
    ranked_histories,
    shares,
)

__all__ = [
    "CATEGORIES",
    "SYMBOLS",
    "SYMBOL_NAMES",
    "Action",
    "AntiquityGame",
    "Card",
    "CardId",
    "HistoryPreview",
    "Monument",
    "MonumentId",
    "RankedHistory",
    "Share",
    "Symbol",
    "actions_this_turn",
    "builders",
    "cards_to_join",
    "final_awards",
    "has_paid",
    "historians_at_risk",
    "is_closing",
    "is_last_turn",
    "is_over",
    "laying_action",
    "move_begun",
    "plan_move",
    "preview_history",
    "preview_score",
    "ranked_histories",
    "shares",
    "turns_allowed",
    "turns_assured",
    "vacancy",
    "why_not",
]

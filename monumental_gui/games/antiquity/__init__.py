"""Monuments: Wonders of Antiquity, a file to a subject. These names are what a table or a rival needs."""

from monumental_gui.games.antiquity.actions.building import builders, cards_to_join, second_builder_may_join
from monumental_gui.games.antiquity.actions.drawing import is_last_turn, is_over
from monumental_gui.games.antiquity.game import AntiquityGame
from monumental_gui.games.antiquity.model.cards import SYMBOLS, Card, CardId, Monument, MonumentId, Symbol
from monumental_gui.games.antiquity.moves import Action, move_begun, plan_move, why_not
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
    "builders",
    "cards_to_join",
    "final_awards",
    "historians_at_risk",
    "is_last_turn",
    "is_over",
    "move_begun",
    "plan_move",
    "preview_history",
    "preview_score",
    "ranked_histories",
    "second_builder_may_join",
    "shares",
    "turns_assured",
    "why_not",
]

"""A move as a picture, for the review."""

from monumental_gui.games.monumental.actions.wonders import CompleteWonder
from monumental_gui.games.monumental.core.cards import ART_FOLDERS
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.line import Move

# By the field of an option that names the thing.
_FIGURES = {"hero": "heroes", "monster": "monsters"}
# By the option's tag, for moves that are about no card.
_SCENES = {
    "activate": "buildings/forum",
    "build_outpost": "buildings/watchtower",
    "cash_token": "buildings/market",
    "collect": "buildings/quarry",
    "conquer": "policies/phalanx",
    "end_turn": "challenges/sundial",
    "move_explorer": "knowledge/cartography",
    "move_unit": "knowledge/drill",
    "pick_market_token": "buildings/market",
    "pick_resources": "knowledge/currency",
    "scientific_progress": "buildings/observatory",
}


def move_picture(game: Monumental, move: Move) -> str:
    first = move[0]
    building = game.state.players[game.state.active].construction
    id = building if isinstance(first, CompleteWonder) else getattr(first, "card", None)
    card = game.rules.cards.get(id or "")
    if card and card.type in ART_FOLDERS:
        return card.art(ART_FOLDERS[card.type])
    for field, folder in _FIGURES.items():
        if figure := getattr(first, field, None):
            return game.rules.sources[figure].art(folder)
    return _SCENES.get(str(first.__struct_config__.tag), "")

"""What rivals are told of a Nexus: what it has yet to bring in points, and Hint's reason for a move."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.resources import Bundle, words
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import capacity, in_nexus, nexus_yield
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import (
    FireTheNexus,
    SetCardAside,
    keeps_nexus,
)
from monumental_gui.games.monumental.pace import turns_left

DEED_RATES = {"set_aside": 0.7, "fire_nexus": 0.6}

_POINTS_PER_RESOURCE = 0.5
# In basic resources.
_DEARER = {"gold": 1.6, "culture": 1.5, "production_token": 1.1}
_USUAL_CARD = 2.0
# The share of its turns in which a seat finds a card that works the Nexus.
_BY_CARDS = 0.3


def nexus_worth(game: Monumental, seat: int) -> float:
    """By the best plan: to set cards aside for some of the turns left, and to fire in all the others."""
    cards = in_nexus(game, seat)
    keeper = keeps_nexus(game.rules, seat)
    if not (cards or keeper):
        return 0.0
    turns = turns_left(game, seat) * (keeper + _BY_CARDS)
    now = _size(nexus_yield(game, seat))
    growing = min(max((turns - now / _USUAL_CARD) / 2, 0), capacity(game.rules) - len(cards))
    firings = min(turns - growing, turns_left(game, seat))
    return _POINTS_PER_RESOURCE * (now + growing * _USUAL_CARD) * firings


def _size(gains: Bundle) -> float:
    return sum([_DEARER.get(resource, 1) * amount for resource, amount in gains.items()])


def purpose(game: Monumental, seat: int, move: Sequence[Option]) -> Text:
    match move[0]:
        case SetCardAside():
            return message("it will yield whenever your Nexus fires")
        case FireTheNexus():
            return message("it gives you {gains}", gains=words(nexus_yield(game, seat)))
    return ""

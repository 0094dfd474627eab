"""What rivals are told of the Pavilions: their worth in points, and Hint's reason for a move."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text, listed, message
from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.typed import ByHand
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.state import CITY_SIDE
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import Counted, Pavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.firing import due_to_fire
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINE_NAMES,
    Site,
    active_lines,
    numbers_of,
    pavilion_at,
    pavilions_of,
    sites_of,
)
from monumental_gui.games.monumental.pace import turns_left

DEED_RATES = {"raise_pavilion": 0.7, "fire_pavilion": 1.3}

# In points. Like a rival's own prices, these rise with the turns that are left.
_BASIC = 0.4
_DEARER = {"gold": 0.6, "culture": 0.55}
_EFFECT = 0.7
_GROWTH = 0.08
# How many of each a line holds when it is chosen for its Pavilion.
_USUAL: dict[Counted, float] = {"production": 1.3, "science": 1.1, "military": 1.1, "resource": 2.2}
_RARE = 0.5
# Only one row and one column are activated in a turn. By the number of Pavilions on the rows, or on
# the columns: the share of turns in which each fires, the best first.
_SHARES = ((), (0.75,), (0.52, 0.4), (0.4, 0.33, 0.27))
# Of Gold in the stock: what Gold is worth that has yet to be gathered, and Gold that waits on a Pavilion.
_TO_GATHER = 0.7
_WAITING = 0.7
# The share of its next Gold that a full Pavilion is expected to miss.
_MISSED = 0.5


def pavilions_worth(game: Monumental, seat: int) -> float:
    """What they will bring in later turns. What they have paid in this one is in the stock."""
    if not (sites := sites_of(game, seat)):
        return 0.0
    turns = turns_left(game, seat)
    if not turns:
        return 0.0
    pavilions = pavilions_of(game.rules)
    a_turn = sum(
        _income([pavilions[site.pavilion] for site in side if site.raised])
        for side in (sites[:CITY_SIDE], sites[CITY_SIDE:])
    )
    waiting = sum(_gold_waiting(game, site) for site in sites if site.gold)
    return (a_turn * turns + _DEARER["gold"] * waiting) * (1 + _GROWTH * turns)


def _income(side: Sequence[Pavilion]) -> float:
    """In one turn, of the Pavilions on the rows or of those on the columns."""
    firings = sorted([(_firing(pavilion), pavilion.gathers) for pavilion in side], reverse=True)
    return sum(
        share * firing + (1 - share) * gathers * _TO_GATHER * _DEARER["gold"]
        for share, (firing, gathers) in zip(_SHARES[len(side)], firings, strict=True)
    )


def _firing(pavilion: Pavilion) -> float:
    effects = sum(not isinstance(effect, ByHand) for effect in pavilion.effects)
    points = _points(pavilion.yields) + _EFFECT * effects
    if per := pavilion.per:
        points += _USUAL.get(per.kind, _RARE) * _points(per.resources)
    return points


def _points(resources: Bundle) -> float:
    return sum(_DEARER.get(resource, _BASIC) * amount for resource, amount in resources.items())


def _gold_waiting(game: Monumental, site: Site) -> float:
    pavilion = pavilions_of(game.rules)[site.pavilion]
    is_full = site.gold == pavilion.most_gathered(numbers_of(game.rules))
    return _WAITING * site.gold - _MISSED * pavilion.gathers * is_full


def purpose(game: Monumental, seat: int, move: Sequence[Option]) -> Text:
    match move[0]:
        case Activate() as cross if lines := due_to_fire(game, seat, cross.slots):
            pavilions = listed(pavilion_at(game, seat, line).title for line in lines)
            return message("it fires {pavilions}", pavilions=pavilions)
        case RaisePavilion(line) if line in active_lines(game, seat):
            return message("it fires at once, and whenever you activate {line}", line=LINE_NAMES[line])
        case RaisePavilion(line):
            return message("it will fire whenever you activate {line}", line=LINE_NAMES[line])
    return ""

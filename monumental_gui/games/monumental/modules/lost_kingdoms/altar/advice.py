"""What rivals are told of the altar: the cost of its Soldiers in points, and Hint's reason for a rite."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.model.pieces import SOLDIER
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite, all_rites
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import sacrificed
from monumental_gui.games.monumental.pace import turns_left

# In how many of its turns a seat holds a rite.
RITES_PER_TURN = 0.7
# What the last Soldier of an army is worth. The first to go is hardly missed.
_LAST_SOLDIER = 3.0
# With fewer turns to come, it is worth that much less.
_TURNS_OF_USE = 3


def missed_soldiers(game: Monumental, seat: int) -> float:
    """Zero or less. What they would do in this turn is left to the search."""
    if not (gone := sacrificed(game, seat)):
        return 0.0
    army = game.rules.pieces[SOLDIER].count
    loss = _LAST_SOLDIER * sum(range(gone + 1)) / army
    return -loss * min(turns_left(game, seat) / _TURNS_OF_USE, 1)


def purpose(game: Monumental, seat: int, move: Sequence[Option]) -> Text:
    if not isinstance(action := move[0], HoldRite):
        return ""
    effects = clause(all_rites(game.rules)[action.rite].effects)
    # Translators: effects are instructions, such as "gain 2 Culture".
    return message("it is worth the loss, and lets you {effects}", effects=effects)

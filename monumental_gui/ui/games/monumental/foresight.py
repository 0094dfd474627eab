"""What the table is likely to show next, so that it can be drawn ahead. The guess uses only public facts."""

from collections.abc import Iterator

from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.game import Monumental

# A turn seldom deals more.
_NEXT_DEALT = 6


def next_with_city(game: Monumental) -> int:
    """Whose city will be on show when this turn has ended."""
    seats = len(game.rules.seats)
    ahead = ((game.state.active + step) % seats for step in range(1, seats + 1))
    return next(filter(game.has_city, ahead), game.state.active)


def could_be_dealt(game: Monumental) -> Iterator[Card]:
    """Every unseen card of the eras at the top of the Development deck, whether it is in the deck or not."""
    state = game.state
    rules = game.rules
    top = state.development[:_NEXT_DEALT]
    eras = {pool.era for pool in rules.era_pools if any(entry in pool.entries for entry in top)}
    for entry in sorted({*state.development, *state.boxed} & rules.cards.keys()):
        if rules.cards[entry].era in eras:
            yield rules.cards[entry]

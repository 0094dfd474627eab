"""The automas' part of the state. What they own lies with their `Player`, like any seat's."""

from msgspec import Struct

from monumental_gui.engine import ModuleState
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.automa.events import Outcome


class Deck(Struct, frozen=True):
    # Top card first.
    cards: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    # The advanced cards that have been drawn. Which others it holds is a secret.
    shown: tuple[str, ...] = ()


class AutomaState(ModuleState):
    # By seat, and empty for a seat that is no automa.
    decks: tuple[Deck, ...]
    # How many cards were drawn or proclaimed in the latest turn of an automa.
    drawn: int = 0
    # What the action under way has brought about so far.
    outcomes: tuple[Outcome, ...] = ()


def note(game: Monumental, outcome: Outcome) -> None:
    game.module_state(AutomaState).outcomes += (outcome,)

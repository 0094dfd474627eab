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


class Aside(Struct, frozen=True):
    """The cards that have left a deck for good. They lie face up, oldest first."""

    nexus: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.nexus + self.removed


class AutomaAsides(ModuleState):
    """It comes with the first such card, so that games without any keep their digests."""

    # By seat.
    asides: tuple[Aside, ...]


def asides(game: Monumental) -> tuple[Aside, ...]:
    if game.has_module_state(AutomaAsides):
        return game.module_state(AutomaAsides).asides
    return (Aside(),) * len(game.rules.seats)


def note(game: Monumental, outcome: Outcome) -> None:
    game.module_state(AutomaState).outcomes += (outcome,)

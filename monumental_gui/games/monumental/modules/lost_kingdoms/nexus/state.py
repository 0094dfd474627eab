"""What lies in each seat's Nexus, and what has been done with it this turn."""

from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import ModuleState
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.actions.city import yield_of
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.events import CardEvent, SeatEvent
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.state import Cards


class NexusNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # The table has room to show no more.
    capacity: Annotated[int, Meta(ge=1, le=8)]

    labels = Labels(
        message("The Nexus"),
        icon="mdi6.diamond-stone",
        capacity=Label(message("Capacity"), message("How many cards it holds.")),
    )


class Nexuses(ModuleState):
    # By seat, oldest first.
    cards: tuple[Cards, ...]
    # Whether the active seat has made its Warlord's choice, and whether its Nexus has fired.
    tended: bool = False
    fired: bool = False


class CardSetAside(CardEvent, frozen=True):
    pass


class NexusFired(SeatEvent, frozen=True):
    gains: Bundle


def in_nexus(game: Monumental, seat: int) -> Cards:
    return game.module_state(Nexuses).cards[seat] if game.has_module_state(Nexuses) else ()


def capacity(rules: Ruleset) -> int:
    return rules.library.numbers("nexus_rules", NexusNumbers).capacity


def nexus_yield(game: Monumental, seat: int) -> Bundle:
    return yield_of(game, in_nexus(game, seat))

"""The six sites around a city, and what stands on them."""

from collections.abc import Collection

from msgspec import Struct

from monumental_gui.engine import ModuleState
from monumental_gui.engine.words import Message, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.state import CITY_SIDE, CITY_SLOTS, put
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import (
    Pavilion,
    PavilionId,
    PavilionNumbers,
)

# The slots of each line: the rows from the top, then the columns from the left.
LINES = (
    *(tuple(CITY_SLOTS[row * CITY_SIDE : (row + 1) * CITY_SIDE]) for row in range(CITY_SIDE)),
    *(tuple(CITY_SLOTS[column::CITY_SIDE]) for column in range(CITY_SIDE)),
)
LINE_NAMES: tuple[Message, ...] = (
    message("the top row"),
    message("the middle row"),
    message("the bottom row"),
    message("the left column"),
    message("the middle column"),
    message("the right column"),
)


class Site(Struct, frozen=True):
    """The end of a line. Until it is raised, its Pavilion is only a plan."""

    pavilion: PavilionId
    raised: bool = False
    # Gathered, and paid out when it next fires.
    gold: int = 0
    # In the turn under way.
    firings: int = 0


class PavilionSites(ModuleState):
    # By seat, then by line. Most seats have none.
    sites: tuple[tuple[Site, ...], ...]
    raised_this_turn: bool = False


def pavilions_of(rules: Ruleset) -> dict[PavilionId, Pavilion]:
    return rules.library.records("pavilions", Pavilion)


def numbers_of(rules: Ruleset) -> PavilionNumbers:
    return rules.library.numbers("pavilion_rules", PavilionNumbers)


def sites_of(game: Monumental, seat: int) -> tuple[Site, ...]:
    return game.module_state(PavilionSites).sites[seat] if game.has_module_state(PavilionSites) else ()


def pavilion_at(game: Monumental, seat: int, line: int) -> Pavilion:
    return pavilions_of(game.rules)[sites_of(game, seat)[line].pavilion]


def set_site(game: Monumental, seat: int, line: int, site: Site) -> None:
    table = game.module_state(PavilionSites)
    table.sites = put(table.sites, seat, put(table.sites[seat], line, site))


def lines_within(slots: Collection[int]) -> list[int]:
    return [line for line, its_slots in enumerate(LINES) if all(slot in slots for slot in its_slots)]


def active_lines(game: Monumental, seat: int) -> list[int]:
    return lines_within(game.state.turn.slots) if seat == game.state.active else []

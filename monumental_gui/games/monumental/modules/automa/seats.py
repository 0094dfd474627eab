"""Which seats are automas, and who decides for them."""

from monumental_gui.content import SeatKind
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.ruleset import Ruleset

# Each level up to this one adds an advanced card. The levels above it are ours, and add Edicts.
LAST_PRINTED_LEVEL = 4
SEAT_KIND = SeatKind(
    "automa",
    message("Automa"),
    message("A deck of cards with rules of its own: the solo game."),
    levels=range(9),
    our_levels=range(LAST_PRINTED_LEVEL + 1, 9),
)


def is_automa(rules: Ruleset, seat: int) -> bool:
    return rules.setup.seats[seat].kind == SEAT_KIND.id


def automas(rules: Ruleset) -> list[int]:
    return [seat for seat in rules.seats if is_automa(rules, seat)]


def advanced_count(rules: Ruleset, seat: int) -> int:
    return min(rules.setup.seats[seat].level, LAST_PRINTED_LEVEL)


def neighbour(rules: Ruleset) -> int | None:
    """The nearest seat before the automas. They play last, so they all have the same one."""
    return max((seat for seat in rules.seats if not is_automa(rules, seat)), default=None)

"""What the module reports, and the words for it."""

from collections.abc import Sequence
from typing import Literal

from monumental_gui.engine import Event
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SeatEvent
from monumental_gui.games.monumental.model.state import CITY_SIDE
from monumental_gui.games.monumental.modules.heroes.cards import HeroId, Place
from monumental_gui.games.monumental.modules.heroes.state import Posting, holds_alone, post_of

Reason = Literal["served", "replaced", "withdrawn"]

_REASONS: dict[Reason, str] = {
    "served": "after serving {}",
    "replaced": "as {} hired another Hero",
    "withdrawn": "as {} withdrew from the Province",
}


class HeroAppeared(Event, frozen=True):
    """Drawn from the Development deck into the row."""

    hero: HeroId


class HeroHired(SeatEvent, frozen=True):
    hero: HeroId
    place: Place
    spot: str | int


class HeroReturned(SeatEvent, frozen=True):
    hero: HeroId
    reason: Reason
    # The Province that it held alone, if any.
    lost: TileId = ""


def whereabouts(rules: Ruleset, place: Place, spot: str | int) -> str:
    """ "in Meadow B2", "on Pyramids in the display"."""
    if isinstance(spot, int):
        row, column = divmod(spot, CITY_SIDE)
        return f"in the city, row {row + 1}, column {column + 1}"
    if place == "province":
        return f"in {rules.board.tiles[spot].name}"
    return f"on {rules.cards[spot].name}{' in the display' if place == 'display' else ', under construction'}"


def what_returns(game: Monumental, posting: Posting) -> str:
    """A sentence for a deployed Hero, with the turns that it has left."""
    post = post_of(game, posting)
    also = ", or until the Province is lost" if post.deed or post.turns else ""
    where = whereabouts(game.rules, posting.place, posting.spot)
    stays = f"Stays {where} {post.term(posting.turns_left)}{also}."
    if holds_alone(game, posting):
        return f"{stays} Nobody else holds the Province: it is lost if the Hero returns."
    return stays


def describe(event: Event, rules: Ruleset, names: Sequence[str]) -> str:
    """A line for the log, given the seats' names; empty if the event is not this module's."""
    match event:
        case HeroAppeared(hero):
            return f"{rules.sources[hero].name} joined the hero row."
        case HeroHired(seat, hero, place, spot):
            return f"{names[seat]} hired {rules.sources[hero].name}, now {whereabouts(rules, place, spot)}."
        case HeroReturned(seat, hero, reason, lost):
            why = _REASONS[reason].format(names[seat])
            loss = f" {rules.board.tiles[lost].name} was left empty, and is lost." if lost else ""
            return f"{rules.sources[hero].name} returned to the row {why}.{loss}"
    return ""

"""What the module reports, and the words for it."""

from collections.abc import Sequence
from typing import Literal

from monumental_gui.engine import Event
from monumental_gui.engine.words import Message, Text, message, paragraph, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SeatEvent
from monumental_gui.games.monumental.model.state import CITY_SIDE
from monumental_gui.games.monumental.model.triggers import DEEDS
from monumental_gui.games.monumental.modules.heroes.cards import HeroId, Place
from monumental_gui.games.monumental.modules.heroes.state import Deployment, holds_alone, post_of

Reason = Literal["served", "replaced", "withdrawn", "exchanged"]


class HeroAppeared(Event, frozen=True):
    """Drawn from the Development deck into the row."""

    hero: HeroId


class HeroHired(SeatEvent, frozen=True):
    hero: HeroId
    place: Place
    spot: str | int


class HeroClaimed(SeatEvent, frozen=True):
    hero: HeroId


class HeroReturned(SeatEvent, frozen=True):
    hero: HeroId
    reason: Reason
    # The Province that it held alone, if any.
    lost: TileId = ""


def what_returns(game: Monumental, deployment: Deployment) -> Text:
    """A sentence for a deployed Hero, with the turns that it has left."""
    stays = _stays(game, deployment)
    if holds_alone(game, deployment):
        return paragraph([stays, message("Nobody else holds the Province: it is lost if the Hero returns.")])
    return stays


def _stays(game: Monumental, deployment: Deployment) -> Message:
    if isinstance(spot := deployment.spot, int):
        row, column = divmod(spot, CITY_SIDE)
        return message(
            "Stays in the city, row {row}, column {column} until it is activated.",
            row=row + 1,
            column=column + 1,
        )
    if deployment.place == "display":
        return message("Stays on {card} in the display until it leaves.", card=game.rules.cards[spot].title)
    if deployment.place == "construction":
        return message(
            "Stays on {card}, under construction until it is built.", card=game.rules.cards[spot].title
        )
    tile = game.rules.board.tiles[spot].title
    if deployment.turns_left:
        return plural(
            "Stays in {tile} for {n} turn, or until the Province is lost.",
            "Stays in {tile} for {n} turns, or until the Province is lost.",
            deployment.turns_left,
            tile=tile,
        )
    if deed := post_of(game, deployment).deed:
        return message(
            "Stays in {tile} until you {deed}, or until the Province is lost.", tile=tile, deed=DEEDS[deed]
        )
    return message("Stays in {tile} until it is lost.", tile=tile)


def describe(event: Event, rules: Ruleset, names: Sequence[str]) -> Text:
    """A line for the log, given the seats' names; empty if the event is not this module's."""
    match event:
        case HeroAppeared(hero):
            return message("{hero} joined the hero row", hero=rules.sources[hero].title)
        case HeroHired(seat):
            return _hired(event, rules, names[seat])
        case HeroClaimed(seat, hero):
            return message(
                "{seat} took {hero} from the hero row", seat=names[seat], hero=rules.sources[hero].title
            )
        case HeroReturned(seat, hero, reason, lost):
            returned = _returned(rules.sources[hero].title, reason, names[seat])
            if not lost:
                return returned
            tile = rules.board.tiles[lost].title
            # Translators: it begins with a whole sentence on a Hero that has returned to the row.
            return message("{returned}. {tile} was left empty, and is lost", returned=returned, tile=tile)
    return ""


def _hired(event: HeroHired, rules: Ruleset, seat: str) -> Message:
    hero = rules.sources[event.hero].title
    if isinstance(spot := event.spot, int):
        row, column = divmod(spot, CITY_SIDE)
        return message(
            "{seat} hired {hero}, now in the city, row {row}, column {column}",
            seat=seat,
            hero=hero,
            row=row + 1,
            column=column + 1,
        )
    if event.place == "province":
        tile = rules.board.tiles[spot].title
        return message("{seat} hired {hero}, now in {tile}", seat=seat, hero=hero, tile=tile)
    card = rules.cards[spot].title
    if event.place == "display":
        return message("{seat} hired {hero}, now on {card} in the display", seat=seat, hero=hero, card=card)
    return message("{seat} hired {hero}, now on {card}, under construction", seat=seat, hero=hero, card=card)


def _returned(hero: Text, reason: Reason, seat: str) -> Message:
    match reason:
        case "served":
            return message("{hero} returned to the row after serving {seat}", hero=hero, seat=seat)
        case "replaced":
            return message("{hero} returned to the row as {seat} hired another Hero", hero=hero, seat=seat)
        case "exchanged":
            return message("{hero} returned to the row as {seat} took another Hero", hero=hero, seat=seat)
        case "withdrawn":
            return message(
                "{hero} returned to the row as {seat} withdrew from the Province", hero=hero, seat=seat
            )

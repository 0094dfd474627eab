"""The plans are dealt at set-up, and one may be raised in each turn."""

from msgspec.structs import replace

from monumental_gui.content.labels import Labels
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, available
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, word
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS, is_of_a_warlord
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.events import PavilionRaised
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.firing import FirePavilions
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINES,
    PavilionSites,
    Site,
    pavilion_at,
    pavilions_of,
    set_site,
    sites_of,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.warlords import warlord_has

_ONE_A_TURN = message("You have raised a Pavilion this turn.")
_STANDS = message("It stands already.")


@word
class Pavilions(BaseAbility, frozen=True):
    """On a Warlord: its city is dealt plans for Pavilions."""

    labels = Labels(message("Raise Pavilions"), group=LOST_KINGDOMS, fits=is_of_a_warlord)

    def text(self) -> Text:
        return message("Once a turn, you may raise a Pavilion.")


def raises_pavilions(rules: Ruleset, seat: int) -> bool:
    return warlord_has(rules, seat, Pavilions())


def deal_plans(game: Monumental) -> None:
    game.add_module_state(PavilionSites(tuple(_plans(game, seat) for seat in game.rules.seats)))


def _plans(game: Monumental, seat: int) -> tuple[Site, ...]:
    if not (game.has_city(seat) and raises_pavilions(game.rules, seat)):
        return ()
    shuffled = game.state.dice.shuffled(pavilions_of(game.rules), f"pavilions {seat}")
    return tuple(Site(pavilion) for pavilion in shuffled[: len(LINES)])


class RaisePavilion(Action, frozen=True):
    line: int

    def price(self, game: Monumental, seat: int) -> Bundle:
        return {"gold": pavilion_at(game, seat, self.line).price}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if sites_of(game, seat)[self.line].raised:
            return _STANDS
        return _ONE_A_TURN if game.module_state(PavilionSites).raised_this_turn else ""

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Raise {pavilion}", pavilion=pavilion_at(game, seat, self.line).title)

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        site = sites_of(game, seat)[self.line]
        set_site(game, seat, self.line, replace(site, raised=True))
        game.module_state(PavilionSites).raised_this_turn = True
        game.report(PavilionRaised(seat, site.pavilion, self.line))
        game.push(FirePavilions(seat), Announce(seat, "raise_pavilion"))


_RAISINGS = tuple(RaisePavilion(line) for line in range(len(LINES)))


def offer_pavilions(game: Monumental, seat: int) -> list[Action]:
    return available(game, seat, _RAISINGS[: len(sites_of(game, seat))])

"""A Pavilion fires when its line is activated, and gathers Gold in a turn in which it is not."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from monumental_gui.engine import Automatic, Step
from monumental_gui.games.monumental.actions.city import cards_in
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.resources import Bundle, added
from monumental_gui.games.monumental.model.triggers import SlotsActivated, TurnEnded
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.events import (
    PavilionFired,
    PavilionGathered,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINES,
    PavilionSites,
    lines_within,
    numbers_of,
    pavilion_at,
    set_site,
    sites_of,
)


def yield_at(game: Monumental, seat: int, line: int) -> Bundle:
    """Of the Pavilion or the plan there, by the cards that lie in its line now."""
    cards = cards_in(game.state.players[seat], LINES[line])
    return pavilion_at(game, seat, line).yield_beside([game.rules.cards[card] for card in cards])


def payout_at(game: Monumental, seat: int, line: int) -> Bundle:
    """Its yield, and the Gold that it has gathered."""
    gold = sites_of(game, seat)[line].gold
    gains = yield_at(game, seat, line)
    return added(gains, {"gold": gold}) if gold else gains


def due_to_fire(game: Monumental, seat: int, slots: Collection[int]) -> list[int]:
    """The lines whose Pavilions fire once these slots are active."""
    sites = sites_of(game, seat)
    lines = lines_within(slots) if sites else ()
    return [line for line in lines if sites[line].raised and not sites[line].firings]


def fire(game: Monumental, seat: int, line: int) -> None:
    pavilion = pavilion_at(game, seat, line)
    gains = payout_at(game, seat, line)
    site = sites_of(game, seat)[line]
    set_site(game, seat, line, replace(site, gold=0, firings=site.firings + 1))
    game.gain(seat, gains)
    game.report(PavilionFired(seat, pavilion.id, line, gains))
    game.push(*resolving(seat, pavilion.source, pavilion.effects), Announce(seat, "fire_pavilion"))


class FirePavilions(Automatic, frozen=True):
    """Those that are due, one at a time: the effects of one may change which are."""

    seat: int

    def run(self, game: Monumental) -> None:
        if lines := due_to_fire(game, self.seat, game.state.turn.slots):
            game.push(self)
            fire(game, self.seat, lines[0])


def after_activation(game: Monumental, activated: SlotsActivated) -> Sequence[Step]:
    return (FirePavilions(activated.seat),) if sites_of(game, activated.seat) else ()


def after_turn(game: Monumental, ended: TurnEnded) -> None:
    seat = ended.seat
    game.module_state(PavilionSites).raised_this_turn = False
    for line, site in enumerate(sites_of(game, seat)):
        if site.firings:
            set_site(game, seat, line, replace(site, firings=0))
        elif site.raised:
            gather(game, seat, line)


def gold_to_gather(game: Monumental, seat: int, line: int) -> int:
    """In its next idle turn."""
    pavilion = pavilion_at(game, seat, line)
    room = pavilion.most_gathered(numbers_of(game.rules)) - sites_of(game, seat)[line].gold
    return min(pavilion.gathers, room)


def gather(game: Monumental, seat: int, line: int) -> None:
    if gold := gold_to_gather(game, seat, line):
        site = sites_of(game, seat)[line]
        set_site(game, seat, line, replace(site, gold=site.gold + gold))
        game.report(PavilionGathered(seat, site.pavilion, line, gold))

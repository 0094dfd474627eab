"""What holds for the Pavilions at every question."""

from monumental_gui.engine import require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import raises_pavilions
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINES,
    PavilionSites,
    Site,
    numbers_of,
    pavilions_of,
)

_MOST_FIRINGS = 2


def check(game: Monumental) -> None:
    rules = game.rules
    by_seat = game.module_state(PavilionSites).sites
    require(len(by_seat) == len(rules.seats), "The Pavilions' sites are not those of the seats.")
    for seat, sites in enumerate(by_seat):
        dealt = len(LINES) if game.has_city(seat) and raises_pavilions(rules, seat) else 0
        known = {site.pavilion for site in sites} & pavilions_of(rules).keys()
        require(len(sites) == len(known) == dealt, "Pavilions are lost or doubled.")
        for site in sites:
            _check_site(game, seat, site)


def _check_site(game: Monumental, seat: int, site: Site) -> None:
    most_gold = pavilions_of(game.rules)[site.pavilion].most_gathered(numbers_of(game.rules))
    most_firings = _MOST_FIRINGS if seat == game.state.active else 0
    require(0 <= site.gold <= most_gold * site.raised, f"{site.pavilion} holds Gold that it cannot.")
    require(0 <= site.firings <= most_firings * site.raised, f"{site.pavilion} has fired too often.")

"""A seat without a city hires nobody, but may keep a Hero from the others."""

from monumental_gui.content.labels import Labels
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.heroes.events import HeroClaimed, HeroReturned
from monumental_gui.games.monumental.modules.heroes.row import join_row, leave_row
from monumental_gui.games.monumental.modules.heroes.state import (
    ClaimedHeroes,
    HeroInRow,
    HeroTable,
    claimed_heroes,
    hero_of,
    hero_row,
)


def _rank(game: Monumental, waiting: HeroInRow) -> tuple[bool, int, int]:
    era = game.rules.eras[hero_of(game, waiting.hero).era]
    return era.id == game.state.era, era.order, waiting.space


@word
class ClaimHero(BaseEffect, frozen=True):
    """Take a Hero of the current era, or else of the latest, for free and without deploying it."""

    needs_city = False

    # Only for a seat without a city, whose lists do not admit just any effect.
    labels = Labels(message("Take a Hero"), fits=lambda site: not site.admits(BaseEffect))

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not (game.has_module_state(HeroTable) and hero_row(game)):
            return message("No Hero is in the row.")
        return message("A seat with a city must hire its Heroes.") if game.has_city(seat) else ""

    def run(self, game: Monumental, seat: int, source: str) -> None:
        # Of those in one space, `max` keeps the first to have come.
        hero = max(hero_row(game), key=lambda waiting: _rank(game, waiting)).hero
        former = claimed_heroes(game)[seat]
        leave_row(game, hero)
        game.add_module_state(ClaimedHeroes(put(claimed_heroes(game), seat, hero)))
        if former:
            join_row(game, former)
            game.report(HeroReturned(seat, former, "exchanged"))
        game.report(HeroClaimed(seat, hero))

    def text(self) -> Text:
        return message("take a Hero of the current era, or else of the latest")

"""Heroes in the Workshop's quick games. They come up as any entry of the Development deck does."""

from collections.abc import Iterator, Sequence

from monumental_gui.content.showcase import Showcase, Sighting, Wanted
from monumental_gui.engine import Event
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.heroes.events import HeroAppeared, HeroClaimed, HeroHired


class HeroShowcase(Showcase):
    always_taken = message("Always hired")
    never_taken = message("Never hired")
    seldom_taken = message("Seldom hired")

    def sightings(self, game: Monumental, events: Sequence[Event], wanted: Wanted) -> Iterator[Sighting]:
        for event in events:
            match event:
                case HeroAppeared(hero):
                    yield Sighting("heroes", hero)
                case HeroHired(seat, hero) | HeroClaimed(seat, hero):
                    yield Sighting("heroes", hero, seat)

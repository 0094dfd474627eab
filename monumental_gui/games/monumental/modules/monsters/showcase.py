"""Monsters in the Workshop's quick games. One comes up when it wakes, and is taken when it is defeated."""

from collections.abc import Iterator, Sequence

from monumental_gui.content.showcase import Showcase, Sighting, Wanted, ids_in
from monumental_gui.engine import Dice, Event
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.monsters.events import MonsterArrived, MonsterDefeated
from monumental_gui.games.monumental.modules.monsters.hiding import candidates


class MonsterShowcase(Showcase):
    always_taken = message("Always defeated")
    never_taken = message("Never defeated")
    seldom_taken = message("Seldom defeated")

    def bring_up(self, game: Monumental, wanted: Wanted) -> bool:
        tokens = game.state.tokens
        ids = ids_in("monsters", wanted)
        monsters = candidates(game.rules)
        absent = [id for id in monsters if id in ids and id not in tokens.values()]
        lairs = [tile for tile, token in tokens.items() if token in monsters and token not in ids]
        tokens.update(zip(lairs, Dice(game.setup.seed).shuffled(absent, "showcase"), strict=False))
        return True

    def sightings(self, game: Monumental, events: Sequence[Event], wanted: Wanted) -> Iterator[Sighting]:
        for event in events:
            match event:
                case MonsterArrived(monster):
                    yield Sighting("monsters", monster)
                case MonsterDefeated(monster, seat=seat):
                    yield Sighting("monsters", monster, seat)

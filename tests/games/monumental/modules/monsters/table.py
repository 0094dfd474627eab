from monumental_gui.games.monumental.actions.explorers import place_explorer
from monumental_gui.games.monumental.model.tokens import Back
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster, hunting_grounds
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    MonsterTable,
    find_awake,
    monster_of,
)
from monumental_gui.games.monumental.modules.monsters.track import markers
from tests.games.monumental.modules.table import ModuleTable


class MonstersTable(ModuleTable):
    def __init__(self, *seats, monsters=1, modules=(), **options):
        super().__init__(*seats, modules=[f"monsters:{monsters}", *modules], **options)

    def _hidden(self):
        tokens = self.state.tokens
        return [tile for tile in tokens if tokens[tile] in self.game.rules.sources]

    def lairs(self):
        """Every tile whose token could be a Monster."""
        return [
            tile
            for tile in self.state.tokens
            if self.game.rules.board.tiles[tile].guard == Back("barbarian", 2)
        ]

    def bury(self, monster, tile):
        """Makes one of the hidden Monsters this one, and lays it there."""
        tokens = self.state.tokens
        old = min(self._hidden(), key=lambda lair: (tokens[lair] != monster, lair != tile))
        tokens[old] = tokens[tile]
        tokens[tile] = monster

    def give(self, province, *pieces, **more):
        """A Monster that hides there moves out of the way first."""
        if province in self._hidden():
            elsewhere = next(lair for lair in self.lairs() if lair not in self._hidden())
            self.bury(self.state.tokens[province], elsewhere)
        super().give(province, *pieces, **more)

    def loose(self, monster, tile, space=1):
        """Puts a Monster on the map, as if it had been woken long ago in a far corner."""
        lair = self.lairs()[-1]
        self.bury(monster, lair)
        self.player(0).trophies += (self.state.tokens.pop(lair),)
        self.game.module_state(MonsterTable).prowlers += (AwakeMonster(monster, tile, space),)
        self.game.run_until_decision()

    def stalk(self, monster):
        """Sends an Explorer to the Monster, with exactly its Defeat cost."""
        place_explorer(self.game, self.seat, 0, hunting_grounds(self.game, find_awake(self.game, monster))[0])
        self.grant(**monster_of(self.game, monster).defeat)

    def defeat(self, monster):
        self.stalk(monster)
        self.play(DefeatMonster(monster))

    def prize(self, monster):
        """The last effect of its reward."""
        return monster_of(self.game, monster).reward[-1]

    def marker(self):
        return markers(self.game)[0]

    def losses(self):
        return self.reported("monster_attacked")[-1].losses

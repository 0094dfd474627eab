from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.row import join_row
from monumental_gui.games.monumental.modules.heroes.state import (
    deployment_of,
    hero_of,
    hero_row,
    post_of,
    source_of,
)
from tests.games.monumental.modules.table import ModuleTable


class HeroesTable(ModuleTable):
    def __init__(self, *seats, modules=(), **options):
        super().__init__(*seats, modules=["heroes", "renaissance", *modules], **options)

    def summon(self, hero):
        """Brings a Hero into the row, if it is not there yet."""
        state = self.state
        if hero in state.development + state.boxed:
            state.development = tuple(entry for entry in state.development if entry != hero)
            state.boxed = tuple(entry for entry in state.boxed if entry != hero)
            join_row(self.game, hero)
        self.game.run_until_decision()

    def hire(self, hero, place):
        """With exactly the Gold that it takes."""
        self.summon(hero)
        self.grant(gold=hero_of(self.game, hero).price)
        self.play(HireHero(hero), place)

    def use_hero(self, *picks):
        self.play(UseEffect(source_of(self.game, self.deployment(self.seat))), *picks)

    def post(self):
        return post_of(self.game, self.deployment())

    def powers(self):
        """Those of the first seat's Hero, where it stands."""
        return self.game.rules.sources[source_of(self.game, self.deployment())]

    def serve_out(self):
        """Ends turns until the first seat's Hero has served those of its post."""
        self.end_turns(2 * self.deployment().turns_left - 1)

    def spaces(self):
        return {waiting.hero: waiting.space for waiting in hero_row(self.game)}

    def deployment(self, seat=0):
        return deployment_of(self.game, seat)

    def has_returned(self, hero, reason="served"):
        last = self.reported("hero_returned")[-1:]
        return [(event.hero, event.reason) for event in last] == [(hero, reason)] and self.spaces()[hero] == 0

"""The module as the catalog sees it. Each mechanism plugs itself in."""

from collections.abc import Iterable

from monumental_gui.content import Content, Module, Problem
from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.core.counting import times
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.lost_kingdoms import altar, horses, nexus, pavilions


class LostKingdoms(Module):
    id = "lost-kingdoms"
    title = message("Lost Kingdoms")
    blurb = message("Four civilizations, with new lands and cards.")
    sections = {**horses.SECTIONS, **nexus.SECTIONS, **altar.SECTIONS, **pavilions.SECTIONS}
    measures = {
        "mounted": times("mount", lambda n: plural("Mount {n} unit", "Mount {n} units", n)),
        "nexus": times(
            "fire_nexus", lambda n: plural("Fire your Nexus {n} time", "Fire your Nexus {n} times", n)
        ),
        "rites": times("hold_rite", lambda n: plural("Hold {n} rite", "Hold {n} rites", n)),
        "pavilions": times(
            "raise_pavilion", lambda n: plural("Raise {n} Pavilion", "Raise {n} Pavilions", n)
        ),
        "firings": times(
            "fire_pavilion", lambda n: plural("Fire a Pavilion {n} time", "Fire Pavilions {n} times", n)
        ),
    }

    def install(self, rules: Ruleset, content: Content) -> None:
        horses.install(rules)
        nexus.install(rules)
        altar.install(rules)
        pavilions.install(rules)

    def errors(self, content: Content) -> Iterable[Problem]:
        yield from nexus.errors(content)
        yield from altar.errors(content)
        yield from pavilions.errors(content)

    def warnings(self, content: Content) -> Iterable[Problem]:
        yield from pavilions.warnings(content)


LOST_KINGDOMS = LostKingdoms()

"""The module as the catalog sees it. Each mechanism plugs itself in."""

from monumental_gui.content import Content, Module
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.lost_kingdoms import horses


class LostKingdoms(Module):
    id = "lost-kingdoms"
    title = message("Lost Kingdoms")
    blurb = message("The Amazons, Atlantis, the Aztecs and the Mughals, with new lands and cards.")
    sections = {**horses.SECTIONS}

    def install(self, rules: Ruleset, content: Content) -> None:
        horses.install(rules)


LOST_KINGDOMS = LostKingdoms()

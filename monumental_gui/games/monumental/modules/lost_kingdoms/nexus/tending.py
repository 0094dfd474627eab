"""The choice that a keeper of the Nexus has in each turn: to set a card aside, or to fire them all."""

from collections.abc import Sequence
from typing import ClassVar

from monumental_gui.content.labels import Labels
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, available
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, Effect, word
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS, is_of_a_warlord
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.effects import FireNexus, SetAside
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import Nexuses
from monumental_gui.games.monumental.modules.lost_kingdoms.warlords import warlord_has
from monumental_gui.games.monumental.pace import turns_left


@word
class KeepsNexus(BaseAbility, frozen=True):
    """For a Warlord: once a turn, `set_aside` or `fire_nexus`."""

    labels = Labels(message("Keep a Nexus"), group=LOST_KINGDOMS, fits=is_of_a_warlord)

    def text(self) -> Text:
        return message("Once a turn, set a card aside in your Nexus, or fire it.")


def keeps_nexus(rules: Ruleset, seat: int) -> bool:
    return warlord_has(rules, seat, KeepsNexus())


class Tending(Action, frozen=True):
    is_base = True
    effect: ClassVar[Effect]

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not keeps_nexus(game.rules, seat):
            return message("Only a card can work your Nexus.")
        if game.module_state(Nexuses).tended:
            return message("You may set a card aside or fire once a turn, and you have done so.")
        return self.effect.why_impossible(game, seat)

    def take(self, game: Monumental, seat: int) -> None:
        game.module_state(Nexuses).tended = True
        self.effect.run(game, seat, game.rules.civs[seat].warlord)


class SetCardAside(Tending, frozen=True):
    effect = SetAside()

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Set a card aside")

    def reminder(self, game: Monumental, seat: int) -> Text:
        return message("You could still set a card aside in your Nexus.") if turns_left(game, seat) else ""


class FireTheNexus(Tending, frozen=True):
    effect = FireNexus()

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Fire your Nexus")

    def reminder(self, game: Monumental, seat: int) -> Text:
        return message("You could still fire your Nexus.")


SET_ASIDE = SetCardAside()
FIRE = FireTheNexus()


def offer_tending(game: Monumental, seat: int) -> Sequence[Action]:
    if game.module_state(Nexuses).tended or not keeps_nexus(game.rules, seat):
        return ()
    return available(game, seat, (FIRE, SET_ASIDE))

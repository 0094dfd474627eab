"""Where the Nexus plugs in, and what it asks of content and of a game's state."""

from collections.abc import Iterator

from monumental_gui.content import Content, Problem
from monumental_gui.engine import require
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.triggers import TurnBegan
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus import advice
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.effects import SetAside
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import (
    Nexuses,
    NexusNumbers,
    capacity,
    in_nexus,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import (
    KeepsNexus,
    keeps_nexus,
    offer_tending,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.reach import word_may_come_up
from monumental_gui.games.monumental.modules.lost_kingdoms.warlords import only_for_warlords

SECTIONS = {"nexus_rules": NexusNumbers}


def install(rules: Ruleset) -> None:
    hooks = rules.hooks
    hooks.set_up.append(_set_up)
    hooks.cards_aside.append(in_nexus)
    hooks.deed_rates |= advice.DEED_RATES
    hooks.checks.append(_check)
    hooks.on(TurnBegan, _begin_turn)
    if word_may_come_up(rules, KeepsNexus, SetAside):
        hooks.values.append(advice.nexus_worth)
    if any(keeps_nexus(rules, seat) for seat in rules.seats):
        hooks.actions.append(offer_tending)
        hooks.purposes.append(advice.purpose)


def errors(content: Content) -> Iterator[Problem]:
    return only_for_warlords(content, KeepsNexus(), message("Only a Warlord can keep a Nexus."))


def _set_up(game: Monumental) -> None:
    game.add_module_state(Nexuses(((),) * len(game.rules.seats)))


def _begin_turn(game: Monumental, _: TurnBegan) -> None:
    nexuses = game.module_state(Nexuses)
    nexuses.tended = nexuses.fired = False


def _check(game: Monumental) -> None:
    nexuses = game.module_state(Nexuses).cards
    require(len(nexuses) == len(game.rules.seats), "A seat lacks its Nexus.")
    require(all(len(cards) <= capacity(game.rules) for cards in nexuses), "A Nexus holds too many cards.")

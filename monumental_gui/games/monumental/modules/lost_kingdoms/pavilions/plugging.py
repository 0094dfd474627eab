"""Where the Pavilions plug in, and what a pack may not do with them."""

from collections.abc import Iterator

from msgspec import Struct

from monumental_gui.content import Content, Problem
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.triggers import SlotsActivated, TurnEnded
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions import (
    advice,
    firing,
    invariants,
    raising,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import Pavilion, PavilionNumbers
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import LINES, pavilions_of
from monumental_gui.games.monumental.modules.lost_kingdoms.warlords import only_for_warlords

SECTIONS: dict[str, type[Struct]] = {"pavilion_rules": PavilionNumbers, "pavilions": Pavilion}


def install(rules: Ruleset) -> None:
    hooks = rules.hooks
    hooks.set_up.append(raising.deal_plans)
    hooks.checks.append(invariants.check)
    if not any(raising.raises_pavilions(rules, seat) for seat in rules.seats):
        return
    for pavilion in pavilions_of(rules).values():
        rules.sources[pavilion.source] = Source(id=pavilion.source, name=pavilion.name)
    hooks.actions.append(raising.offer_pavilions)
    hooks.values.append(advice.pavilions_worth)
    hooks.deed_rates |= advice.DEED_RATES
    hooks.purposes.append(advice.purpose)
    hooks.on(SlotsActivated, firing.after_activation)
    hooks.on(TurnEnded, firing.after_turn)


def errors(content: Content) -> Iterator[Problem]:
    if (count := len(content.records("pavilions", Pavilion))) < len(LINES):
        problem = message(
            "Too few: a city has {needed} sites, and there are {n}.", needed=len(LINES), n=count
        )
        yield Problem("pavilions", "", "", problem)
    yield from only_for_warlords(content, raising.Pavilions(), message("Only a Warlord can raise Pavilions."))


def warnings(content: Content) -> Iterator[Problem]:
    for id, pavilion in content.records("pavilions", Pavilion).items():
        if not (pavilion.yields or pavilion.firing_text()):
            yield Problem("pavilions", id, "", message("It does nothing: it has no yield and no effect."))

"""Keeps a seat from a part of the game, to measure what that part is worth.

A ban is installed like a module, so other games pay nothing for it, and imagined copies share it.
"""

from collections.abc import Iterable, Sequence

from monumental_gui.content import Content, Module
from monumental_gui.engine import Setup
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.hooks import ModuleOffer
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, Number

ATTACKS = "attacks"

_MORE_THAN_ANY_ARMY = 9999


def with_bans(modules: Sequence[Module], setup: Setup) -> list[Module]:
    """What to install for a set-up that may forbid something."""
    forbidden = setup.forbidden
    parts = [_Withheld(one, forbidden[one.id]) if one.id in forbidden else one for one in modules]
    return [*parts, _Truce(forbidden[ATTACKS])] if ATTACKS in forbidden else parts


class _Withheld(Module):
    """A module that offers its actions to all but some seats."""

    def __init__(self, module: Module, seats: Sequence[int]) -> None:
        self._module = module
        self._seats = seats

    def install(self, rules: Ruleset, content: Content) -> None:
        offers = rules.hooks.actions
        first = len(offers)
        self._module.install(rules, content)
        offers[first:] = map(self._withheld, offers[first:])

    def _withheld(self, offer: ModuleOffer) -> ModuleOffer:
        def to_the_others(game: Monumental, seat: int) -> Iterable[Action]:
            return () if seat in self._seats else offer(game, seat)

        return to_the_others


class NeverAttacks(BaseAbility, frozen=True):
    """Every conquest asks how many units it takes, whether an action or an effect offers it."""

    def changes(self) -> Number:
        return "conquest_units"

    def rank(self) -> int:
        # After every discount.
        return _MORE_THAN_ANY_ARMY

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return _MORE_THAN_ANY_ARMY if subject in game.state.owners else value

    def text(self) -> Text:
        return message("No army of yours can take another seat's Province.")


class _Truce(Module):
    """Some seats never attack."""

    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = seats

    def install(self, rules: Ruleset, content: Content) -> None:
        # No content's id has a space.
        truce = Source(id="no attacks", name="Truce", lasting=(NeverAttacks(),))
        rules.sources[truce.id] = truce
        rules.hooks.sources.append(lambda game, seat: (truce.id,) if seat in self._seats else ())

"""The few things that every rule needs of a game of Monumental."""

from collections import Counter
from typing import TypeVar

from monumental_gui.engine import Automatic, Game, ModuleState, Step
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Number
from monumental_gui.games.monumental.model.events import Gained, Paid
from monumental_gui.games.monumental.model.resources import Bundle, split
from monumental_gui.games.monumental.model.state import State
from monumental_gui.games.monumental.model.triggers import Deed, DeedName, Trigger

ModuleStateT = TypeVar("ModuleStateT", bound=ModuleState)


class Monumental(Game[Ruleset, State]):
    __slots__ = ()

    def module_state(self, kind: type[ModuleStateT]) -> ModuleStateT:
        return self.state.slices[kind.__name__]  # type: ignore[return-value]

    def has_module_state(self, kind: type[ModuleState]) -> bool:
        """A pack may put a module's words on any card, also in a game without that module."""
        return kind.__name__ in self.state.slices

    def add_module_state(self, part: ModuleState) -> None:
        self.state.slices[type(part).__name__] = part

    def has_city(self, seat: int) -> bool:
        return seat not in self.rules.hooks.turns

    def starting_deck(self, seat: int) -> list[str]:
        if not self.has_city(seat):
            return []
        civ = self.rules.civs[seat]
        return sorted([*Counter(self.rules.numbers.starting_deck).elements(), civ.building, civ.knowledge])

    def cards_aside(self, seat: int) -> list[str]:
        """Those of the seat's cards that a module keeps outside its deck and its city."""
        return [card for aside in self.rules.hooks.cards_aside for card in aside(self, seat)]

    def powers(self, seat: int) -> Powers:
        """From the seat's Warlord, newest Policy and activated cards, and whatever modules add."""
        rules = self.rules
        state = self.state
        if seat in rules.hooks.turns:
            return rules.powers[()]
        ids: tuple[str, ...] = (rules.civs[seat].warlord,)
        if policies := state.players[seat].policies:
            ids += (policies[-1],)
        if seat == state.active:
            with_powers = rules.cards_with_powers
            for card in state.turn.activated:
                if card in with_powers:
                    ids += (card,)
        for more in rules.hooks.sources:
            ids += more(self, seat)
        return rules.powers[ids]

    def modified(self, number: Number, seat: int, value: int, subject: str = "") -> int:
        """The value once the seat's abilities have had their say."""
        return self.powers(seat).modified(self, number, seat, value, subject)

    def fire(self, trigger: Trigger) -> None:
        """Reactions run next, so push whatever should follow them first."""
        steps: list[Step] = []
        if type(trigger) is Deed and trigger.name in self.rules.heeded_deeds:
            for source, ability in self.powers(trigger.seat).reactions:
                steps += ability.react(self, trigger, source.id)
        for reaction in self.rules.hooks.reactions.get(type(trigger), ()):
            if following := reaction(self, trigger):
                steps += following
        if steps:
            self.push(*steps)

    def gain(self, seat: int, gains: Bundle, source: str = "") -> None:
        for replaced in self.rules.hooks.gains:
            gains = replaced(self, seat, gains)
        stock = self.state.players[seat].stock
        for resource, amount in gains.items():
            # A pack may name a resource whose module is off.
            if resource in stock:
                stock[resource] += amount
        if self.on_event and (gained := {kind: amount for kind, amount in gains.items() if kind in stock}):
            self.report(Gained(seat, gained, source))

    def pay(self, seat: int, price: Bundle) -> None:
        """The options have made sure that it can be paid."""
        stock = self.state.players[seat].stock
        if paid := split(stock, price):
            for resource, amount in paid.items():
                stock[resource] -= amount
            self.report(Paid(seat, paid))


class Announce(Automatic, frozen=True):
    """Fires a deed once the steps before it have run."""

    seat: int
    name: DeedName
    subject: str = ""

    def run(self, game: Monumental) -> None:
        game.fire(Deed(self.seat, self.name, self.subject))

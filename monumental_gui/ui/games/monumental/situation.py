"""One moment of the game, with what may be chosen in it."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from msgspec import Struct

from monumental_gui.engine import Event, Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.resources import Bundle, split
from monumental_gui.games.monumental.turn import why_not
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.kit import Chip, Offer, tr
from monumental_gui.ui.table.contract import Moment

OptionT = TypeVar("OptionT", bound=Option)
EventT = TypeVar("EventT", bound=Event)
T = TypeVar("T")


class _Latest:
    """Shared by the situations of one table."""

    situation: "Situation"


class _Later(Struct, Generic[T], frozen=True):
    latest: _Latest
    work: Callable[..., T]
    arguments: tuple[object, ...]

    def __call__(self) -> T:
        return self.work(self.latest.situation, *self.arguments)


class Situation:
    """Every offer on the table is made here, so it knows which options have found no place."""

    def __init__(self, moment: Moment[Monumental], before: "Situation | None" = None) -> None:
        self._latest: _Latest = before._latest if before else _Latest()
        self._latest.situation = self
        self.moment = moment
        game = moment.game
        self.game = game
        self.rules = game.rules
        self.state = game.state
        self.seats = moment.seats
        # Who would pay a price, and whose city is shown.
        self.actor = moment.viewer if moment.viewer >= 0 else game.state.active
        self.shown = moment.inspected if moment.inspected >= 0 else self.actor
        decision = game.decision if moment.live else None
        self.question = decision.question if decision else None
        self._options = decision.options if decision else ()
        self._placed: list[Option] = []
        # Every tile asks for the same few kinds.
        self._by_kind: dict[type, list[Any]] = {}

    @property
    def own_city(self) -> bool:
        return self.shown == self.actor

    def options(self, kind: type[OptionT]) -> list[OptionT]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [option for option in self._options if isinstance(option, kind)]
        return self._by_kind[kind]

    def unplaced(self) -> list[Option]:
        return [option for option in self._options if option not in self._placed]

    def fresh(self, kind: type[EventT]) -> Iterator[EventT]:
        return (event for event in self.moment.fresh if isinstance(event, kind))

    def later(self, work: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """For a tip or a reason: `work(situation, *arguments)`, with the situation of the time of asking.

        It equals the one of the moment before, so the row that holds it has not changed.
        """
        return _Later(self._latest, work, arguments)

    def pick(self, option: Option, verb: Text = "", then: tuple[Option, ...] = ()) -> Offer | None:
        """An offer of the option, and of those that complete it; None if it is not on offer."""
        if option not in self._options:
            return None
        self._placed.append(option)
        return self.moment.offer((option, *then), verb or tr("Click to choose"))

    def action(self, action: Action, verb: Text) -> Offer:
        """An offer of the action, or the reason why there is none."""
        return self.pick(action, verb) or Offer(reason=self.later(Situation.why_not, action))

    def why_not(self, action: Action) -> Text:
        if not self.moment.live:
            return self.moment.waiting
        if self.question and self.question.seat != self.actor:
            return message("First {task}.", task=self.question.prompt(self.game))
        return why_not(self.game, self.actor, action)

    def payment(self, price: Bundle) -> tuple[Chip, ...]:
        """What paying would take, Gold included; the bare price if it cannot be paid."""
        return chips(split(self.state.players[self.actor].stock, price) or price)

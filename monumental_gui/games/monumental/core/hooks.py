"""Where modules plug in. Handlers run in the order in which they were added."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from monumental_gui.engine import Option, Question, ScoreLine, Step
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.tokens import Back, TokenId
from monumental_gui.games.monumental.model.triggers import Trigger

if TYPE_CHECKING:
    from monumental_gui.games.monumental.core.actions import Action
    from monumental_gui.games.monumental.core.game import Monumental

TriggerT = TypeVar("TriggerT", bound=Trigger)
Reaction = Callable[["Monumental", TriggerT], Sequence[Step] | None]
ModuleOffer = Callable[["Monumental", int], Iterable["Action"]]


class Quarry(NamedTuple):
    """One of `Ruleset.sources` that is at large on the map."""

    source: str
    # From any of these an Explorer can catch it.
    grounds: Tiles
    # Gives it to a seat, at no price and for no reward.
    catch: Callable[[Monumental, int], None]


@dataclass(slots=True)
class Hooks:
    """Most handlers take the game and a seat."""

    # Adds the module's state, before the map's tokens and the display are dealt.
    set_up: list[Callable[[Monumental], None]] = field(default_factory=list)
    # Offers more actions.
    actions: list[ModuleOffer] = field(default_factory=list)
    # Names more of `Ruleset.sources` as in force for a seat: their abilities change numbers,
    # forbid actions and react to triggers just as a card's do.
    sources: list[Callable[[Monumental, int], tuple[str, ...]]] = field(default_factory=list)
    # By seat: the steps that take the place of its city and actions. Such a seat has no city and no powers.
    turns: dict[int, Callable[[Monumental, int], Sequence[Step]]] = field(default_factory=dict)
    # Replaces what a seat is about to gain.
    gains: list[Callable[[Monumental, int, Bundle], Bundle]] = field(default_factory=list)
    # Narrows the kinds of unit that a seat may pick when it must send one home.
    losses: list[Callable[[Monumental, int, Pieces], Pieces]] = field(default_factory=list)
    # Whether a Province that nobody holds is left with its terrain alone, whatever Wonder stands there.
    undefended: list[Callable[[Monumental, TileId], bool]] = field(default_factory=list)
    # Names what the Explorers of a seat without a city may hunt.
    quarries: list[Callable[[Monumental], Iterable[Quarry]]] = field(default_factory=list)
    # Is shown each draw from the Development deck; True keeps it from the display.
    draws: list[Callable[[Monumental, str], bool]] = field(default_factory=list)
    # Swaps faces among the tokens with one back, before they are shuffled onto the map.
    token_faces: list[Callable[[Monumental, Back, list[TokenId]], list[TokenId]]] = field(
        default_factory=list
    )
    # Cards of a seat's own that lie outside its deck and its city. They still score.
    cards_aside: list[Callable[[Monumental, int], tuple[str, ...]]] = field(default_factory=list)
    # Pieces of a seat's own that are off the map for now.
    out_of_play: list[Callable[[Monumental, int], Pieces]] = field(default_factory=list)
    score_lines: list[Callable[[Monumental, int], Iterable[ScoreLine]]] = field(default_factory=list)
    # Deals the module's secrets anew with the state's dice: sort first, so that nothing of them is left.
    reshuffles: list[Callable[[Monumental], None]] = field(default_factory=list)
    # What a seat's holdings of this module are worth to a rival, in points, beyond its score.
    values: list[Callable[[Monumental, int], float]] = field(default_factory=list)
    # The same for its progress in a challenge, which steers a rival but has no bearing on who wins.
    aims: list[Callable[[Monumental, int], float]] = field(default_factory=list)
    # By the name of a module's deed: how often a rival expects to do it in a turn.
    deed_rates: dict[str, float] = field(default_factory=dict)
    # What a move is good for, if Hint has no better end to its line: "it costs nothing". Or else empty.
    purposes: list[Callable[[Monumental, int, Sequence[Option]], Text]] = field(default_factory=list)
    # By kind of question: the few answers that are worth a rival's search.
    shortlists: dict[type[Question], Callable[[Monumental, int], Sequence[Option]]] = field(
        default_factory=dict
    )
    # Raises `BrokenInvariant` if the module's state is not in order.
    checks: list[Callable[[Monumental], None]] = field(default_factory=list)
    reactions: dict[type[Trigger], list[Reaction[Any]]] = field(default_factory=dict)

    def on(self, trigger: type[TriggerT], reaction: Reaction[TriggerT]) -> None:
        """The reaction may change the state at once, and may return steps to follow."""
        self.reactions.setdefault(trigger, []).append(reaction)

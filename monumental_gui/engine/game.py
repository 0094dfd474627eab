"""The loop that runs steps until somebody must decide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import msgspec
from msgspec.structs import replace

from monumental_gui.engine.dice import Dice
from monumental_gui.engine.errors import EndlessEffect, NotOnOffer, brief
from monumental_gui.engine.events import Event, Revealed
from monumental_gui.engine.scores import Score
from monumental_gui.engine.setup import Setup
from monumental_gui.engine.state import BaseState
from monumental_gui.engine.steps import Decision, Option, Step
from monumental_gui.engine.tagged import from_data, to_data
from monumental_gui.engine.words import Text, tr

if TYPE_CHECKING:
    from monumental_gui.engine.measures import Measure

# A whole game in which nobody is ever asked takes a few thousand steps.
MOST_STEPS = 50_000

# The seat of somebody who has seen no secret, for `Game.imagined`.
ONLOOKER = -1
# Keeps imagined worlds clear of the seeds that people play, or seed 0 would imagine its own deal.
_IMAGINED = 0x2545F4914F6CDD1D


class BaseRuleset:
    """What never changes during a game, shared by all its clones."""

    def __init__(self, setup: Setup, content: Mapping[str, Any]) -> None:
        # Imagined copies share the ruleset, so the seed stays with the state's dice alone.
        self.setup = replace(setup, seed=0)
        # As plain data, because a save carries it.
        self.content = content
        # Who answers each seat's questions. None leaves them to the dice.
        self.deciders: list[int | None] = list(range(len(setup.seats)))
        # What `Game.begin` reported, before anybody could listen.
        self.opening: list[Event] = []
        # In a challenge: what its goals can name, and what its player may not do, in sentences.
        self.measures: Mapping[str, Measure] = {}
        self.bans: Sequence[Text] = ()

    def has_correction(self, revision: int) -> bool:
        """Whether the game began late enough to have what that revision of the rules corrected."""
        return self.setup.revision is None or self.setup.revision >= revision


RulesT = TypeVar("RulesT", bound=BaseRuleset)
StateT = TypeVar("StateT", bound=BaseState)


class Game(ABC, Generic[RulesT, StateT]):
    """A game in progress. `decision` is None once it is over."""

    __slots__ = ("decision", "on_event", "rules", "state", "steps")

    def __init__(self, rules: RulesT, state: StateT, decision: Decision | None = None) -> None:
        self.rules = rules
        self.state = state
        self.decision = decision
        # How many this very copy has run, by which a search knows how much work it has done.
        self.steps = 0
        # Told of each event as it happens. Clones have none, so search records nothing.
        self.on_event: Callable[[Event], None] | None = None

    @property
    def setup(self) -> Setup:
        """In an imagined copy, the seed is an imagined one too."""
        return replace(self.rules.setup, seed=self.state.dice.seed)

    # Playing

    def choose(self, option: Option) -> None:
        """Answers the decision and plays on to the next. An option not on offer changes nothing."""
        decision = self.decision
        if decision is None:
            raise NotOnOffer(tr("The game is over, so there is nothing to choose."))
        if not (isinstance(option, Option) and option in decision.options):
            words = tr("{option} is not on offer in the decision {kind}.")
            raise NotOnOffer(words.format(option=brief(option), kind=brief(decision.kind)))
        self.decision = None
        self.state.stack.pop()
        self.state.decisions += 1
        decision.question.answer(self, option)
        self.run_until_decision()

    def clone(self) -> Self:
        return type(self)(self.rules, self.state.clone(), self.decision)

    def digest(self) -> str:
        """A fingerprint of the whole state, the same in every process."""
        # The title screen need not wait for it.
        from hashlib import sha256

        return sha256(msgspec.json.encode(self.state, order="deterministic")).hexdigest()

    def winners(self) -> tuple[int, ...]:
        """The seats that would win if the game ended now."""
        ranks = [(score.total, score.tie_break) for score in self.scores()]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def imagined(self, seat: int, seed: int) -> Self:
        """A copy in which all that `seat` has not seen is dealt anew, by `seed` alone."""
        world = self.clone()
        world.state.dice = Dice(seed ^ _IMAGINED)
        world.reshuffle_unseen(seat)
        return world

    # What each game supplies

    @abstractmethod
    def scores(self) -> Sequence[Score]:
        """Each seat's score if the game ended now."""

    def running_scores(self) -> Sequence[Score]:
        """The scores to show during play. At the end they are the final ones."""
        return self.scores()

    def bring_up_to_date(self, state: StateT) -> None:
        """Fills in what a stored state lacks because an earlier release had no such thing."""

    @abstractmethod
    def counts(self, seat: int) -> dict[str, Any]:
        """What a seat holds, for a line of results."""

    @abstractmethod
    def check(self) -> None:
        """Raises `BrokenInvariant` unless everything is conserved and in its place."""

    @abstractmethod
    def reshuffle_unseen(self, seat: int) -> None:
        """Sorts, then shuffles, whatever `seat` cannot know, leaving its own decision valid."""

    # What steps call

    def push(self, *steps: Step) -> None:
        """The steps run next, in the order given, before anything pushed earlier."""
        self.state.stack += steps[::-1]

    def report(self, event: Event) -> None:
        if self.on_event is not None:
            self.on_event(event)

    def reveal(self, what: str = "") -> None:
        """Marks the point that undo cannot pass."""
        if self.on_event is not None:
            self.on_event(Revealed(what))

    def run_until_decision(self) -> None:
        """Runs steps until one needs an answer or none is left."""
        stack = self.state.stack
        for steps in range(MOST_STEPS):
            if not stack:
                self.decision = None
                self.steps += steps
                return
            step: Any = stack.pop()
            if not step.asks:
                step.run(self)
            elif options := step.options(self):
                seat = self.rules.deciders[step.seat]
                if len(options) == 1 and not step.always_asks:
                    step.answer(self, options[0])
                elif seat is None:
                    step.answer(self, self.state.dice.pick(options, "ties"))
                else:
                    stack.append(step)
                    self.decision = Decision(seat, options, step)
                    self.steps += steps
                    return
        words = tr("An effect was stopped after {n:,} steps, at {step}: it never ends.")
        raise EndlessEffect(words.format(n=MOST_STEPS, step=repr(step)))

    # Starting and resuming

    def begin(self) -> None:
        """Plays a freshly dealt game up to its first decision."""
        self.on_event = self.rules.opening.append
        self.run_until_decision()
        self.on_event = None

    def dump(self) -> Any:
        """The state as plain data."""
        return to_data(self.state)

    def restored(self, data: Any) -> Self:
        """A game by the same rules, at the very question at which `data` was dumped."""
        state = from_data(data, type(self.state))
        self.bring_up_to_date(state)
        game = type(self)(self.rules, state)
        game.check()
        game.run_until_decision()
        return game


AnyGame = Game[Any, Any]

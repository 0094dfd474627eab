"""One decision and all that followed from it, as a history keeps them."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import (
    AnyGame,
    Event,
    Option,
    Revealed,
    Score,
    ScoreLine,
    TurnStarted,
    from_data,
    to_data,
)
from monumental_gui.engine.words import Text


class Points(Struct, frozen=True):
    """A line of a score without its title, since a save holds no words."""

    category: str
    count: int
    points: int
    bonus: int = 0


class Standing(Struct, frozen=True):
    """A seat's score as a history keeps it."""

    lines: tuple[Points, ...]
    tie_break: int = 0

    @classmethod
    def of(cls, score: Score) -> "Standing":
        lines = (Points(line.category, line.count, line.points, line.bonus) for line in score.lines)
        return cls(tuple(lines), score.tie_break)

    def score(self, titles: Mapping[str, Text]) -> Score:
        lines = (
            ScoreLine(line.category, titles.get(line.category, ""), line.count, line.points, line.bonus)
            for line in self.lines
        )
        return Score(tuple(lines), self.tie_break)


Standings = tuple[tuple[Standing, ...], ...]


class Choice(Struct, frozen=True):
    """An answer by its meaning, never by its place among the options."""

    seat: int
    kind: str
    option: dict[str, Any]

    def on_offer(self, game: AnyGame) -> Option | None:
        """The option that means this, if the game is asking the same question."""
        decision = game.decision
        if decision is None or (decision.seat, decision.kind) != (self.seat, self.kind):
            return None
        for offered in decision.options:
            if offered.__struct_config__.tag == self.option.get("type"):
                try:
                    meant = from_data(self.option, type(offered))
                except msgspec.ValidationError:
                    return None
                return meant if meant in decision.options else None
        return None


class Move(Struct, frozen=True, omit_defaults=True):
    """A history opens with a move that has no choice: how the game stood when it was taken up."""

    choice: Choice | None = None
    events: tuple[Event, ...] = ()
    # Every seat's score at each `TurnStarted` among the events.
    standings: Standings = ()
    # The state afterwards as plain data, kept once a turn.
    snapshot: dict[str, Any] | None = None

    @property
    def seat(self) -> int | None:
        return self.choice.seat if self.choice else None

    @property
    def first_reveal(self) -> Revealed | None:
        return next((event for event in self.events if isinstance(event, Revealed)), None)

    @property
    def starts_turn(self) -> bool:
        return any(isinstance(event, TurnStarted) for event in self.events)


class Link:
    """A move and those before it. Links never change, so one hands a whole history to another thread."""

    def __init__(self, move: Move, previous: "Link | None") -> None:
        self.move = move
        self.previous = previous

    @cached_property
    def json(self) -> bytes:
        return msgspec.json.encode(self.move)

    def chain(self) -> list["Link"]:
        """Every link up to this one, oldest first."""
        links = [self]
        while (previous := links[-1].previous) is not None:
            links.append(previous)
        return links[::-1]


def opening_move(game: AnyGame) -> Move:
    state = game.state
    events = [TurnStarted(state.active, state.round)] if state.decisions else game.rules.opening
    unasked = game.decision is None and not state.decisions
    return Move(None, tuple(events), _standings_throughout(game) if unasked else (), game.dump())


def dealt_anew(game: AnyGame) -> AnyGame:
    """The same deal by the same rules, which has not begun."""
    return starting.deal(game.setup, Content(dict(game.rules.content)))


def _standings_throughout(game: AnyGame) -> Standings:
    """A game that asks nobody is over before a history can listen, so it is played once more."""
    again = dealt_anew(game)
    _, standings = _recorded(again, again.run_until_decision)
    return standings


def make_move(game: AnyGame, option: Option) -> Move:
    """Chooses the option, and writes down what follows."""
    decision = game.decision
    events, standings = _recorded(game, lambda: game.choose(option))
    assert decision is not None, "`choose` refuses a finished game"
    choice = Choice(decision.seat, decision.kind, to_data(option))
    return Move(choice, events, standings, game.dump() if standings else None)


def _recorded(game: AnyGame, play: Callable[[], None]) -> tuple[tuple[Event, ...], Standings]:
    earlier_listener = game.on_event
    events: list[Event] = []
    standings: list[tuple[Standing, ...]] = []

    def on_event(event: Event) -> None:
        events.append(event)
        if isinstance(event, TurnStarted):
            standings.append(tuple(map(Standing.of, game.running_scores())))

    game.on_event = on_event
    try:
        play()
    finally:
        game.on_event = earlier_listener
    return tuple(events), tuple(standings)


def repeat_move(game: AnyGame, move: Move) -> bool:
    """Makes the move's choice again. False if today's rules do not offer it."""
    option = move.choice.on_offer(game) if move.choice else None
    if option is not None:
        game.choose(option)
    return option is not None


def scores_again(game: AnyGame, move: Move) -> bool:
    """As `repeat_move`, and False too if a turn that it begins has other totals than it had."""
    option = move.choice.on_offer(game) if move.choice else None
    if option is None:
        return False
    _, standings = _recorded(game, lambda: game.choose(option))
    return _totals(standings) == _totals(move.standings)


def _totals(standings: Standings) -> list[list[int]]:
    return [[standing.score({}).total for standing in seats] for seats in standings]

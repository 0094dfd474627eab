"""A game with its history: undo, replay and saving."""

from collections.abc import Iterable
from datetime import UTC, datetime
from os import PathLike
from typing import NamedTuple, Self, SupportsIndex
from uuid import uuid4

from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.content import Content
from monumental_gui.engine import (
    AnyGame,
    EndlessEffect,
    Event,
    Game,
    GameError,
    Option,
    Revealed,
    as_path,
    brief,
)
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message, tr
from monumental_gui.match.files import write_atomically
from monumental_gui.match.history import EventFrame, History
from monumental_gui.match.moves import Choice, dealt_anew
from monumental_gui.match.saves.pictures import recover, with_appendix
from monumental_gui.match.saves.restore import load
from monumental_gui.match.saves.write import PLAYERS, Heading, MatchInfo, Origin, Saved, encode, heading_of
from monumental_gui.match.timeline import TurnSummary, turns

HUMAN = catalog.HUMAN.id


class LogEntry(NamedTuple):
    """An event, and the number of decisions made by then: `at(decision)` shows what came of it."""

    decision: int
    event: Event


class _Reveal(Exception):
    """Cuts a trial short, since what follows a reveal may be a computer's whole turn."""


def _stop_at_reveal(event: Event) -> None:
    if isinstance(event, Revealed):
        raise _Reveal


class Match:
    """Choose through the match, not through its game, or the history misses the choice."""

    def __init__(self, game: AnyGame, *, free_rewind: bool = False) -> None:
        if not isinstance(game, Game):
            hint = " To open a saved game, call `Match.load`." if isinstance(game, str | PathLike) else ""
            raise GameError(f"A match needs a game from `new_game`, not {brief(game)}.{hint}")
        self._history = History(game)
        self._info = MatchInfo(
            id=uuid4().hex,
            first_decision=game.state.decisions,
            free_rewind=bool(free_rewind),
            controllers=tuple(seat.kind for seat in game.setup.seats),
        )
        # Choices taken back, the next to redo last.
        self._undone: list[Choice] = []
        # The file that it was loaded from.
        self.origin: Origin | None = None
        # When it last changed, if that is known.
        self.played: datetime | None = datetime.now(UTC)

    @property
    def game(self) -> AnyGame:
        return self._history.game

    @property
    def id(self) -> str:
        """Survives saving. A branch has its own."""
        return self._info.id

    @property
    def free_rewind(self) -> bool:
        """Whether undo passes reveals. It marks the match for good."""
        return self._info.free_rewind

    @property
    def aided(self) -> tuple[int, ...]:
        """The seats that have had help, so that a win would not be their own. That too is for good."""
        return self._info.aided

    def mark_aided(self, seats: Iterable[int]) -> None:
        self._info = replace(self._info, aided=tuple(sorted({*self.aided, *seats})))

    @property
    def first_decision(self) -> int:
        """Where the history begins: 0, unless the game was already under way."""
        return self._info.first_decision

    @property
    def decisions(self) -> int:
        return self.first_decision + self._history.last

    # Playing

    def choose(self, option: Option) -> list[Event]:
        """Answers the decision, and reports what followed. If it raises, the match is as it was."""
        retraced = bool(self._undone) and self._undone[-1].on_offer(self.game) == option
        move = self._history.play(option)
        self._undone = self._undone[:-1] if retraced else []
        self.played = datetime.now(UTC)
        return list(move.events)

    @property
    def controllers(self) -> tuple[str, ...]:
        """The kind of seat that now plays each seat. `game.setup` keeps how they began."""
        return self._info.controllers

    def hand_over(self, seat: int, kind: str) -> None:
        """Gives an ordinary seat to a rival, or to a person."""
        controllers = list(self.controllers)
        kinds = [one for one in catalog.seat_kinds(self.game.setup.game) if one in PLAYERS]
        if kind not in kinds:
            raise GameError(str(why_unknown(message("Unknown kind of player {name}."), kind, kinds)))
        if seat not in range(len(controllers)) or controllers[seat] not in PLAYERS:
            raise GameError(tr("Seat {seat} is not one that a player can take.").format(seat=seat))
        if kind == controllers[seat]:
            return
        controllers[seat] = kind
        self._info = replace(self._info, controllers=tuple(controllers))
        # Whoever changes a rival may have looked into its hand, or made it weaker.
        was_a_rival = self.game.setup.seats[seat].kind != HUMAN
        self.mark_aided(range(len(controllers)) if was_a_rival else [seat])
        self.played = datetime.now(UTC)

    # Undo

    @property
    def why_no_undo(self) -> str | None:
        """Why undo stops here, as a sentence, or None if it does not."""
        index = self._move_to_undo()
        if not index:
            return tr("There is nothing to take back.")
        if not self.free_rewind:
            move = self._history[-1]
            if self.game.decision is None:
                return tr("The game is over.")
            if reveal := move.first_reveal:
                reasons = catalog.game_type(self.game.setup.game).reveals
                return str(reasons.get(reveal.what, tr("A hidden card or token has been drawn or seen.")))
            if index != self._history.last or (self._undone and self._undone[-1].seat != move.seat):
                return tr("Another player has made a choice.")
        if self._history.position(index - 1) is None:
            return tr("The moves before this were made under earlier rules.")
        return None

    @property
    def can_undo(self) -> bool:
        return self.why_no_undo is None

    def undo(self) -> None:
        """Takes back one choice, and under free rewind the computer's answers to it."""
        if reason := self.why_no_undo:
            raise GameError(tr("Cannot undo. {reason}").format(reason=reason))
        index = self._move_to_undo()
        taken_back = (link.move.choice for link in reversed(self._history.links[index:]))
        self._undone += filter(None, taken_back)
        self._history.rewind(index - 1)
        self.played = datetime.now(UTC)

    @property
    def can_redo(self) -> bool:
        return self._option_to_redo() is not None

    def redo(self) -> list[Event]:
        """Makes again what the last `undo` took back."""
        if (option := self._option_to_redo()) is None:
            raise GameError(tr("There is nothing to redo."))
        events = self.choose(option)
        while (option := self._option_to_redo()) is not None and self._is_opponent(self._undone[-1].seat):
            events += self.choose(option)
        return events

    @property
    def why_no_restart(self) -> str | None:
        """Why `restart_turn` would do nothing, as a sentence, or None."""
        if reason := self.why_no_undo:
            return reason
        if any(link.move.starts_turn for link in self._history.links[self._move_to_undo() :]):
            return tr("The turn has only just begun.")
        return None

    @property
    def can_restart_turn(self) -> bool:
        return self.why_no_restart is None

    def restart_turn(self) -> None:
        """Undoes as much of this turn as may be undone."""
        if reason := self.why_no_restart:
            raise GameError(tr("Cannot restart the turn. {reason}").format(reason=reason))
        while self.can_restart_turn:
            self.undo()

    def ends_undo(self, choices: Iterable[Option], imagined: AnyGame | None = None) -> bool:
        """Whether these options, chosen in order, would reveal something or pass the word to another seat.

        Tried with the unseen dealt anew, so that the answer gives nothing away. That is the slow part: to
        ask about many options, pass the game as `imagined` by the deciding seat. It is left as it is.
        """
        if self.free_rewind or self.game.decision is None:
            return False
        seat = self.game.decision.seat
        world = imagined.clone() if imagined else self.game.imagined(seat, seed=0)
        world.on_event = _stop_at_reveal
        for option in choices:
            try:
                world.choose(option)
            except EndlessEffect:
                return False
            except _Reveal:
                return True
            if world.decision is None or world.decision.seat != seat:
                return True
        return False

    def _is_opponent(self, seat: int | None) -> bool:
        """Whether the computer plays the seat against people, whose undo it then is."""
        return seat is not None and self.controllers[seat] != HUMAN and HUMAN in self.controllers

    def _move_to_undo(self) -> int:
        index = self._history.last
        while self._is_opponent(self._history[index].seat):
            index -= 1
        return index

    def _option_to_redo(self) -> Option | None:
        return self._undone[-1].on_offer(self.game) if self._undone else None

    # Looking back

    def log(self, since: int = 0) -> list[LogEntry]:
        """Every event from decision number `since` on. The opening's have number 0."""
        skipped = max(since - self.first_decision, 0)
        numbered = enumerate(self._history.links[skipped:], self.first_decision + skipped)
        return [LogEntry(number, event) for number, link in numbered for event in link.move.events]

    def frames(self, decision: int | None = None) -> list[EventFrame]:
        """What followed a decision, by default the latest, with a copy of the game at each event."""
        return self._history.frames(self._index(self.decisions if decision is None else decision))

    def at(self, decisions: int) -> AnyGame:
        """A copy of the game after so many decisions, or as that turn began if its rules have changed."""
        return self._history.nearest(self._index(decisions))[1].clone()

    def chosen(self, decisions: int) -> tuple[int, Option] | None:
        """Who chose what in `at(decisions)`. None at the end, and where the rules have changed since."""
        index = self._index(decisions)
        game = self._history.position(index) if index < self._history.last else None
        choice = self._history[index + 1].choice if game else None
        option = choice.on_offer(game) if game and choice else None
        return None if choice is None or option is None else (choice.seat, option)

    def timeline(self) -> list[TurnSummary]:
        return list(turns(self._history, self.first_decision))

    def branch(self, decisions: int) -> Self:
        """A new match that plays on from `at(decisions)`. Its players know the future: free rewind."""
        index, game = self._history.nearest(self._index(decisions))
        info = replace(self._info, id=uuid4().hex, free_rewind=True, is_copy=True)
        return self.resumed(Saved(info, game.clone(), self._history.links[index], (), datetime.now(UTC)))

    def note_copied(self) -> None:
        """Its players are about to play a branch, which shows them what is still hidden here."""
        self.mark_aided(range(len(self.controllers)))

    def again(self) -> Self:
        """A new match with the same set-up, seed, content and rules, for those who play now."""
        match = type(self)(self._begun_anew(), free_rewind=self.free_rewind)
        for seat, kind in enumerate(self._next_controllers()):
            if kind != match.controllers[seat]:
                match.hand_over(seat, kind)
        return match

    def rematch(self) -> Self:
        """The same set-up and content for those who play now, but a new seed and today's rules."""
        # A challenge's stars are for its own deal.
        if self.game.setup.challenge:
            return self.again()
        kinds = zip(self.game.setup.seats, self._next_controllers(), strict=True)
        seats = tuple(replace(seat, kind=kind) for seat, kind in kinds)
        setup = replace(self.game.setup, seats=seats, seed=starting.random_seed(), revision=None)
        game = starting.start(setup, Content(dict(self.game.rules.content)))
        return type(self)(game, free_rewind=self.free_rewind)

    def _next_controllers(self) -> tuple[str, ...]:
        """Somebody who has left the rest of a game to the computer still wants a seat in the next."""
        began = tuple(seat.kind for seat in self.game.setup.seats)
        return began if HUMAN in began and HUMAN not in self.controllers else self.controllers

    def divergence(self) -> int | None:
        """Replays the history, and gives the decision by which it goes another way, if it does."""
        index = self._history.first_difference(
            self.at(self.first_decision) if self.first_decision else self._begun_anew()
        )
        return None if index is None else self.first_decision + index

    def _begun_anew(self) -> AnyGame:
        game = dealt_anew(self.game)
        game.begin()
        return game

    def _index(self, decisions: int) -> int:
        if not isinstance(decisions, SupportsIndex):
            raise GameError(f"Decisions are counted in whole numbers, and {brief(decisions)} is none.")
        if not self.first_decision <= decisions <= self.decisions:
            span = f"{self.first_decision} to {self.decisions}"
            raise GameError(f"This game has decisions {span}, so there is no decision {brief(decisions)}.")
        return decisions - self.first_decision

    # Files

    def saved(self) -> Saved:
        """The match as it stands, untouched by further play. Costs the same however long the history."""
        return Saved(self._info, self.game.clone(), self._history.links[-1], tuple(self._undone), self.played)

    def heading(self) -> Heading:
        return heading_of(self.saved())

    def save(self, path: str | PathLike[str]) -> None:
        """Replaces the file whole or not at all. Raises `SaveError`."""
        write_atomically(as_path(path), with_appendix(encode(self.saved()), self.game))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Resumes at the very question. Raises `SaveError`, and never changes the file."""
        saved, origin = load(as_path(path))
        recover(origin.path, saved.game)
        match = cls.resumed(saved)
        match.origin = origin
        return match

    @classmethod
    def resumed(cls, saved: Saved) -> Self:
        match = cls(saved.game)
        match._history = History(saved.game, saved.latest)
        match._info = saved.info
        match._undone = list(saved.undone)
        match.played = saved.played
        return match

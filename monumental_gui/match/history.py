"""A game with its moves, and the way back to every earlier position."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui.engine import AnyGame, Event, Option
from monumental_gui.match.moves import (
    Link,
    Move,
    dealt_anew,
    make_move,
    opening_move,
    repeat_move,
    scores_again,
)


class EventFrame(NamedTuple):
    """An event, and a copy of the game at that moment, in which nobody is being asked."""

    event: Event
    game: AnyGame


class History:
    """Position `i` is the game after move `i`. Move 0 is the opening, and position `last` is `game`."""

    def __init__(self, game: AnyGame, latest: Link | None = None) -> None:
        self.game = game
        self.links = (latest or Link(opening_move(game), None)).chain()
        # Positions met so far. None marks one that today's rules do not lead to.
        self._known: dict[int, AnyGame | None] = {}
        # Whether the turn so far fails to replay. What follows then needs a snapshot to start from.
        self.is_stranded = self.last > 0 and not self._replay_turn(self.last - 1)
        if self.is_stranded:
            stranded = self.links.pop()
            self.links.append(Link(replace(stranded.move, snapshot=game.dump()), stranded.previous))

    @property
    def last(self) -> int:
        return len(self.links) - 1

    def __getitem__(self, index: int) -> Move:
        return self.links[index].move

    def play(self, option: Option) -> Move:
        """Whatever this raises, the game is left as it was."""
        before = self.game.clone()
        try:
            move = make_move(self.game, option)
        except BaseException:
            self._become(before)
            raise
        self._known[self.last] = before
        self.links.append(Link(move, self.links[-1]))
        return move

    def rewind(self, index: int) -> None:
        """Goes back to a position that `position` has found."""
        self._become(self.nearest(index)[1].clone())
        for later in range(index, self.last):
            self._known.pop(later, None)
        del self.links[index + 1 :]

    def position(self, index: int) -> AnyGame | None:
        """Not a copy. None if the rules have changed so that the moves no longer lead there."""
        if index == self.last:
            return self.game
        if index not in self._known:
            self._replay_turn(index)
        return self._known[index]

    def nearest(self, index: int) -> tuple[int, AnyGame]:
        """That position or else the latest before it that can be had, with its own index."""
        for earlier in range(index, -1, -1):
            if game := self.position(earlier):
                return earlier, game
        return self.last, self.game

    def frames(self, index: int) -> list[EventFrame]:
        """The events of a move, each with the game as it then stood."""
        move = self[index]
        if index and (before := self.position(index - 1)):
            game = before.clone()
            frames = []
            game.on_event = lambda event: frames.append(EventFrame(event, game.clone()))
            if repeat_move(game, move):
                return frames
        if not index and len(frames := self._opening_frames()) == len(move.events):
            return frames
        after = self.nearest(index)[1].clone()
        after.decision = None
        return [EventFrame(event, after) for event in move.events]

    def _opening_frames(self) -> list[EventFrame]:
        """In a game that asks nobody, the opening is all there is."""
        game = dealt_anew(self.game)
        frames = [EventFrame(event, game.clone()) for event in game.rules.opening]
        game.on_event = lambda event: frames.append(EventFrame(event, game.clone()))
        game.run_until_decision()
        return frames if game.state == self.nearest(0)[1].state else []

    def first_difference(self, game: AnyGame) -> int | None:
        """Plays every move on `game`, and gives the first that is seen to go or to score another way."""
        for index, link in enumerate(self.links):
            if index and not scores_again(game, link.move):
                return index
            if index == self.last or link.move.snapshot is not None:
                kept = self.position(index)
                if kept is None or kept.state != game.state:
                    return index
        return None

    def _become(self, other: AnyGame) -> None:
        # In place, so that whoever holds the game is never left with a stale one.
        self.game.state = other.state
        self.game.decision = other.decision

    def _replay_turn(self, index: int) -> bool:
        """Finds every position between the snapshots on either side of `index`, if the turn replays."""
        start = next((i for i in range(index, 0, -1) if self[i].snapshot is not None), 0)
        end = next((i for i in range(index + 1, self.last) if self[i].snapshot is not None), self.last)
        found: list[AnyGame] = []
        replays = False
        # Today's rules may fail in any way on yesterday's moves. The snapshot then stands for the turn.
        with suppress(Exception):
            game = self.game.restored(self[start].snapshot)
            found = [game.clone()]
            trail = []
            for move in range(start + 1, end + 1):
                trail.append(game.clone())
                if not repeat_move(game, self[move]):
                    break
            else:
                reached = self.game if end == self.last else self.game.restored(self[end].snapshot)
                if game.state == reached.state:
                    found = trail
                    replays = True
        for offset in range(end - start):
            self._known.setdefault(start + offset, found[offset] if offset < len(found) else None)
        return replays

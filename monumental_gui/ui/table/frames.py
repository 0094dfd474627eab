"""Which moments of the others' turns a playback dwells on."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

from monumental_gui.engine import AnyGame, Event, TurnStarted
from monumental_gui.match import LogEntry, Match
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.playback import PlaybackFrame
from monumental_gui.ui.table.seats import people


def latest_frames(
    match: Match, table: GameTable[Any], logged: int, *, by_computer: bool
) -> Iterator[PlaybackFrame]:
    """What the computer did in the latest move, or after it. `logged` events came before the move."""
    persons = people(match)
    for count, (event, then) in enumerate(match.frames(), logged + 1):
        computers_turn = then.state.active not in persons
        shown = computers_turn or (by_computer and not isinstance(event, TurnStarted))
        if shown and _is_dwelt_on(table, event, then):
            yield PlaybackFrame(then, count)


def frames_again(
    match: Match, table: GameTable[Any], log: Sequence[LogEntry], entries: range, viewer: int
) -> Iterator[PlaybackFrame]:
    """These entries of the log once more. The first only sets the scene, unless it begins a turn."""
    for decision in dict.fromkeys(log[at].decision for at in entries):
        logged = bisect_left(log, decision, key=lambda entry: entry.decision)
        for count, (event, then) in enumerate(match.frames(decision), logged + 1):
            if count - 1 not in entries:
                continue
            sets_scene = count - 1 == entries[0] and not isinstance(event, TurnStarted)
            if then.state.active != viewer and not sets_scene and _is_dwelt_on(table, event, then):
                yield PlaybackFrame(then, count)
            elif count - 1 in (entries[0], entries[-1]):
                yield PlaybackFrame(then, count, fleeting=True)


def _is_dwelt_on(table: GameTable[Any], event: Event, then: AnyGame) -> bool:
    return isinstance(event, TurnStarted) or table.pauses_at(event, then)

"""What is kept of one game. It is read from the result and the event stream, as any script could."""

import json
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.engine import Setup
from monumental_gui.match.saves.write import PLAYERS
from monumental_gui.simulation.outcome import Outcome

# The events that are kept, each with the field that tells what it was about.
_SUBJECTS = {
    "card_dealt": "card",
    "card_taken": "card",
    "policy_developed": "card",
    "hero_appeared": "hero",
    "hero_hired": "hero",
    "monster_arrived": "monster",
    "monster_attacked": "monster",
    "monster_defeated": "monster",
}


class Fixture(NamedTuple):
    """One game of a run: its seed, and what is forbidden to one seat, if anything."""

    seed: int
    without: str = ""

    def seat(self, run: Setup) -> int:
        """The players take turns to go without."""
        return self.seed % max(sum(seat.kind in PLAYERS for seat in run.seats), 1)

    def setup(self, run: Setup) -> Setup:
        return replace(
            run, seed=self.seed, forbidden={self.without: (self.seat(run),)} if self.without else {}
        )


class Happening(Struct, frozen=True, array_like=True):
    """An event of one of those types, or an `attack`."""

    type: str
    round: int
    seat: int | None
    subject: str
    place: str = ""


class SeatNote(Struct, frozen=True):
    civ: str
    total: int
    # Its share of the win, which is split in a tie.
    win: float
    counts: dict[str, int]
    gold_gained: int


class Note(Struct, frozen=True):
    fixture: Fixture
    map: str
    rounds: int
    seats: list[SeatNote]
    happenings: list[Happening]

    def all(self, type: str, seat: int | None = None) -> list[Happening]:
        return [one for one in self.happenings if one.type == type and seat in (None, one.seat)]

    def is_in_last(self, rounds: int, happening: Happening) -> bool:
        return happening.round > self.rounds - rounds


def note_of(fixture: Fixture, outcome: Outcome) -> Note:
    events = [json.loads(line) for line in outcome.events.splitlines()]
    gold = [0] * len(outcome.seats)
    for event in events:
        if event["type"] == "gained":
            gold[event["seat"]] += event["gains"].get("gold", 0)
    seats = [
        SeatNote(str(seat.civ), seat.total, seat.win, seat.counts, gained)
        for seat, gained in zip(outcome.seats, gold, strict=True)
    ]
    return Note(fixture, str(outcome.map), outcome.rounds, seats, _happenings(events))


def _happenings(events: list[dict[str, Any]]) -> list[Happening]:
    kept = []
    round = 0
    for event in events:
        type = event["type"]
        if type == "turn_started":
            round = event["round"]
        elif type == "conquered" and event["loser"] is not None:
            kept.append(Happening("attack", round, event["seat"], event["tile"]))
        elif type in _SUBJECTS:
            subject = event[_SUBJECTS[type]]
            kept.append(Happening(type, round, event.get("seat"), subject, event.get("place", "")))
    return kept

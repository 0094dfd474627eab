"""What the records hold, and the track records that follow from it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from monumental_gui.catalog import HUMAN

Grouping = Literal["civ", "map", "opposition"]


class Result(Struct, frozen=True, array_like=True, gc=False):
    """One seat of one finished game. `finished` is an ISO time; `kind` is who sat down there."""

    id: str
    finished: str
    game: str
    map: str
    modules: str
    seed: int
    rounds: int
    rewound: bool
    seat: int
    name: str
    kind: str
    level: int
    civ: str
    total: int
    won: bool
    aided: bool

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN.id


# The seats of one finished game, in turn order.
Finished = Sequence[Result]


class TrackRecord(NamedTuple):
    """How people have fared with a civilization, on a map, or against a kind of seat at a level."""

    key: str
    level: int
    played: int
    wins: int
    # None if every score was aided.
    best: int | None


class Counted(NamedTuple):
    """A seat that a person played. Help takes away a win and a score, but never a loss."""

    seat: Result
    game: Finished
    won: bool
    total: int | None


def counted(games: Iterable[Finished], *, with_help: bool) -> Iterator[Counted]:
    for game in games:
        for seat in game:
            if seat.is_person and (with_help or not seat.rewound):
                if with_help or not seat.aided:
                    yield Counted(seat, game, seat.won, seat.total)
                else:
                    yield Counted(seat, game, won=False, total=None)


def best_of(seats: Iterable[Counted]) -> int | None:
    return max((one.total for one in seats if one.total is not None), default=None)


def track_records(seats: Iterable[Counted], by: Grouping) -> list[TrackRecord]:
    """A seat that met two kinds of opposition counts under each."""
    groups: dict[tuple[str, int], list[Counted]] = {}
    for one in seats:
        for key in _keys(one, by):
            groups.setdefault(key, []).append(one)
    return [
        TrackRecord(key, level, len(group), sum(one.won for one in group), best_of(group))
        for (key, level), group in sorted(groups.items())
        if key
    ]


def _keys(one: Counted, by: Grouping) -> Iterable[tuple[str, int]]:
    if by == "opposition":
        return {(other.kind, other.level) for other in one.game if other is not one.seat}
    return [(one.seat.civ if by == "civ" else one.seat.map, 0)]

"""What the records hold, and the track records that follow from it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from monumental_gui.catalog import HUMAN
from monumental_gui.engine.challenge import DAILY
from monumental_gui.match.saves.write import Heading

Grouping = Literal["civ", "map", "opposition"]

_DailyId = Annotated[str, Meta(pattern=rf"\A{DAILY}")]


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
    with_pack: bool
    challenge: str
    stars: Annotated[int, Meta(ge=0, le=3)]

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN.id

    @property
    def is_staged(self) -> bool:
        return bool(self.challenge) and not self.challenge.startswith(DAILY)


# The seats of one finished game, in turn order.
Finished = Sequence[Result]


class FirstTry(Struct, frozen=True, array_like=True):
    """The match that counts for a daily game, from its first move on."""

    challenge: _DailyId
    id: str
    # The fingerprint of the game as it was dealt, if that is known.
    deal: str = ""
    # The furthest position that could not be taken back: so many decisions, and its digest.
    decisions: int = 0
    digest: str = ""

    def then(self, later: "FirstTry") -> "FirstTry":
        """Only the same match, played further, takes its place."""
        return later if later.id == self.id and later.decisions > self.decisions else self


class ExpertScore(Struct, frozen=True, array_like=True):
    """How the expert fared in the player's seat, on that deal of a daily game."""

    challenge: _DailyId
    deal: str
    total: int
    won: bool


def results_of(heading: Heading) -> Finished:
    """Of a match that is over."""
    info = heading.match
    setup = heading.setup
    summary = heading.summary
    finished = (heading.played or datetime.now()).astimezone(UTC)
    seats = zip(setup.seats, info.controllers, summary.totals, strict=False)
    return [
        Result(
            id=info.id,
            finished=finished.isoformat(timespec="seconds"),
            game=setup.game,
            map=setup.map or "",
            modules=" ".join([*setup.modules, *setup.options]),
            seed=setup.seed,
            rounds=summary.round,
            rewound=info.free_rewind,
            seat=at,
            name=seat.name,
            kind=seat.kind,
            level=seat.level,
            civ=seat.civ or "",
            total=total,
            won=at in summary.winners,
            # Saves of format 1 have no marks.
            aided=at in info.aided or controller != seat.kind or summary.has_hand_moves,
            with_pack=bool(setup.packs),
            challenge=heading.challenge_id,
            # An edited save must not make the records unreadable.
            stars=min(max(summary.stars, 0), 3),
        )
        for at, (seat, controller, total) in enumerate(seats)
    ]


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
    """A staged challenge is won by its stars, and its score compares with no other."""
    for game in games:
        for seat in game:
            if seat.is_person and (with_help or not seat.rewound):
                if seat.aided and not with_help:
                    yield Counted(seat, game, won=False, total=None)
                elif seat.is_staged:
                    yield Counted(seat, game, won=seat.stars > 0, total=None)
                else:
                    yield Counted(seat, game, seat.won, seat.total)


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
    if one.seat.is_staged:
        return ()
    if by == "opposition":
        return {(other.kind, other.level) for other in one.game if other is not one.seat}
    return [(one.seat.civ if by == "civ" else one.seat.map, 0)]

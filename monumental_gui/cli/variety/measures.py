"""The measures of variety. `docs/variety.md` defines each."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from monumental_gui.cli.variety.notes import Fixture, Note
from monumental_gui.engine import Setup
from monumental_gui.simulation.estimates import Z_95

Notes = Sequence[Note]


class Share(NamedTuple):
    part: float
    whole: int

    @classmethod
    def of(cls, cases: Iterable[float]) -> "Share":
        listed = list(cases)
        return cls(sum(listed), len(listed))

    @property
    def ratio(self) -> float:
        return self.part / self.whole if self.whole else 0.0

    def __str__(self) -> str:
        return f"{self.ratio:.0%}" if self.whole else "-"


class Mean(NamedTuple):
    value: float
    # Half the width of its 95% interval.
    error: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Mean":
        return cls(fmean(values), Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else inf)

    def __str__(self) -> str:
        return f"{self.value:.1f}" if self.error == inf else f"{self.value:.1f} +-{self.error:.1f}"


class Loss(NamedTuple):
    """What a seat loses by going without something: of its score, and of its lead over the best other."""

    points: Mean
    lead: Mean
    pairs: int


def losses(notes: Mapping[Fixture, Note], run: Setup) -> dict[str, Loss]:
    points = defaultdict(list)
    leads = defaultdict(list)
    for fixture, bound in notes.items():
        if fixture.without and (free := notes.get(Fixture(fixture.seed))):
            seat = fixture.seat(run)
            points[fixture.without].append(free.seats[seat].total - bound.seats[seat].total)
            leads[fixture.without].append(_lead(free, seat) - _lead(bound, seat))
    return {what: Loss(Mean.of(lost), Mean.of(leads[what]), len(lost)) for what, lost in points.items()}


def _lead(note: Note, seat: int) -> int:
    totals = [one.total for one in note.seats]
    return totals.pop(seat) - max(totals)


def early_attacks(notes: Notes) -> Share:
    return Share.of(any(not note.is_in_last(2, attack) for attack in note.all("attack")) for note in notes)


def shared_cards(notes: Notes) -> Share:
    """Over all ordered pairs of games: a card that n games deal is shared by n (n - 1) of them."""
    games = Counter(card for note in notes for card in {dealt.subject for dealt in note.all("card_dealt")})
    return Share(sum(n * (n - 1) for n in games.values()), games.total() * (len(notes) - 1))


def first_policies(notes: Notes) -> dict[str, Counter[str]]:
    """By civilization."""
    firsts = defaultdict[str, Counter[str]](Counter)
    for note in notes:
        for index, seat in enumerate(note.seats):
            for first in note.all("policy_developed", index)[:1]:
                firsts[seat.civ][first.subject] += 1
    return firsts


def shares_of(counts: Mapping[str, int]) -> dict[str, Share]:
    return {name: Share(count, sum(counts.values())) for name, count in counts.items()}


def tied_policies(notes: Notes) -> Share:
    held = ([seat.counts["policies"] for seat in note.seats] for note in notes)
    return Share.of(counts.count(max(counts)) > 1 for counts in held)


def _tally(notes: Notes, type: str) -> Counter[str]:
    return Counter(happening.subject for note in notes for happening in note.all(type))


def basic_buildings(notes: Notes, ids: Collection[str]) -> dict[str, Share]:
    taken = _tally(notes, "card_taken")
    return shares_of({id: taken[id] for id in ids})


def taken_when_dealt(notes: Notes) -> dict[str, Share]:
    taken = _tally(notes, "card_taken")
    return {card: Share(taken[card], dealt) for card, dealt in _tally(notes, "card_dealt").items()}


def late_monsters(notes: Notes) -> Share:
    return Share.of(note.is_in_last(3, woke) for note in notes for woke in note.all("monster_arrived"))


def civilization_wins(notes: Notes) -> dict[str, Share]:
    wins = defaultdict(list)
    for note in notes:
        for seat in note.seats:
            wins[seat.civ].append(seat.win)
    return {civ: Share.of(shares) for civ, shares in wins.items()}


def seat_wins(notes: Notes, seat: int) -> Share:
    return Share.of(note.seats[seat].win for note in notes)

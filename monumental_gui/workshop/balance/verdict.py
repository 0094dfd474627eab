"""What stands out in the quick games, in a few sentences."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.simulation.estimates import mean_of
from monumental_gui.workshop.balance.records import Standing, wins_too_often, z_among
from monumental_gui.workshop.balance.results import Results
from monumental_gui.workshop.naming import name_of

_MOST_NAMED = 6
# Of our own mean. A smaller change is no news.
_NOTABLE_CHANGE = 0.1
# About so many figures are held against ours.
_COMPARED = 6


def findings(results: Results, standings: Sequence[Standing]) -> list[Text]:
    """None while nothing stands out."""
    by_finding: dict[Text, list[Standing]] = {}
    for one in standings:
        if one.finding:
            by_finding.setdefault(one.finding, []).append(one)
    named = [
        # Translators: such as "Never taken: Fort and Library."
        message("{finding}: {names}.", finding=finding, names=_names(results, found))
        for finding, found in by_finding.items()
    ]
    return [*named, *_of_seats(results), *_against_ours(results)]


def caveat(results: Results, standings: Sequence[Standing]) -> Text:
    typed = [one for one in standings if one.has_typed_text]
    if not typed:
        return ""
    return message("Rivals ignore typed text, so they cannot judge {names}.", names=_names(results, typed))


def _names(results: Results, found: Sequence[Standing]) -> Text:
    names = [name_of(results.draft, one.key) for one in found]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [plural("{n} other", "{n} others", len(names) - _MOST_NAMED + 1)]
    return listed(names)


def _of_seats(results: Results) -> Iterator[Text]:
    for seat, rate in results.with_pack.seats.items():
        if wins_too_often(rate, results.even_share, len(results.with_pack.seats)):
            yield message("Seat {number} wins too often.", number=seat + 1)


def _against_ours(results: Results) -> Iterator[Text]:
    pack, ours = results.with_pack, results.without_pack
    if change := _change(pack.rounds, ours.rounds):
        yield (
            message("Games are longer than ours.") if change > 0 else message("Games are shorter than ours.")
        )
    changes = {name: _change(points, ours.points.get(name, [])) for name, points in pack.points.items()}
    if more := [name for name, change in changes.items() if change > 0]:
        yield message("More points than in our game: {categories}.", categories=listed(more))
    if fewer := [name for name, change in changes.items() if change < 0]:
        yield message("Fewer points than in our game: {categories}.", categories=listed(fewer))


def _change(with_pack: Sequence[float], without: Sequence[float]) -> float:
    """The mean difference between the two games of a deal, or 0 unless it is sure and notable."""
    change = mean_of(
        [one - other for one, other in zip(with_pack, without, strict=False)], z_among(_COMPARED)
    )
    if change is None or change.low <= 0 <= change.high:
        return 0
    return change.value if abs(change.value) >= _NOTABLE_CHANGE * abs(fmean(without)) else 0

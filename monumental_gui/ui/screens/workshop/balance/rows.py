"""From the results of the quick games to the rows of their charts."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean

from PySide6.QtCore import QLocale

from monumental_gui.engine.words import Text, tr, trn
from monumental_gui.simulation.census import Census, Rate
from monumental_gui.simulation.estimates import Estimate, mean_of, share_of
from monumental_gui.ui.kit import Tip, theme
from monumental_gui.ui.kit.phrases import side_by_side, spoken
from monumental_gui.ui.screens.workshop.balance.chart import Bar, ChartRow
from monumental_gui.workshop.balance.records import TOO_STRONG, Standing
from monumental_gui.workshop.balance.results import Results
from monumental_gui.workshop.naming import details_of, name_of
from monumental_gui.workshop.shapes import title_of

_OURS = theme.SEATS[0]


def record_rows(results: Results, standings: Sequence[Standing]) -> Iterator[ChartRow]:
    def group_of(one: Standing) -> str:
        return tr("In your pack") if one.is_own else str(title_of(results.draft.struct(one.key)))

    for group, members in groupby(standings, group_of):
        yield _heading(group)
        yield from (_record_row(results, one) for one in members)


def game_rows(results: Results) -> Iterator[ChartRow]:
    """With a bar for the pack, and one for ours if that has been played too."""
    censuses = [census for census in (results.with_pack, results.without_pack) if census.seeds]
    yield _means_row(tr("Rounds"), [census.rounds for census in censuses])
    yield _means_row(tr("The winner's score"), [census.winning_totals for census in censuses])
    yield _heading(tr("A seat's points"))
    yield from _points_rows(censuses)
    yield _heading(tr("Wins"))
    for seat in results.with_pack.seats:
        title = tr("Seat {number}").format(number=seat + 1)
        rates = [census.seats[seat] for census in censuses]
        bars = [
            _wins_bar(rate, colour, results.even_share)
            for rate, colour in zip(rates, (theme.ACCENT, _OURS), strict=False)
        ]
        yield _row(title, title, bars, list(map(_wins_in_words, rates)))


def _heading(title: str) -> ChartRow:
    return ChartRow(("heading", title), title, title=title)


def _row(key: object, title: str, bars: Sequence[Bar | None], lines: Sequence[Text]) -> ChartRow:
    return ChartRow(key, spoken([title, *lines]), title=title, bars=tuple(bars), tip=Tip(title, tuple(lines)))


def _record_row(results: Results, one: Standing) -> ChartRow:
    uptake = one.uptake
    colour = theme.ACCENT if one.is_own else _OURS
    is_strong = one.finding == TOO_STRONG
    taken = wins = None
    lines = []
    if uptake.dealt:
        figure = tr("{taken} of {dealt}").format(taken=uptake.taken, dealt=uptake.dealt)
        stands_out = one.finding and not is_strong
        taken = Bar(share_of(uptake.taken, uptake.dealt), figure, theme.WARNING if stands_out else colour)
        words = trn(
            "It came up in {n} game, and was taken in {taken}.",
            "It came up in {n} games, and was taken in {taken}.",
            uptake.dealt,
        )
        lines.append(words.format(n=uptake.dealt, taken=uptake.taken))
    if uptake.takers.played:
        wins = _wins_bar(uptake.takers, theme.WARNING if is_strong else colour, one.par)
        lines.append(_wins_in_words(uptake.takers))
        lines.append(tr("For its like, {share} is usual.").format(share=_percent(one.par)))
    title = str(name_of(results.draft, one.key))
    remark = _remark(results, one)
    return ChartRow(
        one.key,
        spoken([title, remark]),
        title=title,
        remark=remark,
        glyph="mdi6.pencil" if one.is_own else "",
        stands_out=bool(one.finding),
        bars=(taken, wins),
        tip=Tip(title, (remark, *lines)),
    )


def _remark(results: Results, one: Standing) -> str:
    if one.has_typed_text:
        return tr("Rivals cannot judge typed text")
    if not (one.uptake.dealt or one.uptake.taken):
        return tr("There are no figures for it")
    return str(one.finding) or side_by_side(details_of(results.draft, one.key))


def _wins_bar(rate: Rate, colour: str, par: float) -> Bar:
    wins = rate.estimate()
    return Bar(wins, _percent(wins.value), colour, par)


def _wins_in_words(rate: Rate) -> str:
    share, low, high = map(_percent, rate.estimate())
    words = tr("Wins: {share}, and in the long run likely between {low} and {high}.")
    return words.format(share=share, low=low, high=high)


def _percent(share: float) -> str:
    return tr("{share}%").format(share=round(share * 100))


def _points_rows(censuses: Sequence[Census]) -> Iterator[ChartRow]:
    """All on one scale."""
    most = max(abs(fmean(points)) for census in censuses for points in census.points.values())
    for category in censuses[0].points:
        yield _means_row(category, [census.points.get(category, [0]) for census in censuses], most)


def _means_row(title: str, samples: Sequence[Sequence[float]], most: float = 0) -> ChartRow:
    """A penalty's bar is as long as a gain's."""
    scale = 1.25 * max(most, 1, *(abs(fmean(sample)) for sample in samples))
    bars = []
    for sample, colour in zip(samples, (theme.ACCENT, _OURS), strict=False):
        sizes = [value if fmean(sample) >= 0 else -value for value in sample]
        mean = mean_of(sizes) or Estimate(fmean(sizes), 0, scale)
        length = Estimate(*(min(max(part / scale, 0), 1) for part in mean))
        bars.append(Bar(length, _decimal(fmean(sample)), colour))
    return _row(("mean", title), title, bars, [bar.figure for bar in bars])


def _decimal(value: float) -> str:
    return QLocale().toString(value, "f", 1)

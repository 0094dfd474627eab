"""The final score as a sequence of beats: each category, its dominance, and the places that follow."""

from collections.abc import Callable
from functools import partial

from monumental_gui.engine import ScoreLine
from monumental_gui.ui.kit import Text, motion, tr
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.table.scores.card import Entry
from monumental_gui.ui.table.scores.podium import Podium, ranks

_CATEGORY_MS = 750
_NOTHING_MS = 300
_DOMINANCE_MS = 650
_SUSPENSE_MS = 450


def count_up(podium: Podium, director: Director, caption: Callable[[Text], object]) -> None:
    """`caption` is told what is being counted."""
    count = _Count(podium, director, caption)
    for line in podium.cards[0].row.score.lines:
        count.category(line)
        count.dominance(line)
        count.settle(ranks([(total,) for total in count.totals]))
    count.break_ties()


class _Count:
    def __init__(self, podium: Podium, director: Director, caption: Callable[[Text], object]) -> None:
        self._podium = podium
        self._director = director
        self._caption = caption
        self.totals = [0] * len(podium.cards)

    def category(self, line: ScoreLine) -> None:
        entries = self._entries(line)
        milliseconds = _CATEGORY_MS if any(entry.line.points for entry in entries) else _NOTHING_MS
        with self._director.beat(sound="count"):
            self._director.cue(partial(self._caption, line.title))
            for seat, entry in enumerate(entries):
                motion.animate(entry, "count", milliseconds, partial(_run_up, entry))
                self._add(seat, entry.line.points)

    def dominance(self, line: ScoreLine) -> None:
        leaders = {seat: entry for seat, entry in enumerate(self._entries(line)) if entry.line.bonus}
        if not leaders:
            return
        with self._director.beat(sound="lead"):
            self._director.cue(partial(self._caption, tr("Dominance in {race}").format(race=line.title)))
            self._director.hold(motion.duration(_DOMINANCE_MS))
            for seat, entry in leaders.items():
                self._director.cue(entry.award)
                motion.pulse(entry)
                self._add(seat, entry.line.bonus)

    def settle(self, places: list[int]) -> None:
        with self._director.beat():
            self._podium.sort(places)
            for card, place in zip(self._podium.cards, places, strict=True):
                self._director.cue(partial(card.show_rank, place))

    def break_ties(self) -> None:
        with self._director.beat():
            self._director.hold(motion.duration(_SUSPENSE_MS))
            for card in self._podium.cards:
                self._director.cue(card.show_tie_break)
        self.settle(self._podium.final_ranks)

    def _entries(self, line: ScoreLine) -> list[Entry]:
        return [card.entries[line.category] for card in self._podium.cards]

    def _add(self, seat: int, points: int) -> None:
        self._podium.cards[seat].run_total(self.totals[seat], self.totals[seat] + points)
        self.totals[seat] += points


def _run_up(entry: Entry, share: float) -> None:
    # An entry that waits for its beat stays blank.
    if share:
        entry.show_points(round(entry.line.points * share))

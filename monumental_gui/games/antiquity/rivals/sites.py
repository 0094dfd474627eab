"""The ways to use a hand's cards of one monument, and what each would be worth."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from monumental_gui.games.antiquity import SYMBOLS, AntiquityGame, CardId, MonumentId, builders
from monumental_gui.games.antiquity.actions.building import batch_sizes
from monumental_gui.games.antiquity.rivals.styles import Style

# Packs can make monuments of many cards, and the ways to split them grow with the cube.
MOST_LAYOUTS = 64

# One builder's cards of a monument, from the bottom up.
Stack = tuple[CardId, ...]


class Layout(NamedTuple):
    """Laying `cards` on a monument and keeping the rest. The tuples have an entry for each symbol."""

    cards: tuple[CardId, ...]
    # Cards that the monument would show after the historians have been.
    showing: tuple[float, ...]
    kept: tuple[int, ...]
    # The monument's value at the end, less what it brings the opponents.
    fame: float


class Site:
    """A monument as the active seat sees it."""

    def __init__(self, game: AntiquityGame, monument: MonumentId, style: Style) -> None:
        state = game.state
        seat = game.state.active
        self.rules = game.rules
        self.style = style
        self.stack = state.players[seat].monuments.get(monument, ())
        self.batch_sizes = batch_sizes(game, seat, monument)
        self.fame = state.fame.get(monument, 0)
        self.opponents = len(state.players) - 1
        # Once the row has gone short, nobody else has another turn.
        historians = [player.historians if state.deck else 0 for player in state.players]
        self.visits = sum(historians) - historians[seat]
        self.promise = style.promise * len(state.deck) / len(game.rules.cards) if self.batch_sizes else 0.0
        # The other builder's cards, and how many of them historians will take.
        self.their_stack: Stack = ()
        self.their_pages = 0
        for other in builders(game, monument):
            if other != seat:
                self.their_stack = state.players[other].monuments[monument]
                self.their_pages = self._pages(self.their_stack, sum(historians) - historians[other])

    def layouts(self, held: Sequence[CardId]) -> list[Layout]:
        """Keeping everything comes first, and laying the most comes last."""
        cards = self.rules.cards
        ordered = self.rules.highest_first(held)
        by_symbol = [[card for card in ordered if cards[card].symbol == symbol] for symbol in SYMBOLS]
        splits = list(self._splits(by_symbol))
        return [self._layout(by_symbol, split) for split in splits[:1] + splits[1:][-MOST_LAYOUTS:]]

    def _splits(self, by_symbol: list[list[CardId]]) -> Iterator[tuple[int, ...]]:
        for split in product(*(range(len(cards) + 1) for cards in by_symbol)):
            if not any(split) or sum(split) in self.batch_sizes:
                yield split

    def _layout(self, by_symbol: list[list[CardId]], split: tuple[int, ...]) -> Layout:
        parts = list(zip(by_symbol, split, strict=True))
        laid = self.rules.highest_first([card for cards, count in parts for card in cards[:count]])
        stack = self.rules.stacked(self.stack, laid)
        pages = self._pages(stack, self.visits)
        showing = dict.fromkeys(SYMBOLS, 0.0)
        for depth, card in enumerate(reversed(stack)):
            showing[self.rules.cards[card].symbol] += 1 - self.style.page_risk if depth < pages else 1
        kept = tuple([len(cards) - count for cards, count in parts])
        fame = self._fame(stack, pages) + (0 if stack else self.promise * sum(kept) ** 2)
        return Layout(laid, tuple(showing.values()), kept, fame)

    def _fame(self, stack: Stack, pages: int) -> float:
        if not stack and not self.their_stack:
            return 0.0
        now = self._edge(stack, self.their_stack, self.fame)
        fame = self.rules.fame_after(self.fame, pages + self.their_pages)
        later = self._edge(_without_top(stack, pages), _without_top(self.their_stack, self.their_pages), fame)
        historians_gain = self.rules.points_for_pages(pages) / self.opponents
        exposure = self.style.exposure if pages else 0.0
        return now + self.style.fame_trust * (later - now - historians_gain) - exposure

    def _edge(self, mine: Stack, theirs: Stack, fame: int) -> float:
        """The seat's share at that fame, less the other builder's as seen against all opponents."""
        if not fame:
            return 0.0
        if not mine or not theirs:
            return self.rules.share_points("sole", fame) * (1 if mine else -1 / self.opponents)
        larger = self.rules.share_points("larger", fame)
        smaller = self.rules.share_points("smaller", fame)
        if self.rules.standing(mine) < self.rules.standing(theirs):
            return smaller - larger / self.opponents
        return larger - smaller / self.opponents

    def _pages(self, stack: Stack, histories: int) -> int:
        return min(self.rules.pages_to_take(len(stack)), histories)


def _without_top(stack: Stack, pages: int) -> Stack:
    return stack[: len(stack) - pages]

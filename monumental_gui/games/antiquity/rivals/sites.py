"""The ways to use a hand's cards of one monument, and what each would be worth."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from monumental_gui.games.antiquity import SYMBOLS, AntiquityGame, Card, CardId, MonumentId, builders
from monumental_gui.games.antiquity.actions.building import fewest_to_lay
from monumental_gui.games.antiquity.rivals.styles import Style

# Packs can make monuments of many cards, and the ways to split them grow with the cube.
MOST_LAYOUTS = 64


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
        state, seat = game.state, game.state.active
        self.rules, self.style = game.rules, style
        self.stack = self._faces(state.players[seat].monuments.get(monument, ()))
        self.fewest = fewest_to_lay(game, seat, monument)
        self.fame = state.fame.get(monument, 0)
        self.opponents = len(state.players) - 1
        # Once the row has gone short, nobody else has another turn.
        historians = [player.historians * bool(state.deck) for player in state.players]
        self.visits = sum(historians) - historians[seat]
        self.promise = style.promise * len(state.deck) / len(game.rules.cards) if self.fewest else 0.0
        self.rival: list[Card] = []
        self.rival_pages = 0
        for other in builders(game, monument):
            if other != seat:
                self.rival = self._faces(state.players[other].monuments[monument])
                self.rival_pages = self._pages(self.rival, sum(historians) - historians[other])

    def layouts(self, held: Sequence[CardId]) -> list[Layout]:
        """Keeping everything comes first, and laying the most comes last."""
        faces = self._faces(self.rules.highest_first(held))
        by_symbol = [[card for card in faces if card.symbol == symbol] for symbol in SYMBOLS]
        splits = list(self._splits(by_symbol))
        return [self._layout(by_symbol, split) for split in splits[:1] + splits[1:][-MOST_LAYOUTS:]]

    def _splits(self, by_symbol: list[list[Card]]) -> Iterator[tuple[int, ...]]:
        for split in product(*(range(len(cards) + 1) for cards in by_symbol)):
            if not any(split) or (self.fewest and sum(split) >= self.fewest):
                yield split

    def _layout(self, by_symbol: list[list[Card]], split: tuple[int, ...]) -> Layout:
        laid = [card for cards, count in zip(by_symbol, split, strict=True) for card in cards[:count]]
        laid.sort(key=_lowness)
        stack = self.stack + laid
        if self.rules.sorts_monuments:
            stack.sort(key=_lowness)
        pages = self._pages(stack, self.visits)
        showing = dict.fromkeys(SYMBOLS, 0.0)
        for depth, card in enumerate(reversed(stack)):
            showing[card.symbol] += 1 - self.style.page_risk if depth < pages else 1
        kept = tuple([len(cards) - count for cards, count in zip(by_symbol, split, strict=True)])
        fame = self._fame(stack, pages) + (0 if stack else self.promise * sum(kept) ** 2)
        return Layout(tuple([card.id for card in laid]), tuple(showing.values()), kept, fame)

    def _fame(self, stack: list[Card], pages: int) -> float:
        trust = self.style.fame_trust
        if not stack and not self.rival:
            return 0.0
        now = self._edge(stack, self.fame, 0, 0)
        later = self._edge(stack, self.fame + pages + self.rival_pages, pages, self.rival_pages)
        return now + trust * (later - now - pages * self.rules.numbers.points_per_page / self.opponents)

    def _edge(self, stack: list[Card], fame: int, pages: int, rival_pages: int) -> float:
        """The seat's share at that fame, less the other builder's as seen against all opponents."""
        if not fame:
            return 0.0
        numbers, space = self.rules.numbers, min(fame, self.rules.top_fame) - 1
        if not stack or not self.rival:
            return numbers.sole_builder[space] * (1 if stack else -1 / self.opponents)
        mine, theirs = numbers.larger_share[space], numbers.smaller_share[space]
        if _standing(stack, pages) < _standing(self.rival, rival_pages):
            mine, theirs = theirs, mine
        return mine - theirs / self.opponents

    def _pages(self, stack: list[Card], histories: int) -> int:
        return max(min(len(stack) - self.rules.numbers.disrepair, histories), 0)

    def _faces(self, cards: Sequence[CardId]) -> list[Card]:
        return [self.rules.cards[card] for card in cards]


def _lowness(card: Card) -> int:
    return -card.number


def _standing(stack: list[Card], pages: int) -> tuple[int, int]:
    return len(stack) - pages, stack[0].number

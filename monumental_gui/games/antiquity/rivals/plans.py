"""A plan allots each card of the hand: laid on its monument, or kept to be scored in a pair."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from monumental_gui.games.antiquity import (
    SYMBOLS,
    AntiquityGame,
    CardId,
    MonumentId,
    is_last_turn,
    turns_allowed,
)
from monumental_gui.games.antiquity.actions.symbols import has_paid
from monumental_gui.games.antiquity.rivals.sites import Layout, Site
from monumental_gui.games.antiquity.rivals.styles import Style

# With fewer cards than this in the deck for each seat, drawing is worth less and less.
PLENTY = 8
# Cards still to be drawn are laid about this many to an action.
LATER_BATCH = 2.0


class Totals(NamedTuple):
    """Some layouts added up."""

    showing: Sequence[float]
    kept: Sequence[int]
    fame: float
    lays: int

    def plus(self, layout: Layout, sign: int = 1) -> "Totals":
        """With a `sign` of -1, it takes the layout away."""
        # Spelt out, since planning spends most of its time here.
        ships, scrolls, helmets = self.showing
        kept_ships, kept_scrolls, kept_helmets = self.kept
        showing = layout.showing
        kept = layout.kept
        return Totals(
            (ships + sign * showing[0], scrolls + sign * showing[1], helmets + sign * showing[2]),
            (kept_ships + sign * kept[0], kept_scrolls + sign * kept[1], kept_helmets + sign * kept[2]),
            self.fame + sign * layout.fame,
            self.lays + sign if layout.cards else self.lays,
        )


class Plan(NamedTuple):
    layouts: dict[MonumentId, Layout]
    totals: Totals
    # The actions that it may use.
    actions: int
    value: float


class Outlook:
    """What the active seat can expect of the rest of the game, and the plans that it can make."""

    def __init__(self, game: AntiquityGame, style: Style) -> None:
        state = game.state
        rules = game.rules
        seats = len(state.players)
        deck = len(state.deck)
        self.rules = rules
        self.style = style
        self.sites = {monument: Site(game, monument, style) for monument in rules.monuments}
        # Its later turns, if it drew no more cards itself.
        self.turns = 0 if is_last_turn(game) else int(deck / (style.opponent_draws * (seats - 1)))
        if (allowed := turns_allowed(game, state.active)) is not None:
            self.turns = min(self.turns, allowed)
        self.action_price = style.action_price * min(deck / (PLENTY * seats), 1)
        # For each symbol, the most Score actions that could still pay.
        most = 1 if rules.is_duel else len(rules.cards)
        self.scores_left = {symbol: 0 if has_paid(game, state.active, symbol) else most for symbol in SYMBOLS}
        in_deck = Counter(rules.cards[card].symbol for card in state.deck)
        self.future = [style.future_cards * in_deck[symbol] / seats for symbol in SYMBOLS]

    def plan(self, hand: Iterable[CardId], actions: int) -> Plan:
        """Starts from laying all that can be laid, and improves one monument at a time."""
        held = self._by_monument(hand)
        ways = {monument: site.layouts(held[monument]) for monument, site in self.sites.items()}
        chosen = {monument: layouts[-1] for monument, layouts in ways.items()}
        totals = Totals((0.0, 0.0, 0.0), (0, 0, 0), 0.0, 0)
        for layout in chosen.values():
            totals = totals.plus(layout)
        value = self.value(totals, actions)
        weighed = 0
        improved = True
        while improved and weighed < self.style.positions:
            improved = False
            for monument, layouts in ways.items():
                if len(layouts) > 1:
                    others = totals.plus(chosen[monument], -1)
                    best, layout = self._best(others, layouts, actions)
                    weighed += len(layouts)
                    if best > value + 1e-6:
                        value = best
                        totals = others.plus(layout)
                        chosen[monument] = layout
                        improved = True
        return Plan(chosen, totals, actions, value)

    def value_with(self, plan: Plan, hand: Iterable[CardId], card: CardId) -> float:
        """The plan's value after drawing one more card, with only that monument thought over."""
        monument = self.rules.cards[card].monument
        held = [other for other in hand if self.rules.cards[other].monument == monument]
        others = plan.totals.plus(plan.layouts[monument], -1)
        return self._best(others, self.sites[monument].layouts([*held, card]), plan.actions - 1)[0]

    def value(self, totals: Totals, actions: int) -> float:
        """Fame, and the best pairs that there are actions left to score, less the price of all actions."""
        price = self.action_price
        value = totals.fame - price * totals.lays
        left = float(actions - totals.lays)
        if left < 0:
            # Steers the search back to plans that there is time for.
            return value + 1000 * left
        offers = []
        for showing, kept, future, most in zip(
            totals.showing, totals.kept, self.future, self.scores_left.values(), strict=True
        ):
            # A symbol's points are pairs times cards showing, so cards to come go where they even the two.
            later = min(max((kept + future - showing) / 2, 0.0), future)
            pairs = min((kept + future - later) / self.rules.numbers.discards, most)
            gain = self.rules.points_for_symbols(showing + later) - price
            offers.append((gain, pairs if future >= 1 else float(int(pairs)), later))
        for gain, pairs, later in sorted(offers, reverse=True):
            pairs = min(pairs, left)
            if (net := gain * pairs - price * later / LATER_BATCH) > 0:
                value += net
                left -= pairs
        return value

    def _best(self, others: Totals, layouts: list[Layout], actions: int) -> tuple[float, Layout]:
        values = [self.value(others.plus(layout), actions) for layout in layouts]
        best = max(values)
        return best, layouts[values.index(best)]

    def _by_monument(self, hand: Iterable[CardId]) -> dict[MonumentId, list[CardId]]:
        held = defaultdict(list)
        for card in hand:
            held[self.rules.cards[card].monument].append(card)
        return held

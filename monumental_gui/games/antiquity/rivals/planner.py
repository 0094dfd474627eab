"""The normal and hard rivals: draw while there is time, then carry out the best plan for the hand."""

from itertools import combinations, islice
from statistics import fmean

from monumental_gui.games.antiquity import (
    SYMBOLS,
    AntiquityGame,
    CardId,
    HistoryPreview,
    Symbol,
    is_last_turn,
    plan_move,
    preview_history,
    why_not,
)
from monumental_gui.games.antiquity.actions.drawing import draws_to_spare
from monumental_gui.games.antiquity.actions.symbols import held_with, symbol_points
from monumental_gui.games.antiquity.actions.timing import why_not_spend_action
from monumental_gui.games.antiquity.model.options import EndArchitectTurn
from monumental_gui.games.antiquity.rivals import ideas
from monumental_gui.games.antiquity.rivals.greedy import obvious_move
from monumental_gui.games.antiquity.rivals.ideas import Idea
from monumental_gui.games.antiquity.rivals.plans import Outlook
from monumental_gui.games.antiquity.rivals.styles import Style

# Of one symbol, the pairs that it weighs before it parts with one. Packs can make them very many.
MOST_PAIRS = 10


def planned_move(game: AntiquityGame, style: Style) -> Idea:
    """`game` must be an imagined one, for its deck is looked at."""
    if game.decision and list(game.decision.options) == [EndArchitectTurn()]:
        return ideas.END_TURN
    return (style.finishes and _winning_finish(game)) or Planner(game, style).move() or obvious_move(game)


class Planner:
    def __init__(self, game: AntiquityGame, style: Style) -> None:
        self.game = game
        self.style = style
        self.seat = game.state.active
        self.player = game.state.players[self.seat]
        self.outlook = Outlook(game, style)
        self.turn_actions = game.rules.numbers.actions
        historians = self.player.historians if game.rules.historian_penalty else 0
        working_turns = max(self.outlook.turns - historians, 0)
        self.plan = self.outlook.plan(
            self.player.hand, game.state.actions_left + working_turns * self.turn_actions
        )
        self.batches = [layout.cards for layout in self.plan.layouts.values() if layout.cards]
        laid = {card for batch in self.batches for card in batch}
        self.kept = {
            symbol: [card for card in held_with(game, self.seat, symbol) if card not in laid]
            for symbol in SYMBOLS
        }
        pairs = sum(map(self._pairs_to_score, self._worth_scoring()))
        # The actions that it could still spend on drawing.
        self.spare = self.plan.actions - len(self.batches) - pairs

    def move(self) -> Idea | None:
        if why_not_spend_action(self.game):
            return self._extra_action()
        pressed = self.spare <= (self.style.reserve if self.outlook.turns else 0)
        return (
            self._history()
            or self._building(pressed)
            or self._score(at_least=1 if pressed else self.style.early_score)
            or (self._draw() if self.game.rules.has_room(self.player.hand) else self._make_room())
        )

    def _make_room(self) -> Idea | None:
        """With a full hand: lays a batch, or else parts with the pair that it misses least."""
        if self.batches:
            return ideas.lay(self.game, max(self.batches, key=self._urgency), "hand_full")
        may_buy = not why_not(self.game, "extra_action")
        offers = {
            (symbol, pair): self._value_without(pair)
            for symbol in SYMBOLS
            if may_buy or not self._points(symbol)
            for pair in islice(
                combinations(held_with(self.game, self.seat, symbol), self.game.rules.numbers.discards),
                MOST_PAIRS,
            )
        }
        if not offers:
            return None
        symbol, pair = max(offers, key=offers.__getitem__)
        return ideas.shed("extra_action" if may_buy else "score", symbol, pair)

    def _value_without(self, pair: tuple[CardId, ...], more_actions: int = 0) -> float:
        hand = [card for card in self.player.hand if card not in pair]
        return self.outlook.plan(hand, self.plan.actions + more_actions).value

    def _history(self) -> Idea | None:
        game = self.game
        style = self.style
        if why_not(game, "history") or not (preview := preview_history(game, self.seat)):
            return None
        opponents = len(game.state.players) - 1
        mine = preview.total_gains[self.seat]
        gain = mine - (sum(preview.total_gains) - mine) / opponents
        if self.outlook.turns < self.player.historians:
            idle = self.outlook.plan(self.player.hand, 0).value
            worth_it = gain >= self.plan.value - idle
            return ideas.write(preview, "last_chance") if worth_it else None
        if not preview.pages:
            return None
        # Cards hurt an opponent for as long as there are cards in hand and deck to score them with.
        to_come = len(game.state.deck) + sum(len(player.hand) for player in game.state.players)
        damage = style.page_damage * len(preview.pages) * to_come / len(game.rules.cards) / opponents
        if game.rules.is_duel and self._writes_last(preview):
            # Nobody can take its award away, and more pages would only bring the opponents more fame.
            return ideas.write(preview, "good_enough")
        could_wait = max(self.spare, 0) / self.turn_actions / self.player.historians
        if (
            gain - game.rules.historian_penalty + damage
            >= style.history_bar + style.history_patience * could_wait
        ):
            return ideas.write(preview, "good_enough")
        return None

    def _writes_last(self, preview: HistoryPreview) -> bool:
        """Whether no opponent has a historian left, and the history is longer than any of theirs."""
        state = self.game.state
        theirs = [len(history.pages) for history in state.histories if history.seat != self.seat]
        all_written = len(theirs) == self.game.rules.historians * (len(state.players) - 1)
        return all_written and len(preview.pages) > max(theirs, default=0)

    def _building(self, pressed: bool) -> Idea | None:
        if not self.batches:
            return None
        batch = max(self.batches, key=self._urgency)
        if pressed:
            return ideas.lay(self.game, batch, "time_is_short")
        if self._urgency(batch) >= self.style.early_batch:
            return ideas.lay(self.game, batch, "ready_for_fame")
        return None

    def _urgency(self, batch: tuple[CardId, ...]) -> float:
        """Waiting lets a batch grow, but historians and other builders may come first."""
        monument = self.game.rules.cards[batch[0]].monument
        fame = self.plan.layouts[monument].fame - self.outlook.sites[monument].layouts(())[0].fame
        return len(batch) + self.style.fame_haste * fame

    def _score(self, at_least: float) -> Idea | None:
        for symbol in sorted(self._worth_scoring(), key=self._points, reverse=True):
            if self._points(symbol) >= at_least and (pair := self._pair(symbol)):
                return ideas.score(self.game, symbol, pair)
        return None

    def _draw(self) -> Idea | None:
        state = self.game.state

        def worth(card: CardId) -> float:
            return self.outlook.value_with(self.plan, self.player.hand, card)

        if not (offers := {card: worth(card) for card in state.face_up}):
            return None
        best = max(offers, key=offers.__getitem__)
        if state.deck and fmean(map(worth, state.deck[-self.style.blind_samples :])) > offers[best]:
            return ideas.DRAW_BLIND
        return ideas.take(self.game, best, "adds_most")

    def _extra_action(self) -> Idea | None:
        """Only pays when time is too short for the whole hand."""
        if self.spare > 0 or why_not(self.game, "extra_action"):
            return None
        offers = {}
        for symbol in SYMBOLS:
            if pair := self._pair(symbol):
                offers[symbol, pair] = self._value_without(pair, more_actions=1)
        best = max(offers, key=offers.__getitem__, default=None)
        return ideas.buy_action(*best) if best and offers[best] > self.plan.value + 0.5 else None

    def _worth_scoring(self) -> list[Symbol]:
        points_for = self.game.rules.points_for_symbols
        showing = zip(SYMBOLS, self.plan.totals.showing, strict=True)
        return [symbol for symbol, cards in showing if points_for(cards) > self.outlook.action_price]

    def _pairs_to_score(self, symbol: Symbol) -> int:
        pairs = len(self.kept[symbol]) // self.game.rules.numbers.discards
        return min(pairs, self.outlook.scores_left[symbol])

    def _points(self, symbol: Symbol) -> int:
        return symbol_points(self.game, self.seat, symbol)

    def _pair(self, symbol: Symbol) -> tuple[CardId, ...]:
        """Kept cards to discard, those of the seat's own monuments last; none if there are too few."""
        cards = self.game.rules.cards
        kept = sorted(self.kept[symbol], key=lambda card: cards[card].monument in self.player.monuments)
        return self.game.rules.pair_from(kept)


def _winning_finish(game: AntiquityGame) -> Idea | None:
    """Draws the deck out this turn, if the seat then wins. Scores are public, so that is sure."""
    state = game.state
    if is_last_turn(game) or draws_to_spare(game) >= state.actions_left:
        return None
    if not game.rules.has_room(state.players[state.active].hand, draws_to_spare(game) + 1):
        return None
    ending = game.clone()
    while not is_last_turn(ending):
        ending.choose(*plan_move(ending, "draw_face_up", ending.state.face_up[:1]).choices)
    if ending.winners() != (state.active,):
        return None
    return ideas.take(game, state.face_up[0], "ends_game")

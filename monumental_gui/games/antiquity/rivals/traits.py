"""What `chances` reads off a position: some numbers for each seat, from what one viewer has seen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from monumental_gui.games.antiquity import SYMBOLS, AntiquityGame, CardId, MonumentId, Symbol, has_paid
from monumental_gui.games.antiquity.actions.building import batch_sizes, cards_to_join, lay
from monumental_gui.games.antiquity.actions.drawing import draws_to_spare, turns_allowed
from monumental_gui.games.antiquity.actions.historians import pages_for, write_history
from monumental_gui.games.antiquity.scoring import pages_written, ranked_histories, shares

# The cards that an opponent draws in a turn, when it hurries and when it does not.
_HURRIED = 3.0
_UNHURRIED = 1.5
# Of the cards still to be drawn, the part that will fit a monument.
_FITTING = 0.7


class Traits(NamedTuple):
    # Points: what histories and fame would pay now; once every historian has written; and if before that,
    # all cards in sight were laid.
    awards: float
    fame: float
    pages_written_out: float
    awards_written_out: float
    fame_written_out: float
    pages_laid_out: float
    awards_laid_out: float
    fame_laid_out: float
    # Points from Score actions: with the hand's pairs; after laying the right cards; the same in the time
    # that a hurried or an unhurried game leaves; and with a share of the deck too.
    symbols: float
    symbols_laid: float
    symbols_hurried: float
    symbols_unhurried: float
    symbols_drawn: float
    # The penalty for its historians: for all, and for those that even an unhurried game leaves no turn.
    penalty: float
    penalty_due: float
    # Counts.
    pages_on_offer: float
    monuments: float
    cards_laid: float
    cards_counting: float
    symbols_unpaid: float
    cards_held: float
    cards_hidden: float
    cards_to_lay: float
    batches: float
    near_batches: float
    # The actions by which it is ahead in the order of play.
    tempo: float


class _Glory(NamedTuple):
    pages: int
    awards: int
    fame: int


class _Suit(NamedTuple):
    """A seat's cards of one symbol. Those that it holds unseen count by their chance."""

    showing: float
    held: float
    to_lay: float
    most_scores: float


def earned(game: AntiquityGame, seat: int) -> int:
    """The points that it cannot lose."""
    return game.state.players[seat].scored + game.rules.points_for_pages(pages_written(game, seat))


def traits(game: AntiquityGame, viewer: int) -> list[Traits]:
    """Neither the deck's order nor a card that `viewer` has not seen makes any difference."""
    survey = _Survey(game, viewer)
    return [survey.of(seat) for seat in survey.seats]


class _Survey:
    def __init__(self, game: AntiquityGame, viewer: int) -> None:
        state = game.state
        self.game = game
        self.seats = range(len(state.players))
        self.order = [(state.active + later) % len(self.seats) for later in self.seats]
        self.in_sight = [
            player.hand if seat == viewer else player.shown for seat, player in enumerate(state.players)
        ]
        seen = {card for hand in self.in_sight for card in hand}
        hidden = (card for player in state.players for card in player.hand if card not in seen)
        self.unseen = self._symbols((*state.deck, *hidden))
        self.held = [self._by_monument(hand) for hand in self.in_sight]
        self.now = self._glory(game)
        self.written_out = self._glory(self._after_all_histories(game))
        self.laid_out = self._glory(self._after_all_histories(self._after_all_batches()))

    def of(self, seat: int) -> Traits:
        game = self.game
        rules = game.rules
        player = game.state.players[seat]
        batches = [
            cards
            for monument, cards in self.held[seat].items()
            if len(cards) in batch_sizes(game, seat, monument)
        ]
        laid = [card for stack in player.monuments.values() for card in stack]
        to_lay = [card for batch in batches for card in batch]
        suits = self._suits(seat, laid, to_lay)
        share = max(draws_to_spare(game), 0) / len(self.seats) / len(SYMBOLS)
        drawn = [
            suit._replace(held=suit.held + share, to_lay=suit.to_lay + _FITTING * share) for suit in suits
        ]
        as_they_lie = self._scores([suit._replace(to_lay=0) for suit in suits])
        after_laying = self._scores(suits)

        def symbols_in_time(pace: float) -> float:
            actions = self._actions(seat, pace)
            return max(_best(as_they_lie, actions), _best(after_laying, actions - len(batches) / 2))

        late_historians = max(player.historians - self._turns(seat, _UNHURRIED), 0)
        return Traits(
            self.now[seat].awards,
            self.now[seat].fame,
            *self.written_out[seat],
            *self.laid_out[seat],
            symbols=_best(as_they_lie),
            symbols_laid=_best(after_laying),
            symbols_hurried=symbols_in_time(_HURRIED),
            symbols_unhurried=symbols_in_time(_UNHURRIED),
            symbols_drawn=_best(self._scores(drawn)),
            penalty=rules.penalty_for(player.historians),
            penalty_due=rules.historian_penalty * late_historians,
            pages_on_offer=len(pages_for(game, seat)) if player.historians else 0,
            monuments=len(player.monuments),
            cards_laid=len(laid),
            cards_counting=sum(suit.showing for suit in suits),
            symbols_unpaid=len(suits),
            cards_held=len(player.hand),
            cards_hidden=len(player.hand) - len(self.in_sight[seat]),
            cards_to_lay=len(to_lay),
            batches=len(batches),
            near_batches=sum(
                monument not in player.monuments and len(cards) + 1 == cards_to_join(game, monument)
                for monument, cards in self.held[seat].items()
            ),
            tempo=self._tempo(seat),
        )

    def _suits(self, seat: int, laid: Sequence[CardId], to_lay: Sequence[CardId]) -> list[_Suit]:
        """Of the symbols that can still pay."""
        game = self.game
        hidden = len(game.state.players[seat].hand) - len(self.in_sight[seat])
        showing, in_sight, fitting = map(self._symbols, (laid, self.in_sight[seat], to_lay))
        most = 1 if game.rules.is_duel else len(game.rules.cards)
        suits = []
        for symbol in SYMBOLS:
            if not has_paid(game, seat, symbol):
                likely = hidden and hidden * self.unseen[symbol] / self.unseen.total()
                suits.append(
                    _Suit(
                        showing[symbol], in_sight[symbol] + likely, fitting[symbol] + _FITTING * likely, most
                    )
                )
        return suits

    def _scores(self, suits: Sequence[_Suit]) -> list[tuple[float, float]]:
        """For each suit, the points of a Score action and the number of them, the best paid first."""
        rules = self.game.rules
        pair = rules.numbers.discards
        scores = []
        for showing, held, to_lay, most in suits:
            # Points are pairs times cards showing, and so the most where the two are even.
            lays = min(max((held - showing) / 2, held - most * pair, 0), to_lay)
            scores.append((rules.points_for_symbols(showing + lays), min((held - lays) / pair, most)))
        return sorted(scores, reverse=True)

    def _turns(self, seat: int, pace: float) -> float:
        """Those that it has yet to begin, if it draws no card and the others so many a turn."""
        game = self.game
        waits = self.order.index(seat)
        others = len(self.seats) - 1
        later = max((draws_to_spare(game) + 1) / pace + (others - waits if waits else 0), 0) / others
        if (allowed := turns_allowed(game, seat)) is not None:
            later = min(later, allowed)
        return later + (not waits and game.state.turn == "open")

    def _actions(self, seat: int, pace: float) -> float:
        state = self.game.state
        under_way = state.actions_left if seat == state.active and state.turn != "open" else 0
        free_turns = max(self._turns(seat, pace) - state.players[seat].historians, 0)
        return under_way + free_turns * self.game.rules.numbers.actions

    def _tempo(self, seat: int) -> float:
        if waits := self.order.index(seat):
            return self.game.rules.numbers.actions * (1 - waits / len(self.seats))
        return self.game.state.actions_left

    def _after_all_batches(self) -> AntiquityGame:
        game = self.game.clone()
        for seat in self.order:
            for monument, cards in self.held[seat].items():
                if len(cards) in batch_sizes(game, seat, monument):
                    lay(game, seat, monument, tuple(reversed(cards)))
        return game

    def _after_all_histories(self, before: AntiquityGame) -> AntiquityGame:
        game = before.clone()
        for _ in range(game.rules.historians):
            for seat in self.order:
                if game.state.players[seat].historians:
                    write_history(game, seat)
        return game

    def _glory(self, game: AntiquityGame) -> list[_Glory]:
        awards = [0] * len(self.seats)
        fame = [0] * len(self.seats)
        for ranked in ranked_histories(game):
            awards[ranked.history.seat] += ranked.points
        for monument in game.state.fame:
            for share in shares(game, monument):
                fame[share.seat] += share.points
        pages = [earned(game, seat) - earned(self.game, seat) for seat in self.seats]
        return list(map(_Glory, pages, awards, fame))

    def _symbols(self, cards: Sequence[CardId]) -> Counter[Symbol]:
        faces = self.game.rules.cards
        return Counter([faces[card].symbol for card in cards])

    def _by_monument(self, hand: Sequence[CardId]) -> dict[MonumentId, list[CardId]]:
        held = defaultdict(list)
        for card in hand:
            held[self.game.rules.cards[card].monument].append(card)
        return held


def _best(scores: Sequence[tuple[float, float]], actions: float = float("inf")) -> float:
    """The points that so many Score actions bring."""
    total = 0.0
    for points, pairs in scores:
        taken = max(min(pairs, actions), 0)
        total += points * taken
        actions -= taken
    return total

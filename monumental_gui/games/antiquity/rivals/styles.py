"""What sets the planning rivals apart. `tuning` searches for better values."""

from msgspec import Struct
from msgspec.structs import replace


class Style(Struct, frozen=True, kw_only=True):
    # The budget: allotments of the hand weighed for one plan, and unseen cards tried for a blind draw.
    positions: int
    blind_samples: int
    # Whether it looks for a way to end the game while it leads.
    finishes: bool
    # What an action is worth in points while there are plenty of cards to draw.
    action_price: float
    # The cards that it expects to draw and use, as a multiple of an even share of the deck.
    future_cards: float
    # The cards that it expects each opponent to draw in a turn.
    opponent_draws: float
    # Actions kept in hand: it stops drawing when no more than these are to spare.
    reserve: float
    # How much of the fame that unwritten histories would bring it counts on.
    fame_trust: float
    # The chance that a card which a historian will take is gone before it has scored.
    page_risk: float
    # What a card is worth for bringing it nearer to a monument that it cannot build yet.
    promise: float
    # With time to spare, it still lays down a batch whose cards and fame add up to this.
    early_batch: float
    fame_haste: float
    # With time to spare, it still scores a pair for this many points.
    early_score: float
    # What it costs an opponent to lose a card at the start of the game.
    page_damage: float
    # The edge that a history must bring: this, and more for each turn that it could wait.
    history_bar: float
    history_patience: float
    # What it fears from each monument that lengthens the opponents' histories, and so helps them to awards.
    exposure: float = 0.0


STYLES = {
    # Untuned, and impatient: it lays and scores cards long before it has to.
    "normal": Style(
        positions=60,
        blind_samples=2,
        finishes=False,
        action_price=3.0,
        future_cards=0.6,
        opponent_draws=2.7,
        reserve=2.0,
        fame_trust=0.7,
        page_risk=0.6,
        promise=0.5,
        early_batch=2.0,
        fame_haste=0.5,
        early_score=8.0,
        page_damage=3.0,
        history_bar=0.0,
        history_patience=1.5,
    ),
    # Rounded from `tuning`. Self-play drifts to expecting slow opponents, so `opponent_draws` is held higher.
    "hard": Style(
        positions=600,
        blind_samples=8,
        finishes=True,
        action_price=4.8,
        future_cards=1.2,
        opponent_draws=1.7,
        reserve=5.5,
        fame_trust=0.35,
        page_risk=0.7,
        promise=0.6,
        early_batch=7.0,
        fame_haste=0.1,
        early_score=16.0,
        page_damage=2.4,
        history_bar=6.0,
        history_patience=2.3,
    ),
}

# A card laid in a duel scores only once, so actions are cheap, and fame counts for more.
DUEL_STYLES = {
    # Untuned, and impatient: it lays, scores and writes sooner than it has to.
    "normal": replace(
        STYLES["normal"],
        action_price=0.6,
        opponent_draws=3.0,
        promise=0.1,
        early_score=6.0,
        page_damage=1.0,
        history_bar=-4.0,
        history_patience=1.0,
    ),
    # From `duel_tuning`. Self-play drifts to writing early, so `history_bar` is held higher.
    "hard": replace(
        STYLES["hard"],
        action_price=0.4,
        future_cards=0.1,
        opponent_draws=3.3,
        reserve=1.5,
        fame_trust=1.2,
        page_risk=0.1,
        promise=0.1,
        fame_haste=1.0,
        early_score=8.0,
        page_damage=1.2,
        history_bar=-1.0,
        history_patience=2.8,
        exposure=2.5,
    ),
}

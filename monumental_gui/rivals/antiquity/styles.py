"""What sets the planning rivals apart. `tuning` searches for better values."""

from msgspec import Struct


class Style(Struct, frozen=True, kw_only=True):
    # The budget: allotments of the hand weighed for one plan, and unseen cards tried for a blind draw.
    positions: int
    blind_samples: int
    # Whether it looks for a way to end the game while it leads.
    finishes: bool
    # What an action is worth in points while there are plenty of cards to draw.
    action_price: float = 3.0
    # How much of its share of the deck it expects to draw and use.
    future_cards: float = 0.6
    # The cards that it expects each opponent to draw in a turn.
    opponent_draws: float = 2.7
    # Actions kept in hand: it stops drawing when no more than these are to spare.
    reserve: float = 2.0
    # How much of the fame that unwritten histories would bring it counts on.
    fame_trust: float = 0.7
    # The chance that a card which a historian will take is gone before it has scored.
    page_risk: float = 0.6
    # What a card is worth for bringing it nearer to a monument that it cannot build yet.
    promise: float = 0.5
    # With time to spare, it still lays down a batch whose cards and fame add up to this.
    early_batch: float = 6.0
    fame_haste: float = 0.5
    # With time to spare, it still scores a pair for this many points.
    early_score: float = 14.0
    # What it costs an opponent to lose a card at the start of the game.
    page_damage: float = 3.0
    # The edge that a history must bring: this, and more for each turn that it could wait.
    history_bar: float = 0.0
    history_patience: float = 1.5


STYLES = {
    "normal": Style(positions=60, blind_samples=2, finishes=False, early_batch=2.0, early_score=8.0),
    "hard": Style(positions=600, blind_samples=8, finishes=True),
}

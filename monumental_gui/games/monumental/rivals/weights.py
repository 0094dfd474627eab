"""What a rival prizes. `tuning` finds better weights."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    """Rounded from `tuning`. In points, unless they are shares or multiples of something."""

    # One resource in a later turn.
    production: float = 0.38
    science: float = 0.42
    military: float = 0.41
    gold: float = 0.65
    culture: float = 0.5
    # How much dearer resources are for each turn left in which to invest them.
    growth: float = 0.08
    # How much a basic resource's worth falls for each one that the deck yields in a turn.
    glut: float = 0.16
    # What it expects of the resources still to be spent this turn, as a multiple of their later worth.
    unspent: float = 1.35
    # Multiples of their estimated worth: cards' effects, Market tokens kept for later, later turns' income.
    effects: float = 1.25
    wares: float = 0.9
    income: float = 1.55
    # The chance that a card on top of the deck, or one left idle in the city, serves next turn.
    fresh: float = 0.48
    idle: float = 0.05
    # The share of its profit that a Wonder under construction has earned.
    site: float = 0.55
    # Added to the points of one of each while the game is young. Early land is hard to keep.
    province: float = -1.35
    knowledge: float = 0.65
    wonder: float = 0.28
    policy: float = 0.12
    outpost: float = 0.7
    # How far a lead may swing, for the square root of the turns left.
    swing: float = 1.6
    # The share of a Market token's worth for an Explorer one tile from it.
    pull: float = 0.38
    # The share of an unseen card's worth that it expects of drawing it.
    luck: float = 0.75
    # The chance that an opponent takes a Province that it easily could.
    caution: float = 0.28
    # The same after its own last turn.
    last_caution: float = 0.7
    # How much the opponents' points count against its own.
    spite: float = 0.6

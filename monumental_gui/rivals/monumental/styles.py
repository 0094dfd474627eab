"""What sets the levels apart: how far they search, and what they prize. `tuning` finds better weights."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    """In points, unless they are shares of something."""

    # One resource in a later turn.
    production: float = 0.42
    science: float = 0.53
    military: float = 0.31
    gold: float = 0.68
    culture: float = 0.41
    # How much dearer resources are for each turn left in which to invest them.
    growth: float = 0.085
    # How much a basic resource's worth falls for each one that the deck yields in a turn.
    glut: float = 0.12
    # The share of their worth that it expects of the resources still to be spent this turn.
    unspent: float = 1.28
    # The share of their worth for cards' effects, and for Market tokens kept for later.
    effects: float = 1.45
    wares: float = 0.87
    # The share of the later turns' income that it counts on.
    income: float = 1.2
    # The chance that a card on top of the deck, or one left idle in the city, serves next turn.
    fresh: float = 0.48
    idle: float = 0.03
    # The share of its profit that a Wonder under construction has earned.
    site: float = 0.65
    # Added to the points of one of each while the game is young.
    province: float = -0.9
    knowledge: float = 0.5
    wonder: float = 0.3
    policy: float = 0.05
    outpost: float = 0.4
    # How far a lead may swing, for the square root of the turns left.
    swing: float = 1.85
    # The share of a Market token's worth for an Explorer one tile from it.
    pull: float = 0.47
    # The share of an unseen card's worth that it expects of drawing it.
    luck: float = 0.42
    # The chance that an opponent takes a Province that it easily could.
    caution: float = 0.35
    # How much the opponents' points count against its own.
    spite: float = 0.7


class Style(Weights, frozen=True, kw_only=True):
    # The budget for one move. The moves at hand are always weighed, whatever it is.
    positions: int
    # The lines followed at each depth, and the Explorer's goals tried in each.
    width: int
    goals: int
    # The points that a move may seem to lose and still be followed up.
    slack: float
    # Whether it moves units to where they are needed.
    marches: bool
    # The imagined worlds in which it tries each answer to a question outside its own actions.
    worlds: int


STYLES = {
    "easy": Style(
        positions=0,
        width=1,
        goals=1,
        slack=0.0,
        marches=False,
        worlds=1,
        income=0.3,
        caution=0.0,
        spite=0.0,
        unspent=0.5,
    ),
    "normal": Style(positions=80, width=2, goals=1, slack=0.2, marches=False, worlds=1),
    "hard": Style(positions=1200, width=12, goals=2, slack=1.0, marches=True, worlds=3),
}

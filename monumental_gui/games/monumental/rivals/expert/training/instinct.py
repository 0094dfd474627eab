"""The weights that a new feature starts from, and the sign that each must keep."""

from monumental_gui.games.monumental.rivals.expert.experience import STAGES

# What an income is worth in each turn that it has yet to flow.
_INCOMES = {
    "production income": 0.3,
    "science income": 0.3,
    "military income": 0.3,
    "root of production income": 0.6,
    "root of science income": 0.6,
    "root of military income": 0.6,
    "production_token income": 0.5,
    "gold income": 0.7,
    "culture income": 0.8,
    "effects income": 1.0,
}
# A card that is bought now hardly serves in the next turn.
_DELAY = 0.8

# At the first stage and at the last.
_RANGES = {
    "own Provinces": (1.0, 0.4),
    "own Knowledge": (1.0, 1.0),
    "own Wonders": (1.0, 1.0),
    "own Policies": (1.0, 0.5),
    **{
        f"{reach} dominance in {category}": weights
        for category in ("Provinces", "Knowledge", "Wonders", "Policies")
        for reach, weights in (("near", (0.7, 0.0)), ("far", (0.3, 0.8)))
    },
    "modules' points": (1.0, 1.0),
    "modules' powers": (1.0, 1.0),
    "modules' prospects": (1.0, 1.0),
    "Gold": (0.4, 0.6),
    "first Gold": (0.2, 0.3),
    "Production tokens": (0.4, 0.65),
    "Culture earned": (0.1, 0.5),
    "wares": (1.0, 1.4),
    "pull": (1.0, 1.0),
    "cards on the deck": (0.6, 0.6),
    "cards in the city": (0.4, 0.2),
    "cards to draw": (0.5, 0.3),
    "site": (1.2, 1.5),
    "site's second stage": (-0.3, -0.4),
    "site's bonus": (0.6, 0.7),
    "site's card": (0.0, 1.0),
    "Policy bonuses": (0.3, 0.3),
    "Policy in force": (0.8, 1.5),
    "last Policy in force": (0.5, 5.0),
    "small raid": (-0.2, -0.1),
    "great raid": (-0.2, -0.1),
    "lucky raid": (-0.15, -0.1),
    "border's weakness": (-0.1, -0.1),
    "spare units": (0.3, 0.3),
}


def instinct(feature: str) -> list[float]:
    """By stage. What is good for a seat is as bad in an opponent's hands."""
    if feature.startswith("their "):
        name = feature.removeprefix("their ")
        return [-weight for weight in instinct(f"own {name}" if f"own {name}" in _RANGES else name)]
    if feature in _INCOMES:
        return [_INCOMES[feature] * max(turns - _DELAY, 0) for turns in STAGES]
    late, early = _RANGES.get(feature, (0.0, 0.0))
    return [late + (early - late) * (turns - STAGES[0]) / (STAGES[-1] - STAGES[0]) for turns in STAGES]

"""What each seat can expect to score, and its chance of winning: a linear model that `fitting` makes."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp

import msgspec

from monumental_gui.engine import ONLOOKER
from monumental_gui.games.antiquity import AntiquityGame, is_last_turn
from monumental_gui.games.antiquity.rivals.traits import Traits, earned, traits

MODELS_FILE = files("monumental_assets") / "chances" / "antiquity.toml"
# A model has a number for each of these shares of the cards left in the deck, and blends them in between.
STAGES = (0.0, 0.12, 0.4, 0.9)


class Model(msgspec.Struct, frozen=True):
    seats: int
    duel: bool
    # By stage: the lead in points that makes a seat's odds against another e times as good.
    spreads: tuple[float, ...]
    # By trait, and then by stage: its worth in points.
    weights: dict[str, tuple[float, ...]]


class Models(msgspec.Struct, frozen=True):
    models: tuple[Model, ...]


def chances(game: AntiquityGame, gains: Mapping[int, float] | None = None) -> tuple[float, ...]:
    """From what everybody can see. `gains` are points added to seats' prospects."""
    gains = gains or {}
    expected = prospects(game, ONLOOKER)
    return chances_of(game, [points + gains.get(seat, 0.0) for seat, points in enumerate(expected)])


def chances_of(game: AntiquityGame, points: Sequence[float]) -> tuple[float, ...]:
    """Of seats with those prospects."""
    spread = _blended(_model(game).spreads, stage_blend(game))
    odds = [exp((expected - max(points)) / spread) for expected in points]
    return tuple(one / sum(odds) for one in odds)


def prospects(game: AntiquityGame, viewer: int) -> list[float]:
    """The final scores that `viewer` can expect, but for a number of points that is the same for all."""
    if is_last_turn(game):
        return [score.total for score in game.scores()]
    blend = stage_blend(game)
    weights = [_blended(_model(game).weights[name], blend) for name in Traits._fields]
    return [
        earned(game, seat) + _blended(weights, of_seat) for seat, of_seat in enumerate(traits(game, viewer))
    ]


def stage_blend(game: AntiquityGame) -> list[float]:
    """How much each of the `STAGES` counts. They add up to 1."""
    deck = min(len(game.state.deck) / len(game.rules.cards), STAGES[-1])
    above = min(bisect_right(STAGES, deck), len(STAGES) - 1)
    blend = [0.0] * len(STAGES)
    blend[above] = (deck - STAGES[above - 1]) / (STAGES[above] - STAGES[above - 1])
    blend[above - 1] = 1 - blend[above]
    return blend


def _blended(numbers: Sequence[float], amounts: Sequence[float]) -> float:
    return sum(number * amount for number, amount in zip(numbers, amounts, strict=True))


def _model(game: AntiquityGame) -> Model:
    return _models()[len(game.state.players), game.rules.is_duel]


@cache
def _models() -> dict[tuple[int, bool], Model]:
    stored = msgspec.toml.decode(MODELS_FILE.read_bytes(), type=Models)
    return {(model.seats, model.duel): model for model in stored.models}

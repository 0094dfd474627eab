"""Fits and tries the models of `chances`: `python -m monumental_gui.games.antiquity.rivals.fitting`.

The weights predict final scores, which tell more than wins do, by least-squares temporal differences.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from monumental_gui.engine import ONLOOKER
from monumental_gui.games.antiquity.model.cards import SEATS
from monumental_gui.games.antiquity.rivals.chances import MODELS_FILE, STAGES, Model
from monumental_gui.games.antiquity.rivals.sparring import Bout, bout
from monumental_gui.games.antiquity.rivals.traits import Traits

Array = NDArray[np.float64]

# How much of a turn's surprise is also laid to the turn before it.
_TRACE = 0.8
# The pull on a trait's weights: towards zero, and towards those of the neighbouring stages.
_RIDGE = 0.0005
_SMOOTHING = 0.003
_LESSER_LEVELS = ("easy", "normal")
_FIRST_TRIAL_SEED = 1_000_000
# By seats: it plays so many times fewer games, as each has more scores to learn from.
_FEWER = {2: 1, 3: 3, 4: 5}
_HEADER = "# Written by `python -m monumental_gui.games.antiquity.rivals.fitting`. See docs/review.md."


def fitted(seats: int, is_duel: bool, bouts: Sequence[Bout]) -> Model:
    weights = _weights(bouts).round(3)
    spreads = _spreads([one for one in bouts if one.field == "equals"], weights).round(2)
    by_trait = zip(Traits._fields, weights.reshape(-1, len(STAGES)).tolist(), strict=True)
    return Model(seats, is_duel, tuple(spreads.tolist()), {name: tuple(row) for name, row in by_trait})


def report(model: Model, bouts: Sequence[Bout]) -> str:
    """How well it foretells those games, over every seat as every turn begins."""
    weights = np.array([model.weights[name] for name in Traits._fields]).ravel()
    prospects, blends, wins = _foretold(bouts, weights)
    chances = _chances(prospects, blends @ model.spreads)
    likely = wins[abs(chances - 0.7) <= 0.05]
    return (
        f"{len(bouts)} games, Brier score {((chances - wins) ** 2).mean():.3f}; "
        f"of {likely.size} chances of 65-75%, {likely.sum() / max(likely.size, 1):.0%} came true"
    )


def _weights(bouts: Iterable[Bout]) -> Array:
    size = (len(Traits._fields) + len(_LESSER_LEVELS)) * len(STAGES)
    matrix, vector, squares = np.zeros((size, size)), np.zeros(size), np.zeros(size)
    for one in bouts:
        inputs = np.concatenate([_inputs(one), _weak_turns_to_come(one)], axis=2)
        falls = -np.diff(inputs, axis=0, append=0).reshape(-1, size)
        gains = np.diff(_centred([*(turn.earned for turn in one.turns), one.totals]), axis=0)
        turns = np.arange(len(inputs))
        traces = np.tensordot(np.tril(_TRACE ** abs(turns[:, None] - turns)), inputs, 1).reshape(-1, size)
        matrix += traces.T @ falls
        vector += traces.T @ gains.ravel()
        squares += (inputs**2).sum(axis=(0, 1))
    steps = np.diff(np.eye(len(STAGES)), axis=0)
    scales = squares.reshape(-1, len(STAGES)).mean(axis=1) + 1
    pull = np.kron(np.diag(scales), _RIDGE * np.eye(len(STAGES)) + _SMOOTHING * steps.T @ steps)
    solution = np.linalg.solve(matrix + pull, vector).astype(np.float64)
    return solution[: len(Traits._fields) * len(STAGES)]


def _spreads(bouts: Sequence[Bout], weights: Array) -> Array:
    """Each stage's usual error, times the factor that foretells the winners best."""
    prospects, blends, wins = _foretold(bouts, weights)
    totals = _centred([one.totals for one in bouts for _ in one.turns])
    errors: Array = np.sqrt(((prospects - totals) ** 2).mean(axis=1) @ blends / blends.sum(axis=0))

    def surprise(factor: float) -> float:
        return float(-(wins * np.log(_chances(prospects, blends @ errors * factor))).sum())

    best: float = min(np.linspace(0.4, 2, 33).tolist(), key=surprise)
    return errors * best


def _foretold(bouts: Sequence[Bout], weights: Array) -> tuple[Array, Array, Array]:
    """For every turn of those games: the seats' prospects, the stages' blend, and who went on to win."""
    prospects = [_inputs(one) @ weights + _centred([turn.earned for turn in one.turns]) for one in bouts]
    blends = [turn.blend for one in bouts for turn in one.turns]
    wins = [
        [(seat in one.winners) / len(one.winners) for seat in range(len(one.totals))]
        for one in bouts
        for _ in one.turns
    ]
    return np.concatenate(prospects), np.array(blends), np.array(wins)


def _chances(prospects: Array, spreads: Array) -> Array:
    odds = np.exp(prospects / spreads[:, None])
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _inputs(one: Bout) -> Array:
    return _by_stage(one, [turn.traits for turn in one.turns])


def _weak_turns_to_come(one: Bout) -> Array:
    """Fitted beside the traits and then dropped, or a weak rival's position is blamed for its play."""
    seats = range(len(one.totals))
    played = [
        [[(turn.seat, turn.level) == (seat, level) for level in _LESSER_LEVELS] for seat in seats]
        for turn in one.turns
    ]
    return _by_stage(one, played)[::-1].cumsum(axis=0)[::-1]


def _by_stage(one: Bout, numbers: object) -> Array:
    """By turn and seat, each of the numbers shared out among the stages."""
    shared: Array = np.einsum("tsn,tg->tsng", _centred(numbers), [turn.blend for turn in one.turns])
    return shared.reshape(len(one.turns), len(one.totals), -1)


def _centred(by_turn_and_seat: object) -> Array:
    """Only the differences between seats decide a game."""
    numbers = np.array(by_turn_and_seat, dtype=float)
    return np.asarray(numbers - numbers.mean(axis=1, keepdims=True))


def _training_bout(seats: int, is_duel: bool, seed: int) -> Bout:
    """The chart is an onlooker's, and a verdict a seat's, so one model must serve both."""
    viewer = seed // 2 % seats if seed % 2 else ONLOOKER
    return bout(seats, is_duel, seed, "motley" if seed % 3 else "equals", viewer)


def _trial_bout(seats: int, is_duel: bool, seed: int) -> Bout:
    return bout(seats, is_duel, _FIRST_TRIAL_SEED + seed, "uneven" if seed % 2 else "equals", ONLOOKER)


def _seeds(games: int, seats: int, label: str) -> Iterable[int]:
    seeds = range(games // _FEWER[seats])
    return track(seeds, label, console=Console(stderr=True), transient=True)


def _as_toml(model: Model) -> str:
    lines = [
        "[[models]]",
        f"seats = {model.seats}",
        f"duel = {str(model.duel).lower()}",
        f"spreads = {list(model.spreads)}",
        *(f"weights.{name} = {list(weights)}" for name, weights in model.weights.items()),
    ]
    return "\n".join(lines)


@click.command(context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(min=10), default=600, help="To learn from, for two seats.")
@click.option("--trials", type=click.IntRange(min=10), default=240, help="Unseen games, likewise.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=str(MODELS_FILE))
def main(games: int, trials: int, out: Path) -> None:
    """Fits the card game's chances of winning, and tries them. Three and four seats get fewer games."""
    models = []
    for seats, is_duel in product(SEATS, (False, True)):
        label = f"{seats} seats, the duel" if is_duel else f"{seats} seats"
        training = [_training_bout(seats, is_duel, seed) for seed in _seeds(games, seats, label)]
        models.append(fitted(seats, is_duel, training))
        unseen = [_trial_bout(seats, is_duel, seed) for seed in _seeds(trials, seats, label)]
        click.echo(f"{label}: {report(models[-1], unseen)}")
    out.write_text("\n\n".join([_HEADER, *map(_as_toml, models)]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

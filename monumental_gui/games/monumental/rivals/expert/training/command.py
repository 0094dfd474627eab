"""The course of a training: generations of self-play, then games of all kinds of seat for the chances."""

from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from monumental_gui.games.monumental.rivals.expert.experience import (
    FILE,
    STAGES,
    Experience,
    Learnt,
    built_in,
)
from monumental_gui.games.monumental.rivals.expert.training.batches import Batch
from monumental_gui.games.monumental.rivals.expert.training.calibrating import Forecasts
from monumental_gui.games.monumental.rivals.expert.training.fitting import Career, fit
from monumental_gui.games.monumental.rivals.expert.training.learner import LEARNER
from monumental_gui.games.monumental.rivals.expert.training.playing import Reading, draw_setup

# Far from the seeds on which strength is measured.
_FIRST_SEED = 1_000_000
_SEEDS_A_BATCH = 1_000_000
# What a game counts for after each further generation.
_FADING = 0.85
_PATIENCE = 0.5
# Chances must be true to the results, so they lean on those more.
_PATIENCE_FOR_CHANCES = 0.8
# Each is drawn as often as it is listed. Against itself alone, the learner forgets how others play.
_SPARRING = (*[LEARNER] * 4, "normal")
# The strong ones take long, so there are few.
_ALL_KINDS = ("random", *["easy"] * 4, *["normal"] * 12, *["hard"] * 2, "expert")


@click.command(context_settings={"show_default": True})
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--generations", type=click.IntRange(min=1), default=2, help="Each learns from those before.")
@click.option("--games", type=click.IntRange(1, _SEEDS_A_BATCH), default=600, help="In each generation.")
@click.option("--jobs", type=click.IntRange(min=1), default=2, help="Processes to play in.")
def train(folder: Path, generations: int, games: int, jobs: int) -> None:
    """Trains the expert and the review's chances, and writes experience.toml into FOLDER.

    FOLDER keeps every game as it ends. Stop with Ctrl+C at any time; the same command goes on from there.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        learnt = _learn(folder, generations, games, jobs)
        (folder / FILE).write_text(as_toml(learnt), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{error.filename or folder}: {error.strerror}") from None
    click.echo(f"Wrote {folder / FILE}. Copy it to assets/rivals/ to play with it.")


def _learn(folder: Path, generations: int, games: int, jobs: int) -> Learnt:
    def played(
        name: str, number: int, kinds: Sequence[str], count: int, experience: Experience | None
    ) -> list[Reading]:
        batch = Batch(folder / f"{name}.jsonl", jobs)
        first = _FIRST_SEED + number * _SEEDS_A_BATCH
        batch.fill([draw_setup(seed, kinds) for seed in range(first, first + count)], experience)
        return batch.readings()

    expert = known = built_in().expert
    readings: list[Reading] = []
    careers: list[Career] = []
    for generation in range(generations):
        latest = played(f"generation-{generation}", generation + 1, _SPARRING, games, expert)
        readings += latest
        careers = [career._replace(weight=_FADING * career.weight) for career in careers]
        careers += [career for reading in latest for career in reading.turn_ends]
        expert = fit(careers, known, _PATIENCE)
    readings += played("all-kinds", 0, _ALL_KINDS, games // 3, None)
    careers = [career for reading in readings for career in reading.turn_starts]
    chances = fit(careers, expert, _PATIENCE_FOR_CHANCES)
    return Learnt(expert, chances, Forecasts.of(readings, chances).best_doubt())


def as_toml(learnt: Learnt) -> str:
    """A line to a feature, so that two trainings can be compared. A TOML writer would take eight."""
    lines = [
        "# Written by the expert's training: docs/rivals.md tells how.",
        f"# A row of weights is for {', '.join(map(str, STAGES))} turns left.",
        "",
        f"doubt = {list(learnt.doubt)}",
    ]
    for name, experience in (("expert", learnt.expert), ("chances", learnt.chances)):
        lines += ["", f"[{name}.weights]"]
        for feature, weights in experience.weights.items():
            lines.append(f"{msgspec.json.encode(feature).decode()} = {list(weights)}")
    return "\n".join(lines) + "\n"

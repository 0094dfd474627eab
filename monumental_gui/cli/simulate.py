"""`monumental simulate`: its options and its output."""

from contextlib import ExitStack, closing
from pathlib import Path

import click

from monumental_gui.cli.challenges import named
from monumental_gui.cli.overwriting import refuse_to_overwrite


def split_words(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """A repeated option adds to its list, where click would keep the last alone."""
    return [word.strip() for words in given if words for word in words.split(",")]


def _is_given(ctx: click.Context, name: str) -> bool:
    return ctx.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT


def _require_left_as_it_is(ctx: click.Context, game: str) -> None:
    """A challenge has its own set-up."""
    for option in ctx.command.params:
        if option.name in ("civs", "map", "modules", "swap", "forbid", "packs") and _is_given(
            ctx, option.name
        ):
            raise click.UsageError(f"A challenge has its own set-up, so it takes no {option.opts[0]}.")
    if _is_given(ctx, "game") and ctx.params["game"] != game:
        raise click.UsageError(f"This challenge is for --game {game}.")


def _only_kind(ctx: click.Context, seats: list[str], game: str) -> str:
    from monumental_gui import catalog

    if not _is_given(ctx, "seats"):
        return catalog.RANDOM.id
    kinds = [kind.id for kind in (catalog.RANDOM, *catalog.rivals_of(game))]
    if len(seats) == 1 and seats[0].lower() == catalog.EXPERT.id and catalog.EXPERT.id not in kinds:
        raise click.UsageError(f"{catalog.game_type(game).title} has no expert. Use --seats {kinds[-1]}.")
    if len(seats) != 1 or seats[0].lower() not in kinds:
        raise click.UsageError(f"With --challenge, --seats is the player's kind alone: {', '.join(kinds)}.")
    return seats[0].lower()


@click.command(context_settings={"show_default": True})
@click.option("--game", metavar="ID", default="monumental", help="monumental or antiquity.")
@click.option(
    "--seats",
    metavar="A,B,...",
    default=["random,random"],
    multiple=True,
    callback=split_words,
    help="Each random, easy, normal, hard, automa or automa:LEVEL. Automas are moved to the end.",
)
@click.option(
    "--civs",
    metavar="A,B,...",
    multiple=True,
    callback=split_words,
    help="One for each seat; else drawn from the seed.",
)
@click.option("--map", metavar="ID", help="Else drawn from the seed.")
@click.option(
    "--modules",
    metavar="A,B,...",
    multiple=True,
    callback=split_words,
    help="Such as heroes,monsters:2,renaissance.",
)
@click.option(
    "--challenge",
    metavar="ID",
    help="A challenge's id or file, or daily:2027-01-31. --seats then names the one kind that plays it.",
)
@click.option("--redeal", is_flag=True, help="Deal what a challenge does not stage from each game's seed.")
@click.option("--games", metavar="N", type=click.IntRange(min=1), default=1, help="How many seeds to play.")
@click.option("--seed", metavar="S", type=int, help="Game i has seed S + i.  [default: any]")
@click.option("--jobs", metavar="J", type=click.IntRange(min=1), default=1, help="Processes to play in.")
@click.option("--swap", is_flag=True, help="Play each seed once for each rotation of the seat kinds.")
@click.option(
    "--forbid",
    metavar="WHAT:SEAT",
    multiple=True,
    callback=split_words,
    help="Never offer that seat attacks, heroes or monsters; may be repeated.",
)
@click.option("--check", is_flag=True, help="Check invariants and saving after every decision.")
@click.option("--pack", "packs", metavar="FILE", multiple=True, help="Apply a pack; may be repeated.")
@click.option(
    "--save", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), help="Write a save per game."
)
@click.option("--events", type=click.Path(dir_okay=False, path_type=Path), help="Write the event stream.")
@click.option("--cards", is_flag=True, help="Add a table of how often each card is taken, and then wins.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON per game, not the summary.")
@click.pass_context
def simulate(
    ctx: click.Context,
    game: str,
    seats: list[str],
    civs: list[str],
    map: str | None,
    modules: list[str],
    challenge: str | None,
    redeal: bool,
    games: int,
    seed: int | None,
    jobs: int,
    swap: bool,
    forbid: list[str],
    check: bool,
    packs: tuple[str, ...],
    save: Path | None,
    events: Path | None,
    cards: bool,
    as_json: bool,
) -> None:
    """Plays whole games without a window."""
    from msgspec.structs import replace
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from monumental_gui import starting
    from monumental_gui.cli import statistics
    from monumental_gui.cli.batch import Batch
    from monumental_gui.cli.trial import Trial
    from monumental_gui.simulation.census import Census

    if events:
        refuse_to_overwrite(events, (*packs, challenge) if challenge else packs, "--events")
    deal = None
    if challenge is not None:
        scenario = named(challenge)
        _require_left_as_it_is(ctx, scenario.setup.game)
        setup = scenario.seated(_only_kind(ctx, seats, scenario.setup.game))
        deal = None if redeal else setup.seed
        setup = setup if seed is None else replace(setup, seed=seed)
        content, warnings = scenario.content, list(scenario.warnings)
        if games > 1 and not redeal and all(seat.kind != "random" for seat in setup.seats):
            warnings.append("A rival plays one deal the same way every time. --redeal varies the deal.")
    elif redeal:
        raise click.UsageError("--redeal needs --challenge: other games are always dealt anew.")
    else:
        setup = starting.parse_setup(
            seats, seed, game=game, modules=modules, civs=civs, map=map, forbid=forbid
        )
        content, _, warnings = (
            starting.with_packs(game, packs) if packs else (starting.content_of(game), [], [])
        )
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    trial = Trial(content, check=check, save=save, events=events is not None, deal=deal)
    batch = Batch(trial, setup, games, swap)
    if save:
        save.mkdir(parents=True, exist_ok=True)

    census = Census()
    errors = Console(stderr=True)
    # A bar among the lines of JSON would garble both.
    quiet = not errors.is_terminal or (as_json and Console().is_terminal)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    progress = Progress(*columns, console=errors, transient=True, redirect_stdout=False)
    with ExitStack() as stack:
        stream = stack.enter_context(events.open("wb")) if events else None
        if not quiet:
            stack.enter_context(progress)
        task = progress.add_task("Playing", total=batch.size)
        for outcome in stack.enter_context(closing(batch.outcomes(jobs))):
            if stream:
                stream.write(outcome.events)
            if as_json:
                click.echo(outcome.json())
            census.add(outcome)
            progress.advance(task)

    console = Console(stderr=as_json, markup=False, highlight=False, emoji=False)
    if not as_json:
        console.print(statistics.overview(census))
    if cards:
        console.print(statistics.cards(census))

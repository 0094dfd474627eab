"""`monumental bench`. A subject is a file here, named in `SUBJECTS`, with a function

    def measure(seconds: float) -> Iterator[Figure]

that spends about so long on each thing that it times.
"""

from importlib import import_module

import click

SUBJECTS = ("engine", "jobs", "saves", "window", "workshop")


@click.command(context_settings={"show_default": True})
@click.option("--only", type=click.Choice(SUBJECTS), multiple=True, help="A subject; may be repeated.")
@click.option(
    "--seconds",
    metavar="S",
    type=click.FloatRange(0, 600, min_open=True),
    default=5.0,
    help="About how long to time each thing.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
def bench(only: tuple[str, ...], seconds: float, as_json: bool) -> None:
    """Measures the program's speed, and shows each figure beside its target."""
    from rich.console import Console

    from monumental_gui.cli.bench import report

    figures = {}
    for subject in dict.fromkeys(only or SUBJECTS):
        # No spinner: its thread would be measured too.
        click.echo(f"Measuring: {subject}", err=True)
        figures[subject] = list(import_module(f"{__name__}.{subject}").measure(seconds))
    if as_json:
        click.echo(report.as_json(figures))
    else:
        Console(markup=False, highlight=False, emoji=False).print(report.as_table(figures))

"""Keeps a command's output off the player's own files."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click

# Those of saves, packs and the records.
_STORED = (".monumental", ".toml", ".monupack", ".sqlite")


def refuse_to_overwrite(out: Path, inputs: Iterable[str | Path], option: str) -> None:
    """A slip of the shell's completion is enough to name an input, or a file like it, as the output."""
    if any(_is_same(out, given) for given in inputs):
        raise click.BadParameter(f"It would overwrite {out}, which this command reads.", param_hint=option)
    if out.suffix.lower() in _STORED and out.is_file():
        raise click.BadParameter(
            f"It would overwrite {out}, a save, a pack or the records.", param_hint=option
        )


def _is_same(one: Path, other: str | Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False

"""Tries what was built as a player would, from outside. See docs/building.md."""

import click


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise click.ClickException(complaint)

"""A measured figure, and the two ways to print some."""

import json
import os
import platform
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.table import Table


class Figure(NamedTuple):
    # Its key in the JSON.
    name: str
    title: str
    # None if it could not be measured; `note` then says why.
    value: float | None
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""

    @property
    def met(self) -> bool | None:
        """None unless it has both a value and a target."""
        if self.value is None or (self.at_least is None and self.at_most is None):
            return None
        too_low = self.at_least is not None and self.value < self.at_least
        too_high = self.at_most is not None and self.value > self.at_most
        return not (too_low or too_high)


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"


def as_json(figures: Mapping[str, Sequence[Figure]]) -> str:
    subjects = {
        subject: {figure.name: figure._asdict() | {"met": figure.met} for figure in measured}
        for subject, measured in figures.items()
    }
    return json.dumps({"machine": machine(), "subjects": subjects}, indent=2)


def as_table(figures: Mapping[str, Sequence[Figure]]) -> Table:
    table = Table("Figure", "Measured", "Target", caption=machine())
    for measured in figures.values():
        for figure in measured:
            title = "\n".join(filter(None, (figure.title, figure.note)))
            table.add_row(title, _amount(figure.value, figure.unit), _target(figure))
        table.add_section()
    return table


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return "skipped"
    return (f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}").strip()


def _target(figure: Figure) -> str:
    bounds = (("at least", figure.at_least), ("at most", figure.at_most))
    target = ", ".join(
        f"{words} {_amount(bound, figure.unit)}" for words, bound in bounds if bound is not None
    )
    return f"{target}: MISSED" if figure.met is False else target

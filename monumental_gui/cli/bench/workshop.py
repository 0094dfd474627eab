"""How fast the Workshop opens a pack of as many cards as there may be, and shows an edit."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from monumental_gui.cli.bench.report import Figure
from monumental_gui.content.validation import MOST_RECORDS
from monumental_gui.ui.app.system import require_qt
from monumental_gui.ui.bench.process import in_new_process
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.files import save_pack
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import with_copy, with_new

# At the default of five seconds: three openings, and ten cards and ten strokes after each.
OPENINGS_A_SECOND = 0.6
CARDS_A_SECOND = 2

# By kind of lap: its title, and its target in milliseconds.
_LAPS = {
    "open": (f"Opening the Workshop with {MOST_RECORDS} cards", 1000),
    "edit": ("A letter, a number or an undo, to the finished picture", 50),
    "effect": ("Adding an effect", 50),
    "table": ("Turning to the table of cards for the first time", None),
    "cell": ("Entering a cell of the table", 50),
    "turn": ("Turning to the next card", None),
    "check": ("Checking the whole pack, after a pause", None),
    "painter": ("Opening the painter on a map of 16 by 16 tiles", None),
    "stroke": ("A press, a move or the release of a stroke on it", 50),
}


def measure(seconds: float) -> Iterator[Figure]:
    require_qt()
    from monumental_gui.ui.bench.workshop import use_workshop

    with TemporaryDirectory() as folder:
        pack = Path(folder, "box.toml")
        draft, vast_map = with_vast_map(fullest_draft())
        save_pack(draft, pack)
        cards = max(1, round(seconds * CARDS_A_SECOND))
        runs = [
            in_new_process(use_workshop, pack, cards, vast_map)
            for _ in range(max(1, round(seconds * OPENINGS_A_SECOND)))
        ]
    for name, (title, target) in _LAPS.items():
        wall, cpu = zip(*(lap for run in runs for lap in run[name]), strict=True)
        yield Figure(name, title, median(wall), "ms", at_most=target, note=f"Median of {len(wall):,}")
        yield Figure(f"{name}_cpu", "  Median CPU time", median(cpu), "ms")
        yield Figure(f"{name}_cpu_most", "  Most CPU time", max(cpu), "ms")


def fullest_draft() -> Draft:
    """Every card of ours is renamed, and copies of those of the eras fill the section."""
    draft = Draft.blank("monumental")
    ours = [key for key in draft.keys if key.section == "cards"]
    models = cycle([key for key in ours if draft.values(key)["era"]])
    for key in ours:
        draft = draft.changed(key, {"name": f"My {draft.values(key)['name']}"})
    for number in range(MOST_RECORDS - len(ours)):
        draft, _ = with_copy(draft, next(models), f"Card {number}")
    return draft


def with_vast_map(draft: Draft) -> tuple[Draft, Key]:
    """As large as a map may be, with five seats, Markets, and Water here and there."""
    kinds = cycle(["mb2", "fb1", "nt3", "sb3", "mb1", "~", "fb2", "vb1", "mt2", "nb1", "fb3"])
    rows = [[next(kinds) for _ in range(16)] for _ in range(16)]
    for seat, (row, column) in enumerate([(1, 1), (1, 14), (8, 8), (14, 1), (14, 14)], 1):
        rows[row][column] = f"C{seat}"
    rows[4][4] = rows[11][11] = "mt3+"
    draft, key = with_new(draft, "maps", "Vast")
    return draft.changed(key, {"seats": 5, "layout": "".join(f"{' '.join(row)}\n" for row in rows)}), key

"""Names fit to show: those that people type, and those of a set-up's parts."""

import unicodedata

from monumental_gui import catalog
from monumental_gui.engine import Setup
from monumental_gui.ui.kit import Text, tr

LONGEST_NAME = 28
# Embeddings and overrides would turn round the words that follow a name.
_DIRECTIONS = frozenset(("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"))


def tidy(name: str) -> str:
    """The name on one line and no longer than `LONGEST_NAME`. Empty if nothing of it would be seen."""
    kept = "".join(
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in name[: LONGEST_NAME * 20]
        if unicodedata.bidirectional(letter) not in _DIRECTIONS
    )
    kept = " ".join(kept.split())
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in kept):
        return ""
    return kept if len(kept) <= LONGEST_NAME else kept[: LONGEST_NAME - 1].rstrip() + "…"


def kind_title(game: str, kind: str, level: int) -> str:
    """What plays a seat: "Hard rival", or a kind with its level."""
    known = catalog.seat_kinds(game).get(kind)
    if known and level in known.our_levels:
        # Translators: a level that the published game does not have. It must fit a seat's tab.
        return tr("{kind} {level}, ours").format(kind=known.title, level=level)
    if known and len(known.levels) > 1:
        return tr("{kind}, level {level}").format(kind=known.title, level=level)
    return str(known.title) if known else kind


def short_title(game: str) -> str:
    """A game's title without its subtitle."""
    return str(catalog.LISTINGS[game].short_title)


def extras_in(setup: Setup) -> list[Text]:
    """The titles of its options, and of those modules that no seat stands for."""
    modules = catalog.modules_of(setup.game)
    options = (switch.title for switch in catalog.options_of(setup.game) if switch.id in setup.options)
    return [*(modules[id].title for id in setup.modules if not modules[id].seat_kind), *options]

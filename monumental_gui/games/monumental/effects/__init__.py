"""The words that cards are written in. A class `ChooseBasic` is `do = "choose_basic"` in TOML."""

from monumental_gui.games.monumental.effects import (
    abilities,
    branching,
    developing,
    drawing,
    gaining,
    mapping,
    placing,
    typed,
)

__all__ = ["abilities", "branching", "developing", "drawing", "gaining", "mapping", "placing", "typed"]

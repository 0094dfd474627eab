"""The table of Monuments: Wonders of Antiquity. Each part turns a `Situation` into rows, and draws them."""

from monumental_gui.ui.games.antiquity.window import WINDOW

__all__ = ["WINDOW"]

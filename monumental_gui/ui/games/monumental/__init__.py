"""Monumental's table. Each part turns a `Situation` into rows, and draws what its model then says."""

from monumental_gui.ui.games.monumental.window import WINDOW

__all__ = ["WINDOW"]

"""Heroes: hired from a row above the display, and deployed until something makes them return."""

from monumental_gui.games.monumental.modules.heroes.manifest import HEROES

__all__ = ["HEROES"]

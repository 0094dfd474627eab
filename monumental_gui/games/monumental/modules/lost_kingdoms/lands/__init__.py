"""The words of the module's Development cards, which care about terrain and exploring."""

from monumental_gui.games.monumental.modules.lost_kingdoms.lands import effects, tallies

# Importing them is what makes them known to the content.
__all__ = ["effects", "tallies"]

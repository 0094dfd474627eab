"""The Amazons' Horses: a resource that is kept, and that turns units into riders."""

from monumental_gui.games.monumental.modules.lost_kingdoms.horses import effects
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.plugging import SECTIONS, install

# Importing the effects is what makes their words known to the content.
__all__ = ["SECTIONS", "effects", "install"]

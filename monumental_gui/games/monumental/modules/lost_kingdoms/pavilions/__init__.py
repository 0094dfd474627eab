"""The Mughals' Pavilions, which stand at the ends of the city's rows and columns."""

from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions import effects
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.plugging import (
    SECTIONS,
    errors,
    install,
    warnings,
)

# Importing the effects is what makes their words known to the content.
__all__ = ["SECTIONS", "effects", "errors", "install", "warnings"]

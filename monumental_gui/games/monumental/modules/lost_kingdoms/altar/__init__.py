"""The Aztecs' altar: Soldiers are sacrificed in rites and leave play, until a card brings them back."""

from monumental_gui.games.monumental.modules.lost_kingdoms.altar import effects
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.plugging import SECTIONS, errors, install

__all__ = ["SECTIONS", "effects", "errors", "install"]

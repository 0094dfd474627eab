"""Lost Kingdoms: four civilizations with rules of their own, and new terrains, maps and cards."""

from monumental_gui.games.monumental.modules.lost_kingdoms import lands
from monumental_gui.games.monumental.modules.lost_kingdoms.manifest import LOST_KINGDOMS

# The lands need no hook: importing them makes their words known to the content.
__all__ = ["LOST_KINGDOMS", "lands"]

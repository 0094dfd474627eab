"""Lost Kingdoms: four civilizations with rules of their own, and new terrains, maps and cards."""

from monumental_gui.games.monumental.modules.lost_kingdoms.manifest import LOST_KINGDOMS

__all__ = ["LOST_KINGDOMS"]

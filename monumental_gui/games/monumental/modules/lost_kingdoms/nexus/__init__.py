"""The Nexus of Atlantis: cards are set aside in it for good, and yield together whenever it fires."""

from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.plugging import SECTIONS, errors, install

__all__ = ["SECTIONS", "errors", "install"]

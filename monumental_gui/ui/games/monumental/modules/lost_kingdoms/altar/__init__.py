"""The Aztecs' altar on the table."""

from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.panel import AltarPanel

__all__ = ["AltarPanel"]

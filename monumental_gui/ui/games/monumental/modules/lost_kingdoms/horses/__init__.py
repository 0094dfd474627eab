"""The Amazons' Horses on the table."""

from monumental_gui.ui.games.monumental.modules.lost_kingdoms.horses.panel import HorsesPanel

__all__ = ["HorsesPanel"]

"""The Mughals' Pavilions on the table."""

from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions.panel import PavilionsPanel

__all__ = ["PavilionsPanel"]

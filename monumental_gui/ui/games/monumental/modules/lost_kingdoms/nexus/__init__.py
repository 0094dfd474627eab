"""The Nexus on the table."""

from monumental_gui.ui.games.monumental.modules.lost_kingdoms.nexus.panel import NexusPanel

__all__ = ["NexusPanel"]

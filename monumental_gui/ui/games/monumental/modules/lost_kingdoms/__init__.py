"""Lost Kingdoms on the table: a panel for each mechanism."""

from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar import AltarPanel
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.horses import HorsesPanel
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.nexus import NexusPanel
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions import PavilionsPanel
from monumental_gui.ui.games.monumental.panel import ModulePanel

PANELS: tuple[type[ModulePanel], ...] = (HorsesPanel, NexusPanel, AltarPanel, PavilionsPanel)

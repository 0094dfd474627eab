"""The Monsters module on the table."""

from monumental_gui.ui.modules.monsters.panel import MonstersPanel as Panel

__all__ = ["Panel"]

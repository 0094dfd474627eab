"""The Monsters module on the table."""

from monumental_gui.ui.games.monumental.modules.monsters.panel import MonstersPanel as Panel

__all__ = ["Panel"]

"""The Heroes module on the table."""

from monumental_gui.ui.games.monumental.modules.heroes.panel import HeroesPanel as Panel

__all__ = ["Panel"]

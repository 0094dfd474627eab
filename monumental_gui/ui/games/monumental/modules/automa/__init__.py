"""The Automa module on the table."""

from monumental_gui.ui.games.monumental.modules.automa.panel import AutomaPanel as Panel

__all__ = ["Panel"]

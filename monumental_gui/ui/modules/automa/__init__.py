"""The Automa module on the table."""

from monumental_gui.ui.modules.automa.panel import AutomaPanel as Panel

__all__ = ["Panel"]

"""The fields of a map that are set by painting it."""

from typing import Any

from monumental_gui.engine.words import tr
from monumental_gui.ui.kit.widgets.form import row
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import caption
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.workshop.scope import Scope

PAINTED = ("layout", "seats")


def reset_together(section: str, field: str) -> tuple[str, ...]:
    """A map's seats and its module follow from its tiles."""
    return (*PAINTED, "module") if section == "maps" and field in PAINTED else (field,)


class PainterLink(Editor):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.button = Button(key, tr("Paint the map"), "mdi6.brush")
        self.setLayout(row(self.button, None))

    def present(self, value: Any, scope: Scope) -> None:
        """The live card shows it."""


class SeatCount(Editor):
    """It follows the Capitals."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self._number = caption("", tone="")
        self._number.setProperty("line_height", 30)
        self.setLayout(row(self._number))

    def present(self, value: Any, scope: Scope) -> None:
        self._number.setText(str(value))

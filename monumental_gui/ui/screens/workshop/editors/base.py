"""What every editor of a field does."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine.words import Text, paragraph
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.workshop.faults import Fault, Way
from monumental_gui.workshop.scope import Scope


class Editor(QWidget):
    """It shows what it is given and reports what the player wants, but keeps nothing of its own.

    A hand-written pack may give it a value of any type. The names of its controls begin with its `key`.
    """

    # The new value, and for a run of edits that undo takes as one, the editor that makes them.
    edited = Signal(object, object)
    # It needs the form's whole width, and so lies below its label.
    is_wide = False

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key
        # Whether the form has dressed and shown it.
        self.is_adopted = False

    def present(self, value: Any, scope: Scope) -> None:
        raise NotImplementedError

    def show_if(self, is_wanted: bool) -> None:
        """Editors are costly to make, so a spare one is only hidden. A new one is shown by the form."""
        if self.is_adopted or not is_wanted:
            self.setVisible(is_wanted)

    def part(self, step: str | int) -> "Editor | None":
        """The editor of one of its fields or entries."""
        return None

    def parts(self) -> Sequence["Editor"]:
        return ()

    def show_faults(self, faults: Sequence[Fault]) -> list[Fault]:
        """Their `way` begins here. Returns those that it has no place to show."""
        within: dict[Editor | None, list[Fault]] = {}
        for fault in faults:
            part = self.part(fault.way[0]) if fault.way else None
            within.setdefault(part, []).append(fault._replace(way=fault.way[1:]))
        left = within.get(None, [])
        for part in self.parts():
            left += part.show_faults(within.get(part, []))
        return left

    def nearest(self, way: Way) -> "Editor":
        part = self.part(way[0]) if way else None
        return part.nearest(way[1:]) if part else self


class FaultNote(Paragraph):
    """Takes no room while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__(size=14, weight=600)
        self.hide()

    def show_faults(self, faults: Sequence[Fault]) -> None:
        text: Text = paragraph(fault.text for fault in faults)
        self.colour = colour_of(faults)
        self.show_text(text)
        self.setVisible(bool(faults))


def colour_of(faults: Sequence[Fault]) -> str:
    return theme.ACCENT if all(fault.is_warning for fault in faults) else theme.WARNING

"""What the challenges' screen asks of each of its pages."""

from collections.abc import Hashable

from PySide6.QtCore import Signal

from monumental_gui.ui.kit import Item
from monumental_gui.ui.screens.records.recorder import Recorder


class Page(Item):
    """It gets at least 1366×664 to lay out in. The offers of its spots are functions to call."""

    match_wanted = Signal(object)  # A new match.
    resume_wanted = Signal(object)  # The listing of one under way.

    # The spot that Enter stands for while nothing has the focus.
    default_key: Hashable = None

    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self.library = recorder.library

    def refresh(self) -> None:
        """Reads the records and the saves afresh. The page has its place, and is about to be seen."""
        raise NotImplementedError

"""What the challenges' screen asks of each of its pages."""

from collections.abc import Hashable

from PySide6.QtCore import Signal

from monumental_gui.match import Library
from monumental_gui.ui.kit import Item


class Page(Item):
    """It gets at least 1366×664 to lay out in. The offers of its spots are functions to call."""

    match_wanted = Signal(object)  # A new match.
    resume_wanted = Signal(object)  # The listing of one under way.

    # The spot that Enter stands for while nothing has the focus.
    default_key: Hashable = None

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library

    def refresh(self) -> None:
        """Reads the records and the saves afresh. The page has its place, and is about to be seen."""
        raise NotImplementedError

"""A page of the Workshop. `PAGES` in `screen.py` lists them, and each gets a tab."""

from PySide6.QtWidgets import QWidget

from monumental_gui.engine.words import Text
from monumental_gui.ui.screens.workshop.workbench import Workbench


class Page(QWidget):
    title: Text

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench

    def refresh(self) -> None:
        """Shows the workbench as it is. Called as the page comes into view, and at each change then."""
        raise NotImplementedError

"""A page of the Workshop. `PAGES` in `screen.py` lists them, and each gets a tab."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.widgets.form import column, dress_within
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft


class Page(QWidget):
    title: Text
    # The page of records is to go to this `Fault`. One without text only names a record.
    form_wanted = Signal(object)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.bench = bench

    def refresh(self) -> None:
        """Shows the workbench as it is. Called as the page comes into view, and at each change then."""
        raise NotImplementedError

    def fill_with(self, contents: QWidget) -> None:
        """For a page that is built only when it is first shown."""
        self.setLayout(column(contents))
        self.setFocusProxy(contents)
        dress_within(self)
        contents.show()

    def suits(self, draft: Draft) -> bool:
        """Whether it has a tab."""
        return True

    def finish_typing(self) -> None:
        """Before a shortcut acts on the draft."""

    def begin_search(self) -> bool:
        """False if it has no search of its own."""
        return False

    def rest(self) -> None:
        """Stops what it does in the background, as the Workshop is left."""

"""The table of cards as a page. It is imported and built only when it is first shown."""

from typing import TYPE_CHECKING

from monumental_gui.engine.words import message
from monumental_gui.ui.screens.workshop.page import Page
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft

if TYPE_CHECKING:
    from monumental_gui.ui.screens.workshop.sheet.desk import Desk


class SheetPage(Page):
    title = message("Table of cards")

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.desk: Desk | None = None

    def suits(self, draft: Draft) -> bool:
        return "cards" in draft.ours.sections

    def refresh(self) -> None:
        (self.desk or self._build()).refresh()

    def finish_typing(self) -> None:
        if self.desk:
            self.desk.table.finish_typing()

    def begin_search(self) -> bool:
        if self.desk:
            self.desk.search.setFocus()
            self.desk.search.selectAll()
        return True

    def _build(self) -> "Desk":
        from monumental_gui.ui.screens.workshop.sheet.desk import Desk

        desk = self.desk = Desk(self.bench)
        desk.form_wanted.connect(self.form_wanted)
        self.fill_with(desk)
        self.setFocusProxy(desk.table)
        return desk

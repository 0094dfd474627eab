"""The page on which maps are painted. What a map is, only its game knows, and so that brings the painter."""

from PySide6.QtWidgets import QWidget

from monumental_gui import catalog
from monumental_gui.engine.words import message
from monumental_gui.ui.kit.widgets.form import column, dress_within
from monumental_gui.ui.screens.workshop.editors.painted import PAINTED
from monumental_gui.ui.screens.workshop.page import Page
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.faults import Fault


class MapPainter(QWidget):
    def refresh(self) -> None:
        """Shows the map that is in view. If none is, it brings one into view."""
        raise NotImplementedError

    def go_to_fault(self) -> None:
        """The first of the map in view."""
        raise NotImplementedError


class MapsPage(Page):
    """A painter is made when it is first seen, so that opening the Workshop does not wait for it."""

    title = message("Maps")

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self._painters: dict[str, MapPainter] = {}
        self._column = column()
        self.setLayout(self._column)

    def suits(self, draft: Draft) -> bool:
        return "maps" in draft.ours.sections

    @property
    def painter(self) -> MapPainter:
        game = self.bench.draft.ours.game
        if game not in self._painters:
            painter = self._painters[game] = catalog.GAMES[game].load_window().map_painter(self.bench)
            self._column.addWidget(painter)
            dress_within(self)
        return self._painters[game]

    def refresh(self) -> None:
        shown = self.painter
        shown.refresh()
        for painter in self._painters.values():
            painter.setVisible(painter is shown)
        self.setFocusProxy(shown)


def is_painted(fault: Fault) -> bool:
    """Whether it is mended on this page."""
    return bool(fault.key and fault.key.section == "maps" and fault.way and fault.way[0] in PAINTED)

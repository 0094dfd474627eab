"""The Workshop as the window holds it. It lasts as long as the window, so leaving it loses nothing."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui import catalog
from monumental_gui.ui.screens.workshop.filing import Filing
from monumental_gui.ui.screens.workshop.keeper import DraftKeeper
from monumental_gui.ui.screens.workshop.screen import WorkshopScreen
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.ui.settings import Preferences
from monumental_gui.workshop.draft import Draft


class Workshop(QObject):
    """The draft, its history and its file also outlast the screen, which is made anew in another language."""

    match_wanted = Signal(object)
    left = Signal()

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._screen: WorkshopScreen | None = None
        self.bench = Workbench(self, Draft.blank(next(iter(catalog.GAMES))))
        self.filing = Filing(self.bench, lambda: self.screen)
        self.keeper = DraftKeeper(self.filing, lambda: self.screen)
        for signal in (self.bench.history_changed, self.filing.changed):
            signal.connect(self.keeper.keep_soon)
        self.filing.moved.connect(self._follow_pack)

    @property
    def screen(self) -> WorkshopScreen:
        if self._screen is None:
            self._screen = WorkshopScreen(self.bench, self.filing, self.keeper, self._preferences)
            self._screen.match_wanted.connect(self.match_wanted)
            self._screen.left.connect(self.left)
        return self._screen

    @property
    def is_in_view(self) -> bool:
        """Or beneath the help."""
        return self._screen is not None and not self._screen.isHidden()

    def forget_screen(self) -> None:
        if self._screen:
            self._screen.rest()
        self._screen = None

    def shut_down(self) -> None:
        if self._screen:
            self._screen.rest()
        self.keeper.close()

    def _follow_pack(self, old: Path, new: Path) -> None:
        """In the set-ups that remember it."""
        setups = {
            game: replace(last, packs=tuple(str(new) if Path(pack) == old else pack for pack in last.packs))
            for game, last in self._preferences.now.last_setups.items()
        }
        self._preferences.change(last_setups=setups)

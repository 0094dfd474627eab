"""From the draft to a game with it, in one click."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine import GameError
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.errand import Errand
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.trying import trial_games


class Launcher(QObject):
    """Like any pack it must first stand a few trial games, which run in a process of their own."""

    match_wanted = Signal(object)
    changed = Signal()

    def __init__(self, screen: QWidget, preferences: Preferences) -> None:
        super().__init__(screen)
        self._screen = screen
        self._preferences = preferences
        self._errand = Errand(self)
        self._errand.yielded.connect(self._begin)
        self._errand.failed.connect(self._refuse)

    @property
    def is_busy(self) -> bool:
        return self._errand.busy

    def play(self, draft: Draft, in_view: Key, name: str) -> None:
        self._wanted = draft, in_view, name
        self._errand.start(trial_games, draft.ours.game, draft.content.data)
        self.changed.emit()

    def cancel(self) -> None:
        if self.is_busy:
            self._errand.cancel()
            self.changed.emit()

    def _begin(self) -> None:
        # Opening the Workshop need not wait for matches and saves.
        from monumental_gui.ui.screens.workshop.dealing import match_with

        self.cancel()
        draft, in_view, name = self._wanted
        try:
            match = match_with(draft, in_view, name, self._preferences.now.last_setups.get(draft.ours.game))
        except GameError as error:
            self._refuse(str(error))
        else:
            self.match_wanted.emit(match)

    def _refuse(self, why: str) -> None:
        self.changed.emit()
        tell(self._screen, tr("The game cannot begin"), why)

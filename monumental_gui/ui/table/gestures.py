"""What the player's clicks and keys do at a table."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from monumental_gui.ui.kit import CHOOSING_KEYS, Spot
from monumental_gui.ui.kit.scene.buttons import call
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.contract import GameTable, Moment
from monumental_gui.ui.table.handover import ClickGuard, Curtain, EndTurnWarning
from monumental_gui.ui.table.scores.tab import SeatSpot
from monumental_gui.ui.table.screen_state import ScreenState
from monumental_gui.ui.table.session import Session

_Key = Qt.Key
_REPLAY_KEYS: dict[int, int] = {
    _Key.Key_Left: -1,
    _Key.Key_Right: 1,
    _Key.Key_Home: -(10**9),
    _Key.Key_End: 10**9,
}


class Gestures(QObject):
    changed = Signal(bool)  # The table is to be shown again: with animations, or without.
    bar_changed = Signal()
    warned = Signal(object)  # The warning has opened, with this text.
    turn_passed = Signal()  # What is left of this player's keys must not land on the next one's things.
    curtain_kept = Signal(str)  # A key has not lifted it, and this tells which would.
    replay_left = Signal()

    def __init__(
        self,
        state: ScreenState,
        session: Session,
        table: GameTable[Any],
        preferences: Preferences,
        curtain: Curtain,
        warning: EndTurnWarning,
    ) -> None:
        super().__init__(session)
        self._state = state
        self._session = session
        self._table = table
        self._preferences = preferences
        self._curtain = curtain
        self._warning = warning
        self._guard = ClickGuard()
        warning.end_wanted.connect(self._end_turn_now)
        warning.never_wanted.connect(self._stop_warning)

    def swallows(self, press: QMouseEvent) -> bool:
        if not self._session.curtained:
            self._curtain.bar(None)
        return self._guard.swallows(press.position())

    def takes(self, event: QKeyEvent, *, spot_focused: bool) -> bool:
        """While no spot has the focus, keys move through a replay, lift the curtain and step a playback."""
        session = self._session
        replay = self._state.replay
        key = event.key()
        if not session.curtained:
            self._curtain.bar(key)
        if spot_focused:
            return False
        if replay and key in _REPLAY_KEYS:
            replay.step(_REPLAY_KEYS[key])
            self.changed.emit(key == _Key.Key_Right)
            return True
        if replay or key not in CHOOSING_KEYS:
            return False
        if event.isAutoRepeat():
            return True
        if session.curtained:
            if self._curtain.bars(key):
                self.curtain_kept.emit(self._curtain.instruction)
            else:
                session.lift_curtain()
        elif session.playing_back:
            session.playback.step()
        else:
            return False
        return True

    def end_turn(self) -> None:
        """Warns first, if there is cause. Asked again while the warning is up, it ends the turn."""
        moment = self._state.moment
        warns = self._preferences.now.warn_before_ending and not (
            self._warning.isVisible() or self._state.guide
        )
        if warns and moment.live and (undone := self._table.left_undone(moment.game)):
            self._warning.text.set_text(undone)
            self._warning.open()
            self.warned.emit(undone)
            self._guard.arm()
        else:
            self._end_turn_now()

    def restart_turn(self) -> None:
        self._state.why_refused = self._session.match.why_no_restart or ""
        self.bar_changed.emit()
        self._session.restart_turn()

    def choose(self, choices: Sequence[Any]) -> None:
        state = self._state
        state.clear_notes()
        shown = state.moment
        if not call(choices):
            self._play(choices)
        elif state.moment is shown:
            self.changed.emit(True)

    def follow(self, before: Moment[Any]) -> None:
        """When the player's move comes, another button lies where Next or "Back to the game" was."""
        if self._state.moment.live and not before.live:
            self._guard.arm()

    def click(self, spot: Spot[Any]) -> None:
        state = self._state
        if spot is self._curtain:
            self._session.lift_curtain()
        elif isinstance(spot, SeatSpot):
            state.inspected = None if spot.row.seat in (state.inspected, state.in_front) else spot.row.seat
            self.changed.emit(True)

    def back_out(self) -> None:
        state = self._state
        state.clear_notes()
        if self._table.back_out():
            pass
        elif state.inspected is not None:
            state.inspected = None
        elif state.replay:
            self.replay_left.emit()
        elif self._session.playback.is_rerun:
            self._session.skip()
        elif state.moment.live and self._table.mid_move(state.moment.game):
            state.why_refused = self._session.match.why_no_undo or ""
            self._session.undo()
        elif state.guide:
            state.guide.back_out()
        else:
            self._session.drop_hint()
        self.changed.emit(True)

    def _end_turn_now(self) -> None:
        if offer := self._table.end_turn(self._state.moment):
            self._play(offer.choices)

    def _stop_warning(self) -> None:
        self._preferences.change(warn_before_ending=False)
        self._end_turn_now()

    def _play(self, options: Sequence[Any]) -> None:
        moment = self._state.moment
        if not (moment.live and options):
            return
        position = self._session.match.game.state
        turn = (position.round, position.active)
        self._state.inspected = None
        self._table.log_view.follow()
        self._session.choose(options)
        if turn != (position.round, position.active) or self._session.person != moment.viewer:
            self.turn_passed.emit()
            self._guard.arm()

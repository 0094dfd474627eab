"""What the player's clicks and keys do at a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from monumental_gui.ui.kit import CHOOSING_KEYS, Spot
from monumental_gui.ui.kit.scene.buttons import call
from monumental_gui.ui.table.chronicle import ChronicleRow
from monumental_gui.ui.table.handover import ClickGuard
from monumental_gui.ui.table.seats import SeatSpot

if TYPE_CHECKING:
    from monumental_gui.ui.table.screen import TableScreen

_Key = Qt.Key
_REPLAY_KEYS: dict[int, int] = {
    _Key.Key_Left: -1,
    _Key.Key_Right: 1,
    _Key.Key_Home: -(10**9),
    _Key.Key_End: 10**9,
}


class Gestures(QObject):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._screen, self._guard = screen, ClickGuard()
        screen.chosen.connect(self._choose)
        screen.clicked.connect(self._click)
        screen.cancelled.connect(self._back_out)
        screen.table.log_view.line_clicked.connect(self._replay_line)

    def swallows(self, press: QMouseEvent) -> bool:
        if not self._screen.session.curtained:
            self._screen.curtain.bar(None)
        return self._guard.swallows(press.position())

    def takes(self, event: QKeyEvent) -> bool:
        """While nothing has the focus, keys move through a replay, lift the curtain and step a playback."""
        screen, session, key = self._screen, self._screen.session, event.key()
        if not session.curtained:
            screen.curtain.bar(key)
        if screen.attention.focused is not None:
            return False
        if screen.replay and key in _REPLAY_KEYS:
            screen.replay.step(_REPLAY_KEYS[key])
            screen.present(animated=key == _Key.Key_Right)
            return True
        if screen.replay or key not in CHOOSING_KEYS:
            return False
        if event.isAutoRepeat():
            return True
        if session.curtained:
            if screen.curtain.bars(key):
                screen.say(screen.curtain.instruction)
            else:
                self._lift_curtain()
        elif session.playing_back:
            session.playback.step()
        else:
            return False
        return True

    def end_turn(self) -> None:
        """Warns first, if there is cause. Asked again while the warning is up, it ends the turn."""
        screen = self._screen
        warns = screen.preferences.now.warn_before_ending and not (screen.warning.isVisible() or screen.guide)
        if warns and screen.moment.live and (undone := screen.table.left_undone(screen.moment.game)):
            screen.warning.text.set_text(undone)
            screen.warning.open()
            screen.focus("go-back")
            screen.present_bar()
            screen.say(undone)
            self._guard.arm()
        else:
            self.end_turn_now()

    def restart_turn(self) -> None:
        screen = self._screen
        screen.refuse(screen.match.why_no_restart or "")
        screen.session.restart_turn()

    def end_turn_now(self) -> None:
        screen = self._screen
        if offer := screen.table.end_turn(screen.moment):
            self._play(offer.choices)

    def stop_warning(self) -> None:
        self._screen.preferences.change(warn_before_ending=False)
        self.end_turn_now()

    def _choose(self, choices: Sequence[Any]) -> None:
        screen = self._screen
        screen.refusal, screen.trouble, shown = "", "", screen.moment
        if not call(choices):
            self._play(choices)
        elif screen.moment is shown:
            screen.present()
        elif screen.moment.live and not shown.live:
            # Another button now lies where Next or "Back to the game" was.
            self._guard.arm()

    def _play(self, options: Sequence[Any]) -> None:
        screen = self._screen
        if not (screen.moment.live and options):
            return
        state, viewer = screen.match.game.state, screen.moment.viewer
        turn, screen.inspected = (state.round, state.active), None
        screen.table.log_view.follow()
        screen.session.choose(options)
        if turn != (state.round, state.active) or screen.session.person != viewer:
            # What is left of this player's clicks and keys must not land on the next one's things.
            screen.focus(None)
            screen.attention.dismiss_tip()
            self._guard.arm()

    def _click(self, spot: Spot[Any]) -> None:
        screen = self._screen
        if spot is screen.curtain:
            self._lift_curtain()
        elif isinstance(spot, SeatSpot):
            screen.inspected = None if spot.row.seat in (screen.inspected, screen.in_front) else spot.row.seat
            screen.present()

    def _lift_curtain(self) -> None:
        self._screen.session.lift_curtain()
        self._guard.arm()

    def _back_out(self) -> None:
        screen = self._screen
        screen.refusal = screen.trouble = ""
        if screen.table.back_out():
            pass
        elif screen.inspected is not None:
            screen.inspected = None
        elif screen.replay:
            screen.leave_replay()
        elif screen.moment.live and screen.table.mid_move(screen.moment.game):
            screen.refusal = screen.match.why_no_undo or ""
            screen.session.undo()
        else:
            screen.session.drop_hint()
        screen.present()

    def _replay_line(self, row: ChronicleRow) -> None:
        self._screen.focus(None)  # The arrow keys now move through the replay.
        self._screen.replay_entry(row.entry)

"""Drives a match: people's gestures, the computer's moves, undo, and who may see what."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from monumental_gui.catalog import HUMAN, rivals_of
from monumental_gui.engine import ONLOOKER, GameError, Option, TurnStarted
from monumental_gui.match import Match
from monumental_gui.rivals import Advice, advise
from monumental_gui.ui.kit import tr
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.adviser import Adviser
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.frames import frames_again, latest_frames
from monumental_gui.ui.table.playback import Playback
from monumental_gui.ui.table.seats import people
from monumental_gui.ui.table.view import View


class Session(QObject):
    """It begins paused: nothing moves by itself until `resume`."""

    changed = Signal()  # There is something else to show.
    moved = Signal()  # The match is not as it was saved.
    troubled = Signal(str)

    def __init__(
        self,
        match: Match,
        table: GameTable[Any],
        preferences: Preferences,
        playback: Playback,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.match = match
        self.log = match.log()
        self.hint: Advice | None = None
        self.adviser = Adviser(self)
        # Moves for the rivals, for as long as it has any.
        self.script: Callable[[], Sequence[Option]] | None = None
        self.playback = playback
        self._table = table
        self._preferences = preferences
        self._paused = True
        self._skipping = False
        # The person whose things were last in front.
        self._looked = self._first_to_look()
        self.playback.stepped.connect(self._go_on)
        preferences.changed.connect(self._go_on)

    # What there is to see

    @property
    def playing_back(self) -> bool:
        return bool(self.playback.frames)

    @property
    def over(self) -> bool:
        return self.match.game.decision is None and not self.playing_back

    @property
    def person(self) -> int | None:
        """The seat of the person whom the game is waiting for."""
        decision = self.match.game.decision
        return (
            decision.seat if decision and not self.playing_back and self._is_person(decision.seat) else None
        )

    @property
    def curtained(self) -> bool:
        return self.person not in (None, self._looked) and self._table.private(self.match.game)

    @property
    def live(self) -> bool:
        return self.person is not None and not self.curtained

    @property
    def decides_for(self) -> int | None:
        """The other seat for which a person is asked."""
        decision = self.match.game.decision
        if decision and self._is_person(decision.seat) and decision.question.seat != decision.seat:
            return decision.question.seat
        return None

    @property
    def sole_viewer(self) -> int:
        """The only person, if they have shown that they are at the screen; else an onlooker."""
        return self._looked if self._looked is not None and people(self.match) == [self._looked] else ONLOOKER

    def view(self) -> View:
        game, count = self.playback.frames[0][:2] if self.playing_back else (self.match.game, len(self.log))
        if self.curtained:
            return View(game, count, ONLOOKER, tr("Lift the curtain first."))
        if self.person is not None:
            return View(game, count, self.person, "")
        private = self._table.private(self.match.game)
        # Of several people, the next may be taking the screen while the computer moves.
        shared = private and len(people(self.match)) > 1 and not self.over
        if self._looked is not None and self._is_person(self._looked) and not shared:
            viewer = self._looked
        elif private:
            viewer = ONLOOKER
        else:
            viewer = next(iter(people(self.match)), game.state.active)
        return View(game, count, viewer, tr("The game is over.") if self.over else tr("It is not your move."))

    # What the player does

    def choose(self, options: Sequence[Option]) -> None:
        """One gesture."""
        if self.live:
            hint = self.hint
            self._play(options)
            if hint and hint.begins_with(options):
                self._keep_hint(Advice(hint.choices[len(options) :], hint.why))
            self._go_on()

    def lift_curtain(self) -> None:
        if self.curtained:
            self._looked = self.person
            self._go_on()

    def skip(self) -> None:
        """Passes over all that the computer does until a person is asked again."""
        self._skipping = not self.playback.is_rerun
        self.playback.drop()
        self._go_on()

    def watch_again(self, entries: range, viewer: int) -> None:
        """Plays these entries of the log back, and then returns to the game as it is."""
        self.playback.rerun(frames_again(self.match, self._table, self.log, entries, viewer))
        self._go_on()

    def ask_for_hint(self) -> None:
        if self.live and not self.adviser.busy:
            strongest = rivals_of(self.match.game.setup.game)[-1]
            self.adviser.ask(self.match.game, strongest.id, self._take_hint)
            self.changed.emit()

    def drop_hint(self) -> None:
        if self.live:
            self._drop_work()

    def undo(self) -> None:
        """Takes back a whole move, or the part of one that has been made."""
        if self.match.can_undo:
            self.match.undo()
            while self.match.can_undo and self._is_passing():
                self.match.undo()
            self._retraced()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            while self.match.can_redo and self._is_passing():
                self.match.redo()
            self._retraced()

    def restart_turn(self) -> None:
        if self.match.can_restart_turn:
            self.match.restart_turn()
            self._retraced()

    def hand_over(self, seat: int, kind: str) -> None:
        self._drop_work()
        self.match.hand_over(seat, kind)
        self.moved.emit()
        self._go_on()

    def pause(self) -> None:
        """Stops the playback where it is, and leaves no process."""
        self._paused = True
        self.playback.halt()
        self.adviser.close()

    def resume(self) -> None:
        self._paused = False
        self._go_on()

    # What follows

    def _go_on(self) -> None:
        if self._paused:
            return
        self._move_the_others()
        self.changed.emit()
        if not self._paused:
            self.playback.run()

    def _move_the_others(self) -> None:
        while self._is_delegated() and self._play(advise(self.match.game, "random").choices):
            pass
        while self.script and self._is_rivals_move() and self._play(self.script()):
            pass
        if not self.playback.wanted:
            self.playback.drop()
        decision = self.match.game.decision
        if self.person is not None:
            self._skipping = False
            if not self.curtained:
                self._looked = self.person
        elif decision and not self.playing_back and not self.adviser.busy:
            self.adviser.ask(self.match.game, self.match.controllers[decision.seat], self._take_rival_move)

    def _take_rival_move(self, advice: Advice | str) -> None:
        if isinstance(advice, str):
            trouble = tr("A rival could not think, and moved at random. {cause}").format(cause=advice)
            advice = advise(self.match.game, "random")
            self.troubled.emit(trouble)
        if not self._skipping:
            self.playback.let_finish(self.match.game, len(self.log))
        # A move that the rules refuse would be advised again for ever.
        if self._play(advice.choices) or self._play(advise(self.match.game, "random").choices):
            self._go_on()

    def _take_hint(self, advice: Advice | str) -> None:
        if isinstance(advice, str):
            self.troubled.emit(tr("There is no hint. {cause}").format(cause=advice))
        else:
            self.hint = advice
        self.changed.emit()

    def _keep_hint(self, rest: Advice) -> None:
        """A move of several clicks stays ringed until its last."""
        decision = self.match.game.decision
        if rest.choices and decision and rest.choices[0] in decision.options:
            self.hint = rest

    def _play(self, options: Sequence[Option]) -> bool:
        """False if the rules refused even the first of them."""
        before = self.match.decisions
        self._drop_work()
        try:
            for option in options:
                self._make(option)
        except GameError as error:
            self.troubled.emit(str(error))
        finally:
            self.moved.emit()
        return self.match.decisions > before

    def _make(self, option: Option) -> None:
        game = self.match.game
        logged = len(self.log)
        by_computer = self._is_rivals_move()
        turns = [game.state.active]
        turns += (event.seat for event in self.match.choose(option) if isinstance(event, TurnStarted))
        self.log += self.match.log(self.match.decisions)
        if (
            self._skipping
            or not self.playback.wanted
            or (not by_computer and all(map(self._is_person, turns)))
        ):
            return
        self.playback.frames += latest_frames(self.match, self._table, logged, by_computer=by_computer)

    def _retraced(self) -> None:
        self._drop_work()
        self.playback.drop()
        self.log = self.match.log()
        self.moved.emit()
        self._go_on()

    def _drop_work(self) -> None:
        self.hint = None
        self.adviser.cancel()

    def _is_person(self, seat: int) -> bool:
        return seat in people(self.match)

    def _is_rivals_move(self) -> bool:
        decision = self.match.game.decision
        return decision is not None and not self._is_person(decision.seat)

    def _is_delegated(self) -> bool:
        return self._preferences.now.decide_for_others and self.decides_for is not None

    def _is_passing(self) -> bool:
        """Whether the decision is one at which undo and redo do not stop."""
        game = self.match.game
        return game.decision is not None and (self._is_delegated() or self._table.mid_move(game))

    def _first_to_look(self) -> int | None:
        """Nobody, if the game has had several people: there is no knowing which of them is at the screen."""
        began = (seat for seat, one in enumerate(self.match.game.setup.seats) if one.kind == HUMAN.id)
        seats = {*began, *people(self.match)}
        return seats.pop() if len(seats) == 1 else None

"""A match on the stage: a game's own table between the two bars."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from monumental_gui import catalog
from monumental_gui.engine import ONLOOKER, AnyGame
from monumental_gui.match import Match
from monumental_gui.ui.kit import Stage, Text, inset, theme
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.absence import Recap
from monumental_gui.ui.table.bars import BOTTOM_HEIGHT, TOP_HEIGHT, BottomBar, TopBar
from monumental_gui.ui.table.chronicle import Chronicle, ChronicleRow
from monumental_gui.ui.table.contract import GameWindow, Moment
from monumental_gui.ui.table.controls import Controls
from monumental_gui.ui.table.ending import Ending
from monumental_gui.ui.table.gestures import Gestures
from monumental_gui.ui.table.guide import Guide
from monumental_gui.ui.table.handover import Curtain, EndTurnWarning, TurnBanner
from monumental_gui.ui.table.hints import HintMarks
from monumental_gui.ui.table.playback import Playback
from monumental_gui.ui.table.playing_on import play_on
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.score_sheet import ScoreSheet
from monumental_gui.ui.table.screen_state import ScreenState
from monumental_gui.ui.table.seats import people, seat_looks
from monumental_gui.ui.table.session import Session
from monumental_gui.ui.table.view import View


class TableScreen(Stage):
    """One for each match. Nothing moves by itself until `resume`."""

    presented = Signal()  # `moment` is new.
    match_wanted = Signal(object)  # Another match is to take this one's place.
    new_game_wanted = Signal()
    charts_wanted = Signal()

    def __init__(self, match: Match, preferences: Preferences) -> None:
        super().__init__()
        setup = match.game.setup
        self.match = match
        self.preferences = preferences
        self._entry: GameWindow = catalog.GAMES[setup.game].load_window()
        self.chronicle = Chronicle()
        self.table = self.add(self._entry.table(match.game.imagined(ONLOOKER, 0), self.chronicle))
        playback = Playback(preferences, self.director, self.chronicle)
        self.session = Session(match, self.table, preferences, playback, self)
        self._state = ScreenState()
        self._ending = Ending(self, match, self.table, self._entry.backdrop)
        self.curtain = self.add(Curtain(self._entry.backdrop))
        self.warning = self.add(EndTurnWarning())
        self._controls = Controls(self._state, self.session, self.table, self.chronicle, preferences)
        self.gestures = Gestures(
            self._state, self.session, self.table, preferences, self.curtain, self.warning
        )
        self.bottom_bar = self.add(BottomBar())
        self.top_bar = self.add(TopBar(self.table.scoreboard))
        self.top_bar.tools.set_rows([*self.table.tools(), *self._controls.tools()])
        self.turn_banner = TurnBanner(self)
        self._events_shown = len(self.session.log)
        self._announced: tuple[int, int] | None = None
        self._hint_marks = HintMarks(self, self.table)
        self._recap = Recap(self.table, self.session)
        self._rerun_shown = False
        self._connect()
        self._connect_controls()
        self._connect_ending()
        self._connect_gestures()
        self._place(self.logical_size)
        self.present()

    def _connect(self) -> None:
        self.laid_out.connect(self._place)
        self.refused.connect(self._tell_refusal)
        self.warning.closed.connect(self.present_bar)
        self.session.changed.connect(self._follow)
        self.session.troubled.connect(self._tell_trouble)
        self.bottom_bar.scrubber.picked.connect(self.open_replay)
        self.table.log_view.line_clicked.connect(self._replay_line)
        self.table.recap.watch_wanted.connect(self._watch_again)

    def _connect_controls(self) -> None:
        controls = self._controls
        controls.end_turn_wanted.connect(self.gestures.end_turn)
        controls.scores_wanted.connect(self.show_scores)
        controls.replay_wanted.connect(self.open_replay)
        controls.replay_left.connect(self.leave_replay)
        controls.play_on_wanted.connect(self.play_on)
        controls.charts_wanted.connect(self.charts_wanted)
        controls.help_wanted.connect(self.help_wanted)

    def _connect_ending(self) -> None:
        ending = self._ending
        ending.match_wanted.connect(self.match_wanted)
        ending.replay_wanted.connect(self.open_replay)
        ending.charts_wanted.connect(self.charts_wanted)
        ending.new_game_wanted.connect(self.new_game_wanted)

    def _connect_gestures(self) -> None:
        gestures = self.gestures
        self.chosen.connect(gestures.choose)
        self.clicked.connect(gestures.click)
        self.cancelled.connect(gestures.back_out)
        gestures.changed.connect(self._present_again)
        gestures.bar_changed.connect(self.present_bar)
        gestures.warned.connect(self._point_at_warning)
        gestures.turn_passed.connect(self._drop_attention)
        gestures.curtain_kept.connect(self.say)
        gestures.replay_left.connect(self.leave_replay)

    @property
    def moment(self) -> Moment[Any]:
        return self._state.moment

    @property
    def replay(self) -> Replay | None:
        return self._state.replay

    @property
    def score_sheet(self) -> ScoreSheet | None:
        return self._ending.sheet

    @property
    def guide(self) -> Guide | None:
        return self._state.guide

    @guide.setter
    def guide(self, guide: Guide | None) -> None:
        self._state.guide = guide

    # Showing

    def present(self, *, animated: bool = True) -> None:
        if self.guide:
            self.guide.follow()
        session = self.session
        view = (self.replay or self.session).view()
        if view.event_count != self._events_shown or not animated:
            self.director.skip()
        seats = seat_looks(self.match, self._entry)
        log = session.log[: view.event_count]
        events = [entry.event for entry in log]
        game = view.imagined()
        self._state.in_front = self._seat_in_front(view, game)
        self._state.moment = moment = Moment(
            game=game,
            viewer=view.viewer,
            inspected=self._state.in_front if self._state.inspected is None else self._state.inspected,
            live=not view.waiting,
            waiting=view.waiting,
            seats=seats,
            events=events,
            fresh=events[self._events_shown :] if animated else (),
            ends_undo=partial(self.match.ends_undo, imagined=game),
            why_barred=self.guide.why_barred if self.guide else lambda choices: "",
        )
        self._events_shown = view.event_count
        deciding = self._controls.deciding_seat()
        curtained = session.curtained and not self.replay
        self.curtain.draw_for(seats[deciding] if curtained else None)
        self.table.setVisible(not curtained)
        self.chronicle.tell(log, self.table, seats)
        self.table.present(moment)
        self._recap.follow(log, moment, in_replay=self.replay is not None)
        self.banners.arrange()
        for event in moment.fresh:
            with self.director.beat():
                self.table.enact(event)
        self.top_bar.present(moment, deciding, self.table.clock(moment.game))
        self.present_bar()
        self._hint_marks.show(session.hint, moment)
        self.attention.refresh_soon()
        self.presented.emit()

    def _seat_in_front(self, view: View, game: AnyGame) -> int:
        watched: int | None = self.table.watched(game) if view.waiting else None
        if watched is not None:
            return watched
        session = self.session
        # Between two of the others' turns, the viewer's own things would only flash by.
        others_play = view.waiting and not (self.replay or session.over or session.curtained)
        stays = others_play and self._state.in_front not in (ONLOOKER, *people(self.match))
        return self._state.in_front if stays else view.viewer

    def _present_again(self, animated: bool) -> None:
        self.present(animated=animated)

    def _point_at_warning(self, text: Text) -> None:
        self.focus("go-back")
        self.present_bar()
        self.say(text)

    def _drop_attention(self) -> None:
        self.focus(None)
        self.attention.dismiss_tip()

    def _tell_refusal(self, reason: Text) -> None:
        self._state.why_refused = reason
        self.present_bar()

    def _tell_trouble(self, text: Text) -> None:
        self._state.trouble = text
        self.present_bar()

    def present_bar(self) -> None:
        words = self._controls.bar_text()
        buttons = self._controls.bar_buttons(warning_shown=self.warning.isVisible())
        if self.guide:
            words = self.guide.bar_text(words)
            buttons = self.guide.buttons(buttons)
        if note := self._state.why_refused or self._state.trouble:
            words = words._replace(note=note, note_colour=theme.WARNING)
        if words != self.bottom_bar.words:
            self.say(words.note or words.text)
        self.bottom_bar.scrubber.follow(self.replay)
        self.bottom_bar.present(words, buttons)

    def _follow(self) -> None:
        """The session has moved on."""
        session = self.session
        state = self.match.game.state
        self._state.why_refused = ""
        self.turn_banner.dismiss()
        turn = (state.round, state.active)
        begins = session.person == state.active and turn != self._announced
        if begins or (session.person is not None and session.person != self.moment.viewer):
            self._state.inspected = None
        before = self.moment
        rerun = session.playback.is_rerun
        # Going back in time, and returning, are cuts.
        self.present(animated=rerun == self._rerun_shown)
        self._rerun_shown = rerun
        self.gestures.follow(before)
        self.warning.close()
        if begins:
            self._announced = turn
            self._announce_turn(state.active)
        if not rerun:
            self._ending.follow(self.moment, over=session.over)

    def _announce_turn(self, seat: int) -> None:
        with self.director.beat("turn"):
            if len(people(self.match)) > 1 and not self.session.curtained:
                self.turn_banner.announce(self.moment.seats[seat])

    def show_scores(self) -> None:
        self._ending.show(self.moment)

    def _place(self, size: QSizeF) -> None:
        width = size.width()
        floor = size.height() - BOTTOM_HEIGHT
        room = QRectF(0, TOP_HEIGHT, width, floor - TOP_HEIGHT)
        self.top_bar.set_place(QRectF(0, 0, width, TOP_HEIGHT))
        self.bottom_bar.set_place(QRectF(0, floor, width, BOTTOM_HEIGHT))
        self.table.set_place(room)
        self.curtain.set_place(inset(room, 8))
        self.warning.set_room(self.table.warning_room().translated(room.topLeft()))
        self.banners.rooms = [one.translated(room.topLeft()) for one in self.table.banner_rooms()]
        self.banners.arrange()
        self._ending.lay_out()

    def resume(self) -> None:
        if not self.replay:
            self.session.resume()

    # Looking back

    def _watch_again(self) -> None:
        self.focus(None)  # Enter and Space now step on.
        self._state.inspected = None
        self._ending.close()
        self.session.watch_again(self._recap.entries, self.moment.viewer)

    def open_replay(self, at: int = 0) -> None:
        """Shows the game after so many decisions."""
        self._begin_replay().go_to(at)
        self.present(animated=False)

    def replay_entry(self, entry: int) -> None:
        """Shows the game as it stood at that event of the log."""
        self._begin_replay().go_to_entry(entry)
        self.present(animated=False)

    def _replay_line(self, row: ChronicleRow) -> None:
        self.focus(None)  # The arrow keys now move through the replay.
        self.replay_entry(row.entry)

    def _begin_replay(self) -> Replay:
        """Play waits meanwhile."""
        self.warning.close()
        self.session.pause()
        self._clear_the_stage()
        self._ending.close()
        self._state.replay = self.replay or Replay(self.match, self.table, self.session.sole_viewer)
        return self._state.replay

    def leave_replay(self) -> None:
        before = self.moment
        self._state.replay = None
        self.present(animated=False)
        self.gestures.follow(before)
        self.resume()

    def play_on(self) -> None:
        if self.replay:
            play_on(self, self.session, self.replay.at, self.match_wanted.emit)

    # Input

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.gestures.swallows(event):
            self._clear_the_stage()
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._clear_the_stage()
        if not self.gestures.takes(event, spot_focused=self.attention.focused is not None):
            super().keyPressEvent(event)

    def _clear_the_stage(self) -> None:
        self.director.skip()
        self.banners.clear()

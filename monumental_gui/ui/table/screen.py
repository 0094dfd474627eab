"""A match on the stage: a game's own table between the two bars."""

from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from monumental_gui import catalog
from monumental_gui.engine import ONLOOKER
from monumental_gui.engine.words import content_text, paragraph
from monumental_gui.match import Match
from monumental_gui.match.records.progress import Progress
from monumental_gui.progress.earning import why_match_earns_nothing
from monumental_gui.ui.kit import Stage, Text, inset, theme
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table import aids
from monumental_gui.ui.table.bars import BOTTOM_HEIGHT, TOP_HEIGHT, BottomBar, TopBar
from monumental_gui.ui.table.chronicle import Chronicle
from monumental_gui.ui.table.contract import GameWindow, Moment
from monumental_gui.ui.table.controls import Controls
from monumental_gui.ui.table.end_sheet import EndSheet
from monumental_gui.ui.table.ending import Ending
from monumental_gui.ui.table.gestures import Gestures
from monumental_gui.ui.table.goals.stars import played_for_stars, standing_in
from monumental_gui.ui.table.guide import Guide
from monumental_gui.ui.table.handover import Curtain, EndTurnWarning, TurnBanner
from monumental_gui.ui.table.hints import HintMarks
from monumental_gui.ui.table.looking_back import LookingBack
from monumental_gui.ui.table.outlook import why_practice
from monumental_gui.ui.table.playback import Playback
from monumental_gui.ui.table.recap import Recap
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.screen_state import ScreenState
from monumental_gui.ui.table.seats import people, seat_looks
from monumental_gui.ui.table.session import Session


class TableScreen(Stage):
    """One for each match. Nothing moves by itself until `resume`."""

    presented = Signal()  # `moment` is new.
    match_wanted = Signal(object)  # Another match is to take this one's place.
    new_game_wanted = Signal()
    charts_wanted = Signal()
    code_wanted = Signal()
    review_wanted = Signal()
    challenges_wanted = Signal(str)  # A tab.

    def __init__(
        self,
        match: Match,
        preferences: Preferences,
        progress: Progress | None = None,
        *,
        session: type[Session] = Session,
    ) -> None:
        """Without the player's `progress`, the end offers no next step."""
        super().__init__()
        setup = match.game.setup
        self.match = match
        self.preferences = preferences
        self._entry: GameWindow = catalog.GAMES[setup.game].load_window()
        self.chronicle = Chronicle()
        self.table = self.add(self._entry.table(match.game.imagined(ONLOOKER, 0), self.chronicle))
        playback = Playback(preferences, self.director, self.chronicle)
        self.session = session(match, self.table, preferences, playback, self)
        self._state = ScreenState()
        self._ending = Ending(self, match, self.table, self._entry.backdrop, progress)
        self.curtain = self.add(Curtain(self._entry.backdrop))
        self.warning = self.add(EndTurnWarning())
        self._controls = Controls(self._state, self.session, self.table, self.chronicle, preferences)
        self.gestures = Gestures(
            self._state, self.session, self.table, preferences, self.curtain, self.warning
        )
        self.bottom_bar = self.add(BottomBar())
        self.top_bar = self.add(TopBar(self.table.scoreboard))
        self._tools = [*self.table.tools(), *self._controls.tools()]
        self._marked_tools = [self._controls.hand_mark(), *self._tools]
        self.top_bar.tools.set_rows(self._tools)
        self.turn_banner = TurnBanner(self)
        self._events_shown = len(self.session.log)
        self._announced: tuple[int, int] | None = None
        self.hint_marks = HintMarks(self, self.table)
        self._recap = Recap(self.table, self.session)
        self._looking_back = LookingBack(self, self._state, self.session, self.table, self._recap)
        self._rerun_shown = False
        self._why_practice = why_practice(progress, match) if progress else ""
        self._scores_before_review = False
        self._connect()
        self._connect_controls()
        self._connect_ending()
        self._connect_gestures()
        self._connect_looking_back()
        self._place(self.logical_size)
        self.present()

    def _connect(self) -> None:
        self.laid_out.connect(self._place)
        self.refused.connect(self._tell_refusal)
        self.warning.closed.connect(self.present_bar)
        self.warning.closed.connect(self._lead_to_table)
        self.session.changed.connect(self._follow)
        self.session.troubled.connect(self._tell_trouble)
        self.session.adviser.lingers.connect(self.present_bar)
        self.bottom_bar.scrubber.picked.connect(self.open_replay)

    def _connect_controls(self) -> None:
        controls = self._controls
        controls.end_turn_wanted.connect(self.gestures.end_turn)
        controls.scores_wanted.connect(self.show_scores)
        controls.replay_wanted.connect(self.open_replay)
        controls.replay_left.connect(self._looking_back.leave_replay)
        controls.play_on_wanted.connect(self._looking_back.play_on)
        controls.review_wanted.connect(self.review_wanted)
        controls.charts_wanted.connect(self.charts_wanted)
        controls.help_wanted.connect(self.help_wanted)

    def _connect_ending(self) -> None:
        ending = self._ending
        ending.match_wanted.connect(self.match_wanted)
        ending.replay_wanted.connect(self.open_replay)
        ending.review_wanted.connect(self.review_wanted)
        ending.charts_wanted.connect(self.charts_wanted)
        ending.code_wanted.connect(self.code_wanted)
        ending.new_game_wanted.connect(self.new_game_wanted)
        ending.challenges_wanted.connect(self.challenges_wanted)
        if self.table.goals:
            self.table.goals.retry_wanted.connect(ending.retry)
            self.pointed.connect(self.table.goals.ring_subjects)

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
        gestures.replay_left.connect(self._looking_back.leave_replay)

    def _connect_looking_back(self) -> None:
        looking_back = self._looking_back
        for make_way in (self.warning.close, self._clear_the_stage, self._ending.close):
            looking_back.began.connect(make_way)
        looking_back.jumped.connect(self._present_at_once)
        looking_back.replay_left.connect(self._come_back)
        looking_back.review_wanted.connect(self.review_wanted)
        looking_back.match_wanted.connect(self.match_wanted)

    @property
    def moment(self) -> Moment[Any]:
        return self._state.moment

    @property
    def replay(self) -> Replay | None:
        return self._state.replay

    @property
    def score_sheet(self) -> EndSheet | None:
        return self._ending.sheet

    @property
    def shows_scores(self) -> bool:
        return self.score_sheet is not None and self.score_sheet.isVisible()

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
        log = session.log[: view.event_count]
        fresh_from = self._events_shown if animated else len(log)
        moment = self._state.move_to(
            view, session, self.table, seat_looks(self.match, self._entry), fresh_from
        )
        self._events_shown = view.event_count
        deciding = self._controls.deciding_seat()
        curtained = session.curtained and not self.replay
        self.curtain.draw_for(moment.seats[deciding] if curtained else None)
        self.table.setVisible(not curtained)
        self.chronicle.tell(log, self.table, moment.seats)
        self.table.present(moment)
        self._recap.follow(log, moment, in_replay=self.replay is not None)
        self.banners.arrange()
        self._enact(moment)
        clock = self.table.clock(moment.game)
        self.top_bar.tools.set_rows(self._marked_tools if moment.game.state.has_hand_moves else self._tools)
        self.top_bar.present(moment, deciding, clock)
        if self.table.goals:
            why_not = self._why_practice or why_match_earns_nothing(self.match)
            self.table.goals.present(moment.game, clock.time_left, why_not)
        self.present_bar()
        self.hint_marks.show(session.hint, moment)
        self.attention.refresh_soon()
        self.presented.emit()

    def _enact(self, moment: Moment[Any]) -> None:
        for entry, event in enumerate(moment.fresh, len(moment.events) - len(moment.fresh)):
            earlier = self.latest_banner
            with self.director.beat():
                self.table.enact(event)
            if self.latest_banner and self.latest_banner is not earlier:
                self._state.in_banners.add(entry)
                self.latest_banner.stays = self.session.playback.waits_for_player
            else:
                self._state.in_banners.discard(entry)

    def _present_again(self, animated: bool) -> None:
        self.present(animated=animated)

    def _present_at_once(self) -> None:
        self.present(animated=False)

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
        words = words._replace(is_thinking=self.session.adviser.is_lingering)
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
        self._lead_to_answers(before)
        if begins:
            self._announced = turn
            self._announce_turn(state.active)
        if not rerun:
            self._ending.follow(self.moment, over=session.over)

    def _lead_to_answers(self, before: Moment[Any]) -> None:
        """Unless the focus is on something that can be chosen again, as Undo can."""
        now, then = self.moment.game.decision, before.game.decision
        focused = self.attention.focused
        if now and not (then and then.question == now.question) and not (focused and focused.can_choose):
            self._lead_to_table()

    def _lead_to_table(self) -> None:
        self.attention.lead_into(self.table)

    def _announce_turn(self, seat: int) -> None:
        with self.director.beat("turn"):
            if len(people(self.match)) > 1 and not self.session.curtained:
                self.turn_banner.announce(self.moment.seats[seat])

    def show_scores(self) -> None:
        self._ending.show(self.moment)

    def refresh_ending(self) -> None:
        """Something that it tells of has changed in the records."""
        self._ending.refresh()

    def retry(self) -> None:
        self._ending.retry()

    def tell_story(self) -> None:
        """Of a challenge that has yet to begin. It may have been started without a look at it."""
        if (challenge := played_for_stars(self.match.game)) and not self.match.decisions:
            story = paragraph([*map(content_text, challenge.story), *standing_in(self.moment.game).limits])
            self.announce(content_text(challenge.title), story, picture=challenge.picture)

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

    def hand_over(self, seat: int, kind: str) -> None:
        aids.hand_over(self, self.session, seat, kind)

    def open_replay(self, at: int = 0) -> None:
        """Shows the game after so many decisions."""
        self._looking_back.open_replay(at)

    def replay_entry(self, entry: int) -> None:
        """Shows the game as it stood at that event of the log."""
        self._looking_back.replay_entry(entry)

    def begin_review(self) -> None:
        """Until `end_review` puts the table back as it is now, a replay leads back to the review."""
        self._scores_before_review = self.shows_scores
        self._looking_back.begin_review()

    def end_review(self) -> None:
        self._looking_back.end_review()
        if self._scores_before_review:
            self.show_scores()

    def _come_back(self) -> None:
        before = self.moment
        self.present(animated=False)
        self.gestures.follow(before)
        self.resume()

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

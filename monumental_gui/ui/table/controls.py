"""What the table screen says and offers: in play, in a replay and at the end."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui.ui.kit import ButtonRow, Offer, theme, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.bars import BarText
from monumental_gui.ui.table.chronicle import Chronicle
from monumental_gui.ui.table.contract import GameTable
from monumental_gui.ui.table.goals.stars import played_for_stars, standing_in
from monumental_gui.ui.table.marks import CHANGED_BY_HAND, HAND_GLYPH, HAND_TOPIC
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.score_sheet import verdict
from monumental_gui.ui.table.screen_state import ScreenState
from monumental_gui.ui.table.session import Session


class Controls(QObject):
    """A button that concerns only the session acts on it. For all others there is a signal."""

    end_turn_wanted = Signal()
    scores_wanted = Signal()
    replay_wanted = Signal()
    replay_left = Signal()
    play_on_wanted = Signal()
    review_wanted = Signal()
    charts_wanted = Signal()
    help_wanted = Signal(str)

    def __init__(
        self,
        state: ScreenState,
        session: Session,
        table: GameTable[Any],
        chronicle: Chronicle,
        preferences: Preferences,
    ) -> None:
        super().__init__(session)
        self._state = state
        self._session = session
        self._table = table
        self._chronicle = chronicle
        self._preferences = preferences

    def deciding_seat(self) -> int:
        """Whose move it is, or -1 when the game is over."""
        if self._state.replay or self._session.playing_back:
            return int(self._state.moment.game.state.active)
        decision = self._session.match.game.decision
        return decision.seat if decision else -1

    def bar_text(self) -> BarText:
        moment = self._state.moment
        if replay := self._state.replay:
            text = tr("Replay: decision {at} of {last}").format(at=replay.at, last=replay.last)
            return BarText(text, "mdi6.history")
        if self._session.over and played_for_stars(moment.game):
            return BarText(standing_in(moment.game).verdict, "mdi6.star", theme.ACCENT)
        if self._session.over:
            text = tr("{clause}.").format(clause=verdict(moment.game, moment.seats))
            return BarText(text, "mdi6.crown", theme.ACCENT)
        line = None if moment.live or self._session.curtained else self._chronicle.latest
        # A long silence after a move would look like a game that hangs.
        if line and line.entry not in self._state.in_banners and not self._session.adviser.is_lingering:
            return BarText(
                tr("{clause}.").format(clause=line.name), line.glyph, line.colour, self._note(), theme.FLASH
            )
        look = moment.seats[self.deciding_seat()]
        return BarText(self._task(look.name), look.glyph, look.colour, self._note(), theme.FLASH)

    def bar_buttons(self, *, warning_shown: bool) -> list[ButtonRow]:
        if self._state.replay:
            return self._replay_buttons(self._state.replay)
        session = self._session
        why_no_redo = "" if session.match.can_redo else tr("Nothing has been taken back.")
        watching = tr("Go back to the game first.") if session.playback.is_rerun else ""
        history = [
            button("undo", tr("Undo"), session.undo, unless=watching or session.match.why_no_undo),
            button("redo", tr("Redo"), session.redo, unless=watching or why_no_redo),
        ]
        if session.over:
            result = tr("Result") if played_for_stars(session.match.game) else tr("Final score")
            return [*history, button("scores", result, self.scores_wanted.emit, "primary")]
        busy = tr("A hint is on its way.") if session.adviser.busy else ""
        why_no_hint = self._state.moment.waiting or busy
        about = tr("Shows what the strongest rival would do.")
        hint = button("hint", tr("Hint"), session.ask_for_hint, unless=why_no_hint, tip=about)
        return [*self._passing_buttons(), hint, *history, *self._end_turn(warning_shown)]

    def tools(self) -> list[ButtonRow]:
        """The top bar's buttons."""
        return [
            button("replay", tr("Replay"), self.replay_wanted.emit, "icon", "mdi6.history"),
            button("charts", tr("Charts"), self.charts_wanted.emit, "icon", "mdi6.chart-line"),
            button("help", tr("Help"), partial(self.help_wanted.emit, ""), "icon", "mdi6.help-circle"),
        ]

    def hand_mark(self) -> ButtonRow:
        explain = partial(self.help_wanted.emit, HAND_TOPIC)
        return button(
            "changed-by-hand", tr("Changed by hand"), explain, "icon", HAND_GLYPH, tip=CHANGED_BY_HAND
        )

    def _task(self, name: str) -> str:
        session = self._session
        moment = self._state.moment
        if session.playing_back:
            return tr("{name} is playing.").format(name=name)
        if session.curtained:
            return tr("{name} is next.").format(name=name)
        if not moment.live:
            return tr("{name} is thinking…").format(name=name)
        prompt = self._table.prompt(moment)
        if session.decides_for is None:
            # Translators: the prompt is an instruction, such as "choose where your Explorer goes".
            return tr("{name}: {prompt}.").format(name=name, prompt=prompt)
        other = moment.seats[session.decides_for].name
        return tr("{name}, for {other}: {prompt}.").format(name=name, other=other, prompt=prompt)

    def _note(self) -> str:
        moment = self._state.moment
        playback = self._session.playback
        if playback.is_rerun and playback.waits_for_player:
            return tr("You are watching it again. Next or Space goes on, and Esc goes back to the game.")
        if playback.is_rerun:
            return tr("You are watching it again. Esc goes back to the game.")
        if moment.live and moment.inspected != moment.viewer:
            name = moment.seats[moment.inspected].name
            return tr("You are looking at {name}. Esc goes back.").format(name=name)
        if moment.live and self._session.adviser.busy:
            return tr("A hint is being worked out. You can play on, and Esc cancels it.")
        hint = self._session.hint
        return tr("Hint: {why}").format(why=hint.why) if hint else ""

    def _passing_buttons(self) -> list[ButtonRow]:
        """Left of those that are always there, so that none of these moves from under the pointer."""
        session = self._session
        moment = self._state.moment
        if session.curtained:
            return []
        if not moment.live:
            thinking = "" if session.playing_back else tr("The rival is still thinking.")
            next_button = button(
                "next", tr("Next"), session.playback.step, glyph="mdi6.play", unless=thinking
            )
            stepping = self._preferences.now.pace == "step"
            return [
                replace(next_button, look="primary") if stepping else next_button,
                button(
                    "skip", tr("Skip"), session.skip, glyph="mdi6.fast-forward", tip=tr("To your next move.")
                ),
            ]
        rows = list(self._table.buttons(moment))
        if session.decides_for is not None:
            delegate = partial(self._preferences.change, decide_for_others=True)
            about = tr("The program will pick at random. The Settings menu switches this off again.")
            rows.insert(0, button("always-decide", tr("Always decide these for me"), delegate, tip=about))
        return rows

    def _end_turn(self, warning_shown: bool) -> list[ButtonRow]:
        moment = self._state.moment
        offer = self._table.end_turn(moment)
        if offer is None:
            return []
        if not moment.live:
            offer = Offer(reason=moment.waiting)
        elif warning_shown:
            # Bare, because a tip would cover the warning's buttons.
            offer = Offer((self.end_turn_wanted.emit,))
        elif offer.choices:
            offer = replace(offer, choices=(self.end_turn_wanted.emit,), verb=tr("Click to end your turn"))
        return [ButtonRow("end-turn", tr("End turn"), "primary", offer=offer)]

    def _replay_buttons(self, replay: Replay) -> list[ButtonRow]:
        begin = tr("This is the beginning.") if replay.is_at_beginning else ""
        end = tr("This is the latest moment.") if replay.is_at_end else ""
        steps = (
            ("turn-back", tr("Previous turn"), replay.turn_back, "mdi6.skip-previous", begin),
            ("step-back", tr("Step back"), partial(replay.step, -1), "mdi6.chevron-left", begin),
            ("step-on", tr("Step on"), partial(replay.step, 1), "mdi6.chevron-right", end),
            ("turn-on", tr("Next turn"), replay.turn_on, "mdi6.skip-next", end),
        )
        nothing_follows = tr("No decision has been made since.") if replay.at == replay.last else ""
        about = tr("Begins a copy of this game here. It has free rewind, and earns no progress.")
        play_on = self.play_on_wanted.emit
        return [
            *(button(key, name, act, "icon", glyph, unless=why) for key, name, act, glyph, why in steps),
            button("play-on", tr("Play on from here"), play_on, unless=nothing_follows, tip=about),
            *self._ways_out_of_replay(),
        ]

    def _ways_out_of_replay(self) -> list[ButtonRow]:
        if self._state.in_review:
            return [button("review", tr("Back to the review"), self.review_wanted.emit, "primary")]
        about = tr("Where the game turned, and what you could have done better.")
        return [
            button("review", tr("Review"), self.review_wanted.emit, glyph="mdi6.magnify", tip=about),
            button("leave-replay", tr("Back to the game"), self.replay_left.emit, "primary"),
        ]

"""Leads the player at a table that shows the position of one mistake."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui.catalog import HUMAN
from monumental_gui.engine import ONLOOKER, Option
from monumental_gui.engine.words import message_in
from monumental_gui.match import Match
from monumental_gui.review import Mistake
from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import ButtonRow, Offer, tr
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.controls import Look
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.attempt import Attempt
from monumental_gui.ui.screens.review.comparing import Outcome
from monumental_gui.ui.screens.review.demonstration import Demonstration
from monumental_gui.ui.screens.review.note import Note, NoteCard
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.bars import BarText
from monumental_gui.ui.table.sandbox import Sandbox
from monumental_gui.ui.table.screen import TableScreen

AGAIN = "trial:again"
LINE = "trial:line"
STEP_ON = "step-on"
STEP_BACK = "step-back"
PLAY = "trial:play"
NEXT = "trial:next"
LEAVE = "trial:leave"


class Trial(QObject):
    """The guide of its own `table`, where the player tries again or is shown the better line."""

    left = Signal()
    next_wanted = Signal(object)  # The seat's next mistake.

    def __init__(self, analysis: Analysis, mistake: Mistake, preferences: Preferences) -> None:
        self.table = table = TableScreen(_copy(analysis, mistake), preferences, session=Sandbox)
        super().__init__(table)
        assert isinstance(table.session, Sandbox)
        self._sandbox = table.session
        self._analysis = analysis
        self._mistake = mistake
        self._is_under_way = analysis.match.game.decision is not None
        caveat = tr("Hidden cards are dealt anew here.") if self._is_under_way else ""
        self.attempt = Attempt(self._sandbox, mistake, caveat)
        self.line = Demonstration(self._sandbox, mistake, stops_at_secrets=self._is_under_way)
        self.shows_line = False
        self.card = table.add(NoteCard())
        self.attempt.weighed.connect(table.present)
        self.attempt.solved.connect(self._note_solved)
        self._sandbox.moved.connect(self._follow_move)
        table.guide = self
        table.presented.connect(self._present)
        table.laid_out.connect(self._place_card)
        table.review_wanted.connect(self.left)
        # A challenge's goals offer to begin again, which here means this position.
        table.match_wanted.connect(self.try_again)

    def try_again(self) -> None:
        self.shows_line = False
        self._begin_anew()

    def show_line(self) -> None:
        self._analysis.revealed.add(self._mistake.move.decision)
        self.shows_line = True
        self._begin_anew()
        if self.table.preferences.now.pace != "step":
            self.line.play()
            self.table.present_bar()

    def close(self) -> None:
        """Leaves no process."""
        self.attempt.errand.cancel()
        self._sandbox.pause()

    @property
    def _note(self) -> Note:
        return self.line.note if self.shows_line else self.attempt.note

    def _begin_anew(self) -> None:
        self.line.pause()
        self.attempt.reset()
        self.table.table.back_out()
        self._sandbox.rewind(self._mistake.move.decision)

    def _follow_move(self) -> None:
        """Whoever strays from the better line is making a try of their own, from there."""
        if self.shows_line and not self.line.is_kept_to:
            self.shows_line = False
            self.line.pause()
            self._sandbox.floor = self.line.last_stop
        if not self.shows_line:
            self.attempt.follow()

    def _note_solved(self) -> None:
        if (decision := self._mistake.move.decision) not in self._analysis.revealed:
            self._analysis.solved.add(decision)

    # What the table asks of its guide

    @property
    def why_limited(self) -> str:
        return tr("This table is only a copy, for trying a move of the review.")

    def follow(self) -> None:
        coming = self.line.coming if self.shows_line else None
        self._sandbox.hint = Advice(coming.choices, coming.words) if coming else None

    def why_barred(self, choices: Sequence[Option]) -> str:
        return ""

    def back_out(self) -> None:
        self.left.emit()

    def bar_text(self, usual: BarText) -> BarText:
        if self._is_looking_back:
            return usual
        note = self._note
        is_thinking = self.attempt.errand.busy
        if self.shows_line:
            return BarText(self.line.status, note.glyph, note.colour)
        if not self.table.moment.live:
            return BarText(self.table.moment.waiting, note.glyph, note.colour, is_thinking=is_thinking)
        task = "" if self.card.isVisible() else spoken([note.title, note.text])
        return usual._replace(note=task, note_colour=note.colour, is_thinking=is_thinking)

    def buttons(self, usual: Sequence[ButtonRow]) -> list[ButtonRow]:
        if self._is_looking_back:
            barred = Offer(reason=self.why_limited)
            return [replace(row, offer=barred) if row.key == "play-on" else row for row in usual]
        leave = button(LEAVE, tr("Back to the review"), self.left.emit)
        if self.shows_line:
            return [*self._line_buttons(), leave]
        if not self.table.moment.live:
            return [*self._buttons_after_try(), leave]
        own = [row for row in usual if row.key not in ("always-decide", "hint", "undo", "redo", "end-turn")]
        ending = [row for row in usual if row.key == "end-turn"]
        return [*own, *self._buttons_in_try(), leave, *ending]

    @property
    def _is_looking_back(self) -> bool:
        return self.table.replay is not None or self._sandbox.playing_back

    # The buttons. Beside the game's own there is room for icons only.

    def _buttons_in_try(self) -> list[ButtonRow]:
        if self._sandbox.match.decisions > self._sandbox.floor:
            return [button("undo", tr("Undo"), self._sandbox.undo)]
        if not self.attempt.has_begun:
            return [self._line_button("secondary")]
        onward = self._next_button("secondary") if self.attempt.outcome is Outcome.SOLVED else []
        return [self._again_button("icon"), self._line_button("icon" if onward else "secondary"), *onward]

    def _buttons_after_try(self) -> list[ButtonRow]:
        outcome = self.attempt.outcome
        return [
            self._again_button("primary" if outcome is Outcome.FAILED else "secondary"),
            self._line_button("secondary"),
            *self._next_button("primary" if outcome is Outcome.SOLVED else "secondary"),
        ]

    def _line_buttons(self) -> list[ButtonRow]:
        line = self.line
        begin = "" if line.played else tr("This is the beginning.")
        end = "" if line.coming else line.status
        play = button(
            PLAY,
            str(message_in("a recording", "Play")),
            line.play,
            "primary",
            "mdi6.play",
            unless=begin and end,
        )
        pause = button(PLAY, tr("Pause"), line.pause, "primary", "mdi6.pause")
        return [
            button(STEP_BACK, tr("Step back"), line.step_back, "icon", "mdi6.chevron-left", unless=begin),
            pause if line.is_playing else play,
            button(STEP_ON, tr("Step on"), line.step_on, "icon", "mdi6.chevron-right", unless=end),
            self._again_button("icon"),
            *self._next_button("secondary"),
        ]

    def _again_button(self, look: Look) -> ButtonRow:
        return button(AGAIN, tr("Try again"), self.try_again, look, "mdi6.restart")

    def _line_button(self, look: Look) -> ButtonRow:
        glyph = "mdi6.lightbulb-on" if look == "icon" else ""
        return button(LINE, tr("Show the better line"), self.show_line, look, glyph)

    def _next_button(self, look: Look) -> list[ButtonRow]:
        mistakes = self._analysis.review.mistakes_of(self._mistake.move.seat)
        later = mistakes[mistakes.index(self._mistake) + 1 :]
        if not later:
            return []
        return [button(NEXT, tr("Next decision"), partial(self.next_wanted.emit, later[0]), look)]

    # The card

    def _present(self) -> None:
        note = self._note
        if note != self.card.note:
            self.table.say(note.title, note.text)
        self.card.present(note)
        self.card.default_key = STEP_ON if self.shows_line else ""
        self._place_card()

    def _place_card(self) -> None:
        self.card.find_room(self.table, is_needed=self.shows_line or not self.table.moment.live)
        # The bar speaks for a card that has had to make way.
        self.table.present_bar()


def _copy(analysis: Analysis, mistake: Mistake) -> Match:
    """Of a game under way it has the unseen dealt anew, so that no try can show what is to come."""
    match = analysis.match
    move = mistake.move
    if match.game.decision is None:
        copy = match.branch(move.decision)
    else:
        looker = move.seat if len(analysis.review.seats) == 1 else ONLOOKER
        copy = Match(match.at(move.decision).imagined(looker, seed=0), free_rewind=True)
    copy.hand_over(move.seat, HUMAN.id)
    return copy

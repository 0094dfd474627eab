"""Leads the player at a table that shows the position of one mistake."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QRectF, Signal

from monumental_gui.catalog import HUMAN
from monumental_gui.engine import ONLOOKER, Option
from monumental_gui.match import Match
from monumental_gui.review import Mistake
from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import ButtonRow, Offer, Text, theme, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.controls import Look
from monumental_gui.ui.screens.review.analysis import Analysis
from monumental_gui.ui.screens.review.attempt import Attempt
from monumental_gui.ui.screens.review.demonstration import Demonstration
from monumental_gui.ui.screens.review.note import NoteCard
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.bars import BarText
from monumental_gui.ui.table.sandbox import Sandbox
from monumental_gui.ui.table.screen import TableScreen

AGAIN = "trial:again"
LINE = "trial:line"
STEP_ON = "step-on"
STEP_BACK = "step-back"
NEXT = "trial:next"
LEAVE = "trial:leave"

# A card that would leave less than this of the recap uncovered takes all its room.
_LEAST_RECAP = 110


class Trial(QObject):
    """The guide of its own `table`, where the player tries again or is shown the better line."""

    left = Signal()
    next_wanted = Signal(object)  # The seat's next mistake.

    def __init__(self, analysis: Analysis, mistake: Mistake, preferences: Preferences) -> None:
        self.table = table = TableScreen(_copy(analysis, mistake), preferences, Sandbox)
        super().__init__(table)
        assert isinstance(table.session, Sandbox)
        self._sandbox = table.session
        self._analysis = analysis
        self._mistake = mistake
        self._is_under_way = analysis.match.game.decision is not None
        caveat = tr("Hidden cards are dealt anew here.") if self._is_under_way else ""
        self.attempt = Attempt(self._sandbox, mistake, caveat)
        self.demonstration: Demonstration | None = None
        self.card = table.add(NoteCard())
        self.attempt.weighed.connect(self._sandbox.resume)
        self.attempt.solved.connect(self._note_solved)
        self._sandbox.moved.connect(self._follow_move)
        table.guide = self
        table.presented.connect(self._present)
        table.laid_out.connect(self._place_card)
        table.review_wanted.connect(self.left)

    def try_again(self) -> None:
        self.demonstration = None
        self._begin_anew()

    def show_line(self) -> None:
        self._analysis.revealed.add(self._mistake.move.decision)
        self.demonstration = Demonstration(self._sandbox, self._mistake, stops_at_secrets=self._is_under_way)
        self._begin_anew()

    def close(self) -> None:
        """Leaves no process."""
        self.attempt.errand.cancel()
        self._sandbox.pause()

    def _begin_anew(self) -> None:
        self.attempt.reset()
        self.table.table.back_out()
        self._sandbox.rewind(self._mistake.move.decision)

    def _follow_move(self) -> None:
        if self.demonstration is None:
            self.attempt.follow()

    def _note_solved(self) -> None:
        self._analysis.solved.add(self._mistake.move.decision)

    # What the table asks of its guide

    @property
    def why_limited(self) -> str:
        return tr("This table is only a copy, for trying a move of the review.")

    def follow(self) -> None:
        coming = self.demonstration and self.demonstration.coming
        self._sandbox.hint = Advice(coming.choices, coming.words) if coming else None

    def why_barred(self, choices: Sequence[Option]) -> str:
        return tr("The better line is being shown. Try again lets you move.") if self.demonstration else ""

    def back_out(self) -> None:
        self.left.emit()

    def bar_text(self, usual: BarText) -> BarText:
        if self.table.replay or self._sandbox.playing_back:
            return usual
        note = (self.demonstration or self.attempt).note
        if self.demonstration:
            return BarText(self.demonstration.status, note.glyph, note.colour)
        if not self.table.moment.live:
            is_thinking = self.attempt.errand.busy
            return BarText(self.table.moment.waiting, note.glyph, note.colour, is_thinking=is_thinking)
        return usual._replace(note=self._task(), note_colour=theme.ACCENT)

    def buttons(self, usual: Sequence[ButtonRow]) -> list[ButtonRow]:
        if self.table.replay or self._sandbox.playing_back:
            barred = Offer(reason=self.why_limited)
            return [replace(row, offer=barred) if row.key == "play-on" else row for row in usual]
        leave = button(LEAVE, tr("Back to the review"), self.left.emit)
        if self.demonstration:
            return [*self._line_buttons(self.demonstration), leave]
        if not self.table.moment.live:
            return [*self._ways_on(), leave]
        own = [row for row in usual if row.key not in ("always-decide", "hint", "undo", "redo", "end-turn")]
        ending = [row for row in usual if row.key == "end-turn"]
        if self._sandbox.match.decisions > self._sandbox.floor:
            ways = [button("undo", tr("Undo"), self._sandbox.undo)]
        else:
            ways = self._ways_on()
        return [*own, *ways, leave, *ending]

    def _task(self) -> Text:
        if self.attempt.has_begun:
            return tr("That was better than in the game. You may go on.")
        return tr("Find a better move than: {move}.").format(move=self._mistake.move.words)

    def _ways_on(self) -> list[ButtonRow]:
        attempt = self.attempt
        line = button(LINE, tr("Show the better line"), self.show_line)
        if not attempt.has_begun:
            return [line]
        if self.table.moment.live:
            return [self._again_icon(), line, *self._next_button("icon")]
        if attempt.is_solved:
            return [button(AGAIN, tr("Try again"), self.try_again), line, *self._next_button("primary")]
        return [button(AGAIN, tr("Try again"), self.try_again, "primary"), line, *self._next_button()]

    def _again_icon(self) -> ButtonRow:
        return button(AGAIN, tr("Try again"), self.try_again, "icon", "mdi6.restart")

    def _line_buttons(self, line: Demonstration) -> list[ButtonRow]:
        at_beginning = "" if line.played else tr("This is the beginning.")
        at_end = "" if line.coming else line.status
        return [
            button(
                STEP_BACK, tr("Step back"), line.step_back, "icon", "mdi6.chevron-left", unless=at_beginning
            ),
            button(STEP_ON, tr("Play the move"), line.step_on, "primary", "mdi6.play", unless=at_end),
            self._again_icon(),
            *self._next_button("icon" if line.coming else "secondary"),
        ]

    def _next_button(self, look: Look = "secondary") -> list[ButtonRow]:
        mistakes = self._analysis.review.mistakes_of(self._mistake.move.seat)
        later = mistakes[mistakes.index(self._mistake) + 1 :]
        if not later:
            return []
        return [
            button(
                NEXT, tr("Next decision"), partial(self.next_wanted.emit, later[0]), look, "mdi6.skip-next"
            )
        ]

    # The card

    def _present(self) -> None:
        note = (self.demonstration or self.attempt).note
        if note != self.card.note:
            self.table.say(note.title, note.text)
        self.card.present(note)
        self.card.default_key = STEP_ON if self.demonstration else ""
        self._place_card()

    def _place_card(self) -> None:
        """Over the recap. Where that is too small it grows upwards, unless it would hide a choice."""
        table = self.table
        recap = table.table.recap.stage_rect
        place = table.table.recap.stage_rect
        height = self.card.height_for(recap.width())
        if not 0 < recap.height() - height < _LEAST_RECAP:
            place.setTop(recap.bottom() - height)
        if recap.height() >= _LEAST_RECAP and self._hides_a_choice(place):
            place = recap
        self.card.set_place(place)
        self.card.setVisible(table.replay is None and not self._hides_a_choice(place))

    def _hides_a_choice(self, place: QRectF) -> bool:
        game_table = self.table.table
        spots = (spot for spot in self.table.spots() if spot.can_choose and place.intersects(spot.stage_rect))
        return any(game_table.recap not in spot.lineage() for spot in spots)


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

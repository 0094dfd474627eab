"""Leads a player through a lesson at a table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QShortcut

from monumental_gui.engine import Option
from monumental_gui.engine.words import message_in, paragraph
from monumental_gui.match import SaveError
from monumental_gui.ui.kit import ButtonRow, Offer, Spot, inset, theme, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.screens.lessons import progress
from monumental_gui.ui.screens.lessons.card import CoachCard, Speech
from monumental_gui.ui.screens.lessons.course import Course
from monumental_gui.ui.screens.lessons.lesson import filled
from monumental_gui.ui.table.arrows import Arrows
from monumental_gui.ui.table.bars import BarText
from monumental_gui.ui.table.screen import TableScreen

NEXT = "coach:next"
BACK = "coach:back"
LEAVE = "coach:leave"


class Coach:
    """A table's guide.

    `leave` takes the player away, and `rewind` opens another table at an earlier step's number. After
    `finish` the game is an ordinary one.
    """

    def __init__(
        self,
        screen: TableScreen,
        course: Course,
        *,
        leave: Callable[[], object],
        finish: Callable[[], object],
        rewind: Callable[[int], object],
    ) -> None:
        self.course = course
        self.card = screen.add(CoachCard(course.lesson.portrait))
        self.arrows = screen.add(Arrows(screen, theme.GLOW))
        self._screen = screen
        self._leave = leave
        self._finish = finish
        self._rewind = rewind
        self._ringed: set[object] = set()
        # The number of the step that is on disk.
        self._remembered: int | None = None
        self._back_key = QShortcut(QKeySequence("Backspace"), screen)
        self._back_key.setAutoRepeat(False)
        self._back_key.activated.connect(self._press_back)
        screen.guide = self
        screen.session.script = course.rival_move
        screen.presented.connect(self._present)
        screen.laid_out.connect(self._place)
        screen.present()

    # What the table asks of its guide

    @property
    def why_limited(self) -> str:
        return tr("Finish the lesson first, and choose to play on.")

    def follow(self) -> None:
        self.course.follow()

    def why_barred(self, choices: Sequence[Option]) -> str:
        return "" if self.course.allows(choices) else tr("Not just yet. {task}").format(task=self._task())

    def back_out(self) -> None:
        """A stray key must not end a lesson."""

    def bar_text(self, usual: BarText) -> BarText:
        return BarText(self._task(), "mdi6.school", theme.ACCENT) if self._screen.moment.live else usual

    def buttons(self, usual: Sequence[ButtonRow]) -> list[ButtonRow]:
        reasons = {
            "hint": tr("Hints begin when the lesson is over."),
            "play-on": tr("A lesson goes on from its latest moment."),
            "review": self.why_limited,
            "redo": tr("In a lesson, make the move again on the table."),
        }
        return [
            replace(row, offer=Offer(reason=reasons[row.key])) if row.key in reasons else row for row in usual
        ]

    # Speaking

    def _in_words(self, text: str) -> str:
        return filled(text, self._screen.match.game)

    def _task(self) -> str:
        if self.course.step.asks:
            return self._in_words(self.course.step.do)
        if self.course.at_end:
            return tr("Read the coach's card, then click Play on.")
        return tr("Read the coach's card, then click Next.")

    def _way_on(self) -> str:
        return tr("Play on") if self.course.at_end else tr("Next")

    def _speech(self) -> Speech:
        step = self.course.step
        if self._screen.moment.live:
            title = self._in_words(step.title)
            text = self._in_words(step.text)
            task = self._in_words(step.do)
        else:
            title = tr("Watch a moment")
            text = self._in_words(step.meanwhile) or tr("Your opponent is playing.")
            by_steps = self._screen.preferences.now.pace == "step"
            task = tr("Click Next in the bar below to see each move.") if by_steps else ""
        number = self.course.number
        count = len(self.course.lesson.steps)
        how_far = tr("{n} of {count}").format(n=number, count=count)
        return Speech(title, text, task, how_far, number / count)

    def _present(self) -> None:
        screen = self._screen
        step = self.course.step
        speech = self._speech()
        live = screen.moment.live
        fresh = speech != self.card.speech
        self._remember()
        first = tr("This is the first step.") if self.course.number == 1 else ""
        about_leaving = tr("Your place is kept, also if you quit. Learn to play takes you back to it.")
        about_back = tr("To the step before, with the table as it was then. Backspace does the same.")
        buttons = [
            button(LEAVE, tr("Leave"), self._leave, tip=about_leaving),
            button(
                BACK,
                str(message_in("a step of a lesson", "Back")),
                self._go_back,
                unless=first,
                tip=about_back,
            ),
        ]
        if live and not step.asks:
            buttons.append(button(NEXT, self._way_on(), self._go_on, "primary"))
        self.card.setVisible(screen.replay is None)
        self.card.present(speech, buttons)
        self._ring(step.point if live else ())
        self._bring_into_view()
        self._place()
        if fresh:
            focused = screen.attention.focused
            if focused and focused.row.key != BACK and screen.spot(NEXT):
                screen.focus(NEXT)
            heading = tr("{title}. {text}").format(title=speech.title, text=speech.text)
            screen.say(str(paragraph([heading, speech.task])))

    # Moving through the steps

    def _go_on(self) -> None:
        if not self.course.at_end:
            self.course.go_on()
            return
        screen = self._screen
        screen.presented.disconnect(self._present)
        screen.laid_out.disconnect(self._place)
        screen.guide = screen.session.script = None
        self._ring(())
        self.card.remove()
        self.arrows.remove()
        self._back_key.setEnabled(False)
        self._finish()
        # The game's own autosave tells of a folder that cannot be written.
        with suppress(SaveError):
            progress.finish(self.course.lesson)

    def _press_back(self) -> None:
        if self.card.isVisible() and (spot := self._screen.spot(BACK)):
            self._screen.activate(spot)

    def _go_back(self) -> None:
        if not self.course.turn_back():
            # The program would at once make an optional step's choice again.
            delegated = self._screen.preferences.now.decide_for_others
            self._rewind(self.course.step_before(skip_optional=delegated))

    def _remember(self) -> None:
        course = self.course
        if course.number == self._remembered:
            return
        self._remembered = course.number
        try:
            progress.remember(course.lesson, course.number, course.choices)
        except SaveError as error:
            trouble = tr("Your place in the lesson was not saved. {cause}").format(cause=error.cause)
            self._screen.session.troubled.emit(trouble)

    # Pointing

    def _ring(self, patterns: Sequence[str]) -> None:
        before = self._ringed
        self._ringed = set()
        for spot in self._screen.root.walk(hidden=True):
            if isinstance(spot, Spot):
                if any(fnmatchcase(str(spot.row.key), pattern) for pattern in patterns):
                    self._ringed.add(spot.row.key)
                    spot.set_marked(True)
                elif spot.row.key in before:
                    spot.set_marked(False)

    def _targets(self) -> list[Spot[Any]]:
        """The spots that make the move: of several that make the very same, the first."""
        # These two buttons of the bar offer a function, where a move's spot offers its options.
        buttons = ("end-turn", "undo") if self.course.step.undo else ("end-turn",)
        by_move: dict[object, Spot[Any]] = {}
        offered = [spot for spot in self._screen.spots() if spot.can_choose]
        for spot in offered:
            if spot.row.key in buttons or not callable(spot.row.offer.choices[0]):
                by_move.setdefault(spot.row.offer.choices, spot)
        return list(by_move.values()) or [spot for spot in offered if spot.row.offer.leads_on]

    def _bring_into_view(self) -> None:
        """The player may have zoomed in on another part of a map."""
        for spot in self._targets()[:1]:
            for holder in spot.lineage():
                holder.reveal(spot.stage_rect)

    def _place(self) -> None:
        """Over the recap, which holds no move; else in the first corner where it hides nothing."""
        screen = self._screen
        room = inset(screen.table.place, 6, 4)
        home = screen.table.recap.stage_rect
        home.setTop(max(room.top(), home.bottom() - self.card.height_for(home.width())))
        places = [home] + [
            QRectF(x, y, home.width(), home.height())
            for y in (room.bottom() - home.height(), room.top())
            for x in (room.left(), room.center().x() - home.width() / 2, room.right() - home.width())
        ]
        targets = self._targets()
        self.arrows.aim_at(targets)
        needed = [spot for spot in screen.spots() if spot.row.key in self._ringed] + targets
        rects = [spot.stage_rect for spot in needed]
        self.card.set_place(min(places, key=lambda place: sum(map(place.intersects, rects))))

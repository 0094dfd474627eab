"""The main window, which shows one screen at a time: the title, a set-up, a table, its review and so on.

Whatever the title's first frame does not show is imported on first use, so that it is painted sooner.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent

from monumental_gui.ui.app.frame import Frame
from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.app.menu_bar import MenuBar
from monumental_gui.ui.app.overlays import Overlays
from monumental_gui.ui.app.screen_stack import Screen, ScreenStack
from monumental_gui.ui.kit import Stage
from monumental_gui.ui.kit.scene.access import expose_spots
from monumental_gui.ui.screens.title.screen import TitleScreen
from monumental_gui.ui.settings import Preferences, users_preferences

if TYPE_CHECKING:
    from monumental_gui.codes import Shared
    from monumental_gui.content import Record
    from monumental_gui.match import Listing, Match
    from monumental_gui.ui.app.menus import Menus
    from monumental_gui.ui.app.save_controller import SaveController
    from monumental_gui.ui.screens.lessons.teaching import Teacher
    from monumental_gui.ui.screens.review.reviewer import Reviewer
    from monumental_gui.ui.screens.setup.draft import SetupDraft
    from monumental_gui.ui.screens.setup.screen import SetupScreen
    from monumental_gui.ui.screens.workshop.workshop import Workshop
    from monumental_gui.ui.table.screen import TableScreen


class MainWindow(Frame):
    """A table that is left for the title or a set-up waits there, paused, until another game begins."""

    table_opened = Signal()
    _table_closing = Signal()
    _screen_shown = Signal(object)

    def __init__(self, preferences: Preferences | None = None) -> None:
        super().__init__(preferences or users_preferences())
        expose_spots()
        self.table_screen: TableScreen | None = None
        self.workshop: Workshop | None = None
        # Where its Back leads.
        self._out_of_workshop: Callable[[], object] = self.show_title
        # The latest, which is gone unless it is in view.
        self._setup_screen: SetupScreen | None = None
        # The screen, if it is a table: the open game's, or a trial of its review.
        self._table_shown: TableScreen | None = None
        self._leaving = False
        self._furnish()
        self.preferences.changed.connect(self._refresh_menus)
        self.file_dropped.connect(self.open)
        self.language_wanted.connect(self._change_language)

    def _furnish(self) -> None:
        """All that has words. Qt deletes whatever it replaces."""
        self.title_screen = TitleScreen(lambda: self.saves.overview(self.table_screen))
        self._screens = ScreenStack(self.title_screen)
        self._show_again: Callable[[], object] = self.show_title
        self.overlays = Overlays(self._screens, lambda: self.saves.recorder)
        self.overlays.currentChanged.connect(self._refresh_menus)
        self.overlays.edit_wanted.connect(lambda record: self.show_workshop(record=record))
        self._screens.help_wanted.connect(self.overlays.show_help)
        self.setCentralWidget(self.overlays)
        self._bar = MenuBar(self)
        self.setMenuBar(self._bar)
        self._connect_title()
        self.title_screen.setFocus()

    def _connect_title(self) -> None:
        title = self.title_screen
        title.appeared.connect(self._refresh_menus)
        title.table_wanted.connect(self.resume_table)
        title.continue_wanted.connect(self.resume)
        title.lesson_wanted.connect(self.resume_lesson)
        title.lessons_wanted.connect(self.learn)
        title.new_game_wanted.connect(self.set_up)
        title.challenges_wanted.connect(self.show_challenges)
        title.stop_wanted.connect(self._begin_stop)
        title.rematch_wanted.connect(self._rematch)
        title.workshop_wanted.connect(self.show_workshop)
        title.browse_wanted.connect(self.browse)
        title.records_wanted.connect(self.overlays.show_records)
        title.open_wanted.connect(self.open)
        title.delete_wanted.connect(self.delete)

    @cached_property
    def saves(self) -> SaveController:
        from monumental_gui.ui.app.save_controller import SaveController

        return SaveController(self)

    @cached_property
    def menus(self) -> Menus:
        from monumental_gui.ui.app.menus import Menus

        menus = Menus(self._bar, self.preferences, self.saves.recent)
        menus.new_game_wanted.connect(self.set_up)
        menus.challenges_wanted.connect(self.show_challenges)
        menus.workshop_wanted.connect(self.show_workshop)
        menus.browse_wanted.connect(self.browse)
        menus.open_wanted.connect(self.open)
        menus.save_wanted.connect(self.save_as)
        menus.title_wanted.connect(self.show_title)
        menus.quit_wanted.connect(self.close)
        menus.records_wanted.connect(self.overlays.show_records)
        menus.full_screen_wanted.connect(self.toggle_full_screen)
        menus.help_wanted.connect(self.overlays.toggle_help)
        menus.lessons_wanted.connect(self.learn)
        menus.shortcuts_wanted.connect(self._show_shortcuts)
        menus.about_wanted.connect(self.show_about)
        menus.refresh(None, in_view=False)
        return menus

    @cached_property
    def teacher(self) -> Teacher:
        from monumental_gui.ui.screens.lessons.teaching import Teacher

        teacher = Teacher(self)
        teacher.table_wanted.connect(self.play)
        teacher.return_wanted.connect(self.return_to_table)
        teacher.lessons_wanted.connect(self.learn)
        teacher.finished.connect(self.saves.keep)
        return teacher

    @cached_property
    def reviewer(self) -> Reviewer:
        from monumental_gui.ui.screens.review.reviewer import Reviewer

        reviewer = Reviewer(self)
        reviewer.screen_wanted.connect(lambda: self._show(reviewer.screen, self.show_review))
        reviewer.trial_wanted.connect(self._open_trial)
        reviewer.table_wanted.connect(self.return_to_table)
        self._screen_shown.connect(reviewer.follow)
        self._table_closing.connect(reviewer.forget)
        self._screens.lasting.add(reviewer.screen)
        return reviewer

    def _refresh_menus(self) -> None:
        self.menus.refresh(self._table_shown or self.table_screen, in_view=self.table_in_view is not None)

    # Screens

    @property
    def stage(self) -> Stage:
        """The screen in view, or beneath the help, the charts or the records."""
        return cast("Stage", self._screens.currentWidget())

    @property
    def table_in_view(self) -> TableScreen | None:
        return None if self.overlays.in_view else self._table_shown

    def show_title(self) -> None:
        self._show(self.title_screen, self.show_title)
        self.title_screen.fill()

    def set_up(self, game: str | None = None, draft: SetupDraft | None = None) -> None:
        """The set-up screen of a game: by default the one that is open, or else the first."""
        from monumental_gui import catalog
        from monumental_gui.ui.screens.setup.screen import SetupScreen

        played = self.table_screen.match.game.setup.game if self.table_screen else next(iter(catalog.GAMES))
        screen = self._setup_screen = SetupScreen(game or played, self.preferences, draft)
        screen.started.connect(self.play)
        screen.workshop_wanted.connect(self.show_workshop)
        screen.other_game_wanted.connect(self._set_up_shared)
        screen.left.connect(self.return_to_table if self.stage is self.table_screen else self.show_title)
        self._show(screen, partial(self.set_up, game, screen.draft))

    def _set_up_shared(self, shared: Shared) -> None:
        self.set_up(shared.setup.game)
        cast("SetupScreen", self.stage).take_shared(shared)

    def show_workshop(self, path: Path | None = None, record: Record | None = None) -> None:
        """At a pack's file, or at a record of the catalogue, or else as it was left."""
        workshop = self.workshop or self._open_workshop()
        before = self._screens.currentWidget()
        game = None
        if self._setup_screen and before is self._setup_screen:
            self._setup_screen.remember()
            game = self._setup_screen.draft.type.id
            self._out_of_workshop = partial(self.set_up, game)
        elif not workshop.is_in_view:
            self._out_of_workshop = self.return_to_table if before is self.table_screen else self.show_title
        self._screens.lasting.add(workshop.screen)
        self._show(workshop.screen, self.show_workshop)
        workshop.screen.enter(game, path, record)

    def _open_workshop(self) -> Workshop:
        from monumental_gui.ui.screens.workshop.workshop import Workshop

        self.workshop = Workshop(self, self.preferences)
        self.workshop.match_wanted.connect(self.play)
        self.workshop.left.connect(lambda: self._out_of_workshop())
        return self.workshop

    def learn(self) -> None:
        from monumental_gui.ui.screens.lessons.screen import LessonsScreen
        from monumental_gui.ui.screens.lessons.teaching import course_at

        in_a_game = self.stage is self.table_screen and not self.table_screen.guide
        screen = LessonsScreen(course_at(self.table_screen))
        screen.lesson_wanted.connect(self.resume_lesson)
        screen.restart_wanted.connect(self.teacher.restart)
        screen.left.connect(self.return_to_table if in_a_game else self.show_title)
        self._show(screen, self.learn)

    def show_challenges(self, tab: str = "journey") -> None:
        from monumental_gui.ui.screens.challenges.screen import ChallengesScreen

        # The pages read what is on disk.
        self.saves.flush()
        screen = ChallengesScreen(self.saves.recorder, tab)
        screen.match_wanted.connect(self.play)
        screen.resume_wanted.connect(self.resume)
        in_a_game = self.stage is self.table_screen and not self.table_screen.session.over
        screen.left.connect(self.return_to_table if in_a_game else self.show_title)
        self._show(screen, lambda: self.show_challenges(screen.tab))

    def _begin_stop(self, id: str) -> None:
        from monumental_gui.progress.journey import start_of

        self.play(start_of(id))

    def _rematch(self, listing: Listing) -> None:
        self.saves.open(listing.path, lambda match: self.play(match.rematch()))

    def play(self, match: Match, guide: Callable[[TableScreen], object] | None = None) -> None:
        """`guide` gives the table one, and the match is then kept nowhere."""
        self.saves.confirm_leaving(lambda: self._open_table(match, guide))

    def return_to_table(self) -> None:
        if self.table_screen:
            self._show_table(self.table_screen)

    def show_review(self) -> None:
        if self.table_screen:
            self.reviewer.open(self.table_screen)

    def _show_code(self) -> None:
        from monumental_gui.ui.screens.setup.code import show_code_of

        if self.table_screen:
            show_code_of(self.table_screen.match, self)

    def _open_trial(self, table: TableScreen) -> None:
        table.presented.connect(self._refresh_menus)
        table.charts_wanted.connect(self.overlays.show_charts)
        self._show_table(table)

    def _show_table(self, table: TableScreen) -> None:
        self._show(table, self.return_to_table, table)
        table.resume()

    def _open_table(self, match: Match, guide: Callable[[TableScreen], object] | None) -> None:
        from monumental_gui.ui.table.screen import TableScreen

        screen = TableScreen(match, self.preferences, self.saves.library.progress)
        self._close_table()
        self.table_screen = screen
        if guide:
            guide(screen)
        else:
            self.saves.keep(match)
        self._connect_table(screen)
        self.return_to_table()
        screen.tell_story()

    def _connect_table(self, screen: TableScreen) -> None:
        screen.session.moved.connect(self.saves.save)
        screen.presented.connect(self._refresh_menus)
        screen.match_wanted.connect(self.play)
        screen.new_game_wanted.connect(self.set_up)
        screen.charts_wanted.connect(self.overlays.show_charts)
        screen.code_wanted.connect(self._show_code)
        screen.review_wanted.connect(self.show_review)
        screen.challenges_wanted.connect(self.show_challenges)
        self.saves.recorder.expert_ended.connect(screen.refresh_ending)
        self.table_opened.emit()

    def _close_table(self) -> None:
        self._clear_table()
        self.saves.release()

    def _clear_table(self) -> None:
        if screen := self.table_screen:
            self._table_closing.emit()
            self.table_screen = self._table_shown = None
            screen.session.pause()
            self._screens.discard(screen)
            self._refresh_menus()

    def _show(self, screen: Screen, again: Callable[[], object], table: TableScreen | None = None) -> None:
        """`again` leads back here in another language. `table` is the screen once more, if it is one."""
        self._show_again = again
        before = self.stage
        if self.table_screen and screen is not self.table_screen:
            self.table_screen.session.pause()
        self._screens.bring_up(screen)
        self._table_shown = table
        self.overlays.show_screen(table)
        self._screen_shown.emit(screen)
        if before not in (None, screen, self.table_screen, *self._screens.lasting):
            self._screens.discard(before)
        self._refresh_menus()

    # Files

    def open(self, path: Path) -> None:
        """A saved game, a pack, or a player's own challenge."""
        from monumental_gui.ui.app.opening import open_file

        open_file(self, path)

    def resume(self, listing: Listing) -> None:
        """Opens the latest position of its match, which may have gone on since it was listed."""
        self.open((self.saves.later_line(listing.match.id, listing.heading.played) or listing).path)

    def resume_table(self) -> None:
        """Goes back to the table that was left, unless another window has played on from it."""
        if screen := self.table_screen:
            if later := self.saves.later_line(screen.match.id, screen.match.played):
                self.open(later.path)
            else:
                self.return_to_table()

    def resume_lesson(self, id: str) -> None:
        self.teacher.resume(id, self.table_screen)

    def browse(self) -> None:
        if path := self.saves.pick_file():
            self.open(path)

    def save_as(self) -> None:
        self.saves.save_as()

    def delete(self, path: Path) -> None:
        """Deletes an autosave, or takes another file off the list of recent games."""
        if self.saves.holds(path):
            self._close_table()
        self.saves.discard(path)
        self.title_screen.fill()

    # The window itself

    def shut_down(self) -> None:
        """Writes what is outstanding, and leaves no thread or process."""
        self._close_table()
        if self.workshop:
            self.workshop.shut_down()
        self.saves.recorder.closing.emit()
        self.remember_geometry()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.saves.at_risk and not self._leaving:
            event.ignore()
            self.saves.confirm_leaving(self._close_anyway)
        elif self.workshop and not self._leaving and self.workshop.keeper.is_at_risk():
            event.ignore()
            self.show_workshop()
            self.workshop.filing.after_asking(self._close_anyway)
        else:
            self.shut_down()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Another window may have played meanwhile.
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.title_screen.refresh()

    def _show_shortcuts(self) -> None:
        from monumental_gui.ui.app.shortcuts import show_shortcuts

        show_shortcuts(self, self.menus.actions.values())

    def _close_anyway(self) -> None:
        self._leaving = True
        QTimer.singleShot(0, self, self.close)

    def _change_language(self, language: str) -> None:
        """Every screen is made anew, the lasting ones too. The match goes on, and is saved where it was."""
        table, show_again, overlays = self.table_screen, self._show_again, self.overlays
        self._clear_table()
        if reviewer := vars(self).pop("reviewer", None):
            reviewer.deleteLater()
        if self.workshop:
            self.workshop.forget_screen()
        install_language(language)
        vars(self).pop("menus", None)
        self._table_shown = None
        self._furnish()
        # Qt would show these only later, and the table would be laid out at the wrong size first.
        self.menuBar().show()
        self.overlays.show()
        if table:
            self._lay_table_again(table)
        show_again()
        self.overlays.show_same_as(overlays)

    def _lay_table_again(self, old: TableScreen) -> None:
        from monumental_gui.ui.screens.lessons.teaching import course_at
        from monumental_gui.ui.table.screen import TableScreen

        if course := course_at(old):
            self.teacher.teach(course)
            return
        self.table_screen = screen = TableScreen(old.match, self.preferences, self.saves.library.progress)
        self._connect_table(screen)
        self.return_to_table()
        if old.replay:
            screen.open_replay(old.replay.at)

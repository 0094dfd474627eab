"""The main window, which shows one screen at a time: the title, a set-up, a table, its review and so on.

The others are imported on first use, so that the title is painted without waiting for the rules.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenuBar, QStackedWidget, QWidget

from monumental_gui import catalog
from monumental_gui.engine import GameError
from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.app.menus import Menus
from monumental_gui.ui.app.overlays import Overlays
from monumental_gui.ui.app.save_controller import SaveController
from monumental_gui.ui.kit import Stage, apply_theme, motion, tr
from monumental_gui.ui.kit.scene.access import expose_spots
from monumental_gui.ui.kit.widgets.dialogs import WINDOW_BORDER, tell
from monumental_gui.ui.kit.widgets.dropping import file_in
from monumental_gui.ui.screens.title.listings import SavedGames
from monumental_gui.ui.screens.title.screen import TitleScreen
from monumental_gui.ui.settings import Preferences, users_preferences

if TYPE_CHECKING:
    from monumental_gui.codes import Shared
    from monumental_gui.content import Record
    from monumental_gui.match import Listing, Match
    from monumental_gui.match.records.results import Finished
    from monumental_gui.ui.screens.challenges.journey import JourneyPage
    from monumental_gui.ui.screens.challenges.screen import ChallengesScreen
    from monumental_gui.ui.screens.lessons.teaching import Teacher
    from monumental_gui.ui.screens.review.reviewer import Reviewer
    from monumental_gui.ui.screens.review.screen import ReviewScreen
    from monumental_gui.ui.screens.setup.draft import SetupDraft
    from monumental_gui.ui.screens.setup.screen import SetupScreen
    from monumental_gui.ui.screens.workshop.screen import WorkshopScreen
    from monumental_gui.ui.screens.workshop.workshop import Workshop
    from monumental_gui.ui.table.screen import TableScreen


class MainWindow(QMainWindow):
    """A table that is left for the title or a set-up waits there, paused, until another game begins."""

    table_opened = Signal()
    _table_closing = Signal()
    _screen_shown = Signal(object)

    def __init__(self, preferences: Preferences | None = None) -> None:
        super().__init__()
        self.preferences = preferences or users_preferences()
        expose_spots()
        self.saves = SaveController(self)
        self.table_screen: TableScreen | None = None
        self.workshop: Workshop | None = None
        # Where its Back leads.
        self._out_of_workshop: Callable[[], object] = self.show_title
        # The latest, which is gone unless it is in view.
        self._setup_screen: SetupScreen | None = None
        # The screen, if it is a table: the open game's, or a trial of its review.
        self._table_shown: TableScreen | None = None
        self._language = self.preferences.now.language
        self._text_scale = self.preferences.now.text_scale
        self._leaving = False
        self._furnish()
        self.setWindowTitle("Monumental")
        self.setAcceptDrops(True)
        self.setMinimumSize(800, 450)
        if not self.restoreGeometry(self.preferences.now.geometry):
            room = self.screen().availableSize() - WINDOW_BORDER
            self.resize(room.boundedTo(self.title_screen.sizeHint() * 1.2))
        self.preferences.changed.connect(self._follow_settings)
        self.preferences.troubled.connect(self._tell_of_settings)
        self._follow_settings()
        QTimer.singleShot(0, self, self.preferences.set_aside_if_damaged)

    def _furnish(self) -> None:
        """All that has words. Qt deletes whatever it replaces."""
        self.title_screen = TitleScreen(self._saved_games)
        self._screens = QStackedWidget()
        # The screens that are kept while another is in view, as the open game's table is.
        self._lasting: list[QWidget] = [self.title_screen]
        self.overlays = Overlays(self._screens, lambda: self.saves.recorder)
        self.overlays.currentChanged.connect(self._refresh_menus)
        self.overlays.edit_wanted.connect(lambda record: self.show_workshop(record=record))
        self.setCentralWidget(self.overlays)
        self.setMenuBar(QMenuBar(self))
        self.menus = Menus(self.menuBar(), self.preferences, self.saves.recent)
        self._connect_title()
        self._connect_menus()
        self._show(self.title_screen, self.show_title)

    def _connect_title(self) -> None:
        title = self.title_screen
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
        title.saved_games.open_wanted.connect(self.open)
        title.saved_games.delete_wanted.connect(self.delete)

    def _connect_menus(self) -> None:
        menus = self.menus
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
        menus.about_wanted.connect(self._show_about)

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
        self._lasting.append(reviewer.screen)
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
        if workshop.screen not in self._lasting:
            self._lasting.append(workshop.screen)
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
            self._discard(screen)
            self._refresh_menus()

    def _show(
        self,
        screen: Stage | SetupScreen | ReviewScreen | WorkshopScreen,
        again: Callable[[], object],
        table: TableScreen | None = None,
    ) -> None:
        """`again` leads back here in another language. `table` is the screen once more, if it is one."""
        self._show_again = again
        before = self.stage
        if self.table_screen and screen is not self.table_screen:
            self.table_screen.session.pause()
        if self._screens.indexOf(screen) < 0:
            # A view would keep a dropped file to itself.
            screen.setAcceptDrops(False)
            screen.help_wanted.connect(self.overlays.show_help)
            self._screens.addWidget(screen)
        self._screens.setCurrentWidget(screen)
        self._table_shown = table
        self.overlays.show_screen(table)
        self._screen_shown.emit(screen)
        if before not in (None, screen, self.table_screen, *self._lasting):
            self._discard(before)
        self._refresh_menus()

    def _discard(self, screen: QWidget) -> None:
        motion.finish_all()
        self._screens.removeWidget(screen)
        screen.deleteLater()

    # Files

    def _saved_games(self) -> SavedGames:
        recent = self.saves.recent()
        library = self.saves.library
        autosaves = {listing.path for listing in recent if library.is_autosave(listing.path)}
        at_the_table = None
        if (screen := self.table_screen) and not (screen.session.over or screen.guide):
            later = self.saves.later_line(screen.match.id, screen.match.played)
            at_the_table = later.heading if later else screen.match.heading()
        return SavedGames(recent, autosaves, library.to_continue(recent), at_the_table, self._finished)

    def _finished(self) -> Sequence[Finished]:
        with suppress(GameError):
            return self.saves.library.progress.games()
        return ()

    def open(self, path: Path) -> None:
        """A saved game, a pack, or a player's own challenge."""
        from monumental_gui import challenges
        from monumental_gui.content.packs.recognizing import is_pack

        if is_pack(path) and self.workshop and self.workshop.is_in_view:
            self.show_workshop(path)
        elif is_pack(path):
            self._open_pack(path)
        elif path.suffix.lower() == challenges.SUFFIX:
            self._open_challenge(path)
        else:
            self.saves.open(path, self.play)

    def _open_pack(self, path: Path) -> None:
        """A set-up of its game that is under way keeps its choices."""
        from monumental_gui.content.packs.recognizing import game_of
        from monumental_gui.ui.screens.setup.screen import SetupScreen

        game = game_of(path, {game: catalog.parts_of(game) for game in catalog.GAMES})
        screen = self._screens.currentWidget()
        if isinstance(screen, SetupScreen) and game in (None, screen.draft.type.id):
            self._show(screen, self._show_again)
        else:
            self.set_up(game)
        cast("SetupScreen", self.stage).take_pack(path)

    def _open_challenge(self, path: Path) -> None:
        from monumental_gui.ui.screens.challenges.own import read_own

        if scenario := read_own(self, path):
            self.show_challenges()
            cast("JourneyPage", cast("ChallengesScreen", self.stage).page).show_own(scenario)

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
        try:
            self.saves.library.discard(path)
        except GameError as error:
            tell(self, tr("The game was not deleted"), str(error))
        self.title_screen.fill()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            event.acceptProposedAction()
            # Whoever dragged it waits until this returns.
            QTimer.singleShot(0, self, lambda: self.open(path))

    # The window itself

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def report(self, trace: str) -> None:
        """Shows an unexpected exception, unless one is on show: one in painting comes again and again."""
        from monumental_gui.ui.app.error_report import ErrorReport

        if not any(report.isVisible() for report in self.findChildren(ErrorReport)):
            ErrorReport(self, trace).show()

    def shut_down(self) -> None:
        """Writes what is outstanding, and leaves no thread or process."""
        self._close_table()
        if self.workshop:
            self.workshop.shut_down()
        self.saves.recorder.closing.emit()
        # There is no window left to tell of a failure in, and its size is no loss.
        with QSignalBlocker(self.preferences):
            self.preferences.change(geometry=bytes(self.saveGeometry().data()))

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

    def _show_about(self) -> None:
        # The title screen need not wait for the reader of package metadata.
        from monumental_gui.ui.app.about import show_about

        show_about(self)

    def _tell_of_settings(self, trouble: str) -> None:
        tell(self, tr("Settings"), trouble)

    def _close_anyway(self) -> None:
        self._leaving = True
        QTimer.singleShot(0, self, self.close)

    def _follow_settings(self) -> None:
        now = self.preferences.now
        pace = 2 if now.pace == "instant" else 1
        motion.set_pace(pace if now.animations else 0)
        if now.text_scale != self._text_scale:
            self._text_scale = now.text_scale
            apply_theme(cast("QApplication", QApplication.instance()), now.text_scale)
        if now.language != self._language:
            self._language = now.language
            # The menu that has asked for it is still at work.
            QTimer.singleShot(0, self, self._change_language)
        self._refresh_menus()

    def _change_language(self) -> None:
        """Every screen is made anew, the lasting ones too. The match goes on, and is saved where it was."""
        table, show_again, overlays = self.table_screen, self._show_again, self.overlays
        self._clear_table()
        if reviewer := vars(self).pop("reviewer", None):
            reviewer.deleteLater()
        if self.workshop:
            self.workshop.forget_screen()
        install_language(self._language)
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

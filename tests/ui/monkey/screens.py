"""Names what is in view, and knows a short way to each screen."""

from functools import partial

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from monumental_gui import catalog
from monumental_gui.ui.screens.lessons.lesson import lesson_ids
from monumental_gui.ui.screens.workshop.screen import PAGES
from monumental_gui.ui.table.screen import TableScreen
from tests.ui.play import begun, played_until

_GAMES = tuple(catalog.GAMES)
_FINISHED = ("solo", "two-people", "cards-two", "cards-three")


def in_view(window):
    """Mostly the name of its class."""
    screen = window.overlays.in_view or window.stage
    if dialog := QApplication.activeModalWidget():
        return type(dialog).__name__
    if (menu := QApplication.activePopupWidget()) and menu.parent() is window.menuBar():
        return "Settings" if menu is window.menus.settings else "Menus"
    if menu and menu.parent() is window.menus.settings:
        return "Settings"
    if isinstance(screen, TableScreen):
        return _table_name(window, screen)
    if screen is window.title_screen and screen.saved_games.isVisible():
        return "SavedGamesSheet"
    if window.workshop and screen is window.stage and window.workshop.is_in_view:
        screen = next(page for page in screen.pages if page.isVisible())
    return type(screen).__name__


def _table_name(window, table):
    if table is not window.table_screen:
        return "Review's table"
    if table.replay:
        return "Replay"
    if table.shows_scores:
        return "ScoreSheet"
    return "Lesson" if table.guide else f"Table of {table.match.game.setup.game}"


def _open(*saves):
    return lambda window, dice, folder: window.open(folder.save(*saves))


def _after_a_game(then):
    def go(window, dice, folder):
        if window.table_screen and window.table_screen.session.over:
            window.return_to_table()
        else:
            window.open(folder.save(*_FINISHED))
        if window.table_in_view:
            then(window)

    return go


def _review_table(window, dice, folder):
    """A few random turns are soon judged, and full of mistakes."""
    if window.table_screen is None or window.stage is not window.reviewer.screen:
        match = begun(["human", "easy"], dice.randrange(1000), game=dice.choice(_GAMES))
        window.play(played_until(match, lambda game: game.state.round > 2))
        window.show_review()
    while window.reviewer.analysis.errand.busy:
        QTest.qWait(100)
    if mistakes := window.reviewer.analysis.review.mistakes:
        screen = window.reviewer.screen
        dice.choice((screen.try_wanted, screen.line_wanted)).emit(dice.choice(mistakes))


def _saved_games(window, dice, folder):
    window.show_title()
    window.title_screen.saved_games.open()


def _settings(window, dice, folder):
    window.menuBar().setActiveAction(window.menus.settings.menuAction())


def _records_page(window, dice, folder):
    """There are too many kinds of record to come upon them all by scrolling."""
    _page(0, window, dice, folder)
    bench = window.workshop.bench
    section = dice.choice(sorted({key.section for key in bench.draft.keys}))
    bench.show(dice.choice([key for key in bench.draft.keys if key.section == section]))


def _page(number, window, dice, folder):
    window.show_workshop()
    tabs = window.stage.findChild(QTabBar, "pages")
    turn = partial(tabs.setCurrentIndex, number)
    if tabs.isTabVisible(number):
        turn()
    else:
        window.workshop.filing.new(_GAMES[0], turn)


WORKSHOP = {
    "RecordsPage": _records_page,
    **{page.__name__: partial(_page, number) for number, page in enumerate(PAGES, 1)},
}
WAYS = {
    "TitleScreen": lambda window, dice, folder: window.show_title(),
    "SavedGamesSheet": _saved_games,
    "SetupScreen": lambda window, dice, folder: window.set_up(dice.choice(_GAMES)),
    "Table of monumental": _open("solo-half", "five-half", "packs-half", "pictures", "four-half"),
    "Table of antiquity": _open("cards-two-half", "cards-packs-half"),
    "ScoreSheet": _open(*_FINISHED),
    "Replay": _after_a_game(lambda window: window.table_screen.open_replay()),
    "ChartsScreen": _after_a_game(lambda window: window.overlays.show_charts()),
    "ReviewScreen": _after_a_game(lambda window: window.show_review()),
    "RecordsScreen": lambda window, dice, folder: window.overlays.show_records(),
    "HelpScreen": lambda window, dice, folder: window.overlays.show_help(),
    "LessonsScreen": lambda window, dice, folder: window.learn(),
    "Lesson": lambda window, dice, folder: window.resume_lesson(dice.choice(lesson_ids())),
    "ChallengesScreen": lambda window, dice, folder: window.show_challenges(),
    **WORKSHOP,
    "Settings": _settings,
    "Review's table": _review_table,
}
# The way there takes seconds.
FAR = {"Review's table"}

"""What is in the menus."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from monumental_gui import catalog, languages
from monumental_gui.engine.words import message_in
from monumental_gui.ui.app.language import own_name
from monumental_gui.ui.kit import sound, tr
from monumental_gui.ui.kit.phrases import literal, side_by_side
from monumental_gui.ui.screens.title.listings import describe

if TYPE_CHECKING:
    from monumental_gui.match import Listing
    from monumental_gui.ui.app.menu_bar import MenuBar
    from monumental_gui.ui.settings import Preferences
    from monumental_gui.ui.table.screen import TableScreen

_Standard = QKeySequence.StandardKey
_MOST_RECENT = 10
_VOLUMES = (20, 40, 60, 80, 100)


class Menus(QObject):
    """What concerns a table or a setting is done here. For all else there is a signal."""

    new_game_wanted = Signal()
    challenges_wanted = Signal()
    workshop_wanted = Signal()
    browse_wanted = Signal()
    open_wanted = Signal(object)  # A path.
    save_wanted = Signal()
    title_wanted = Signal()
    quit_wanted = Signal()
    records_wanted = Signal()
    full_screen_wanted = Signal()
    help_wanted = Signal()
    lessons_wanted = Signal()
    shortcuts_wanted = Signal()
    about_wanted = Signal()

    def __init__(
        self, bar: MenuBar, preferences: Preferences, recent: Callable[[], Sequence[Listing]]
    ) -> None:
        super().__init__(bar)
        self._preferences = preferences
        self._recent_games = recent
        self._table_in_view: TableScreen | None = None
        self.actions: dict[str, QAction] = {}
        # Why each is greyed at a table; empty if it is not.
        self._why_greyed: dict[QAction, Callable[[TableScreen], str]] = {}
        self._ticks: dict[QAction, tuple[str, object]] = {}
        self.game, self.turn, self.view, self.settings, self.help = bar.menus
        for menu in (self.game, self.turn, self.view):
            menu.setToolTipsVisible(True)
        self._fill_game()
        self._fill_turn()
        self._fill_view()
        self._fill_settings()
        self.add(self.help, "help", tr("&Rules and cards"), self.help_wanted.emit, "F1")
        self.add(self.help, "learn", tr("&Learn to play…"), self.lessons_wanted.emit)
        self.add(self.help, "shortcuts", tr("&Keyboard shortcuts"), self.shortcuts_wanted.emit, "Ctrl+/")
        self.add(self.help, "about", tr("&About Monumental"), self.about_wanted.emit)
        self.actions["about"].setMenuRole(QAction.MenuRole.AboutRole)

    def add(
        self, menu: QMenu, key: str, text: str, act: Callable[[], object], *keys: str | _Standard
    ) -> QAction:
        action = self.actions[key] = menu.addAction(text)
        bound = (QKeySequence.keyBindings(k) if isinstance(k, _Standard) else [QKeySequence(k)] for k in keys)
        # Twice the same key would be ambiguous, and do nothing.
        action.setShortcuts(list(dict.fromkeys(each for sequences in bound for each in sequences)))
        action.setAutoRepeat(False)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: act())
        return action

    def add_at_table(
        self,
        menu: QMenu,
        key: str,
        text: str,
        act: Callable[[TableScreen], object],
        *keys: str | _Standard,
        unless: Callable[[TableScreen], str] = lambda screen: "",
    ) -> None:
        """An action that is enabled only while a table is in view."""
        action = self.add(menu, key, text, lambda: (screen := self._table_in_view) and act(screen), *keys)
        self._why_greyed[action] = unless

    def refresh(self, table: TableScreen | None, *, in_view: bool) -> None:
        """`table` is that of the open game."""
        self._table_in_view = table if in_view else None
        away = tr("Go back to the game first.") if table else tr("No game is open.")
        for action, why_greyed in self._why_greyed.items():
            _grey(action, why_greyed(table) if table and in_view else away)
        _grey(self.actions["save"], _why_limited(table) if table else away)
        for action, (setting, value) in self._ticks.items():
            action.setChecked(getattr(self._preferences.now, setting) == value)

    def _fill_game(self) -> None:
        menu = self.game
        self.add(menu, "new", tr("&New game…"), self.new_game_wanted.emit, "Ctrl+N")
        self.add(menu, "challenges", tr("C&hallenges…"), self.challenges_wanted.emit, "Ctrl+J")
        self.add(menu, "workshop", tr("&Workshop"), self.workshop_wanted.emit)
        self.add(menu, "open", tr("&Open…"), self.browse_wanted.emit, "Ctrl+O")
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        self.add(menu, "save", tr("&Save as…"), self.save_wanted.emit, "Ctrl+S", "Ctrl+Shift+S")
        self.add_at_table(
            menu, "code", tr("Game &code…"), lambda at: at.code_wanted.emit(), unless=_why_limited
        )
        menu.addSeparator()
        self.add(menu, "title", tr("&Title screen"), self.title_wanted.emit, "Ctrl+W")
        self.add(menu, "quit", tr("&Quit"), self.quit_wanted.emit, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_turn(self) -> None:
        menu = self.turn
        self._add_button("undo", tr("&Undo"), "Ctrl+Z")
        self._add_button("redo", tr("&Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
        restart = tr("Re&start the turn")
        self.add_at_table(
            menu, "restart", restart, lambda at: at.gestures.restart_turn(), "Ctrl+R", unless=_why_no_play
        )
        retry = tr("Try the &challenge again")
        self.add_at_table(menu, "retry", retry, lambda at: at.retry(), "Ctrl+T", unless=_why_no_retry)
        menu.addSeparator()
        self._add_button("hint", tr("&Hint"), "Ctrl+I")
        self._add_button("end-turn", tr("&End turn"), "Ctrl+E")
        idle = tr("The computer is not moving.")
        self._add_button("skip", tr("S&kip the computer's moves"), "Ctrl+K", absent=idle)
        menu.addSeparator()
        self.seats = menu.addMenu(tr("Hand &over a seat"))
        self.seats.aboutToShow.connect(self._list_seats)
        self._why_greyed[self.seats.menuAction()] = lambda at: _why_no_play(at) or _why_limited(at)

    def _add_button(self, key: str, text: str, *keys: str, absent: str = "") -> None:
        """Presses a button of the bar, even a greyed one, so that its key too is answered with the reason."""

        def press(screen: TableScreen) -> None:
            if key == "end-turn" and screen.warning.isVisible():
                # The key that raised the warning may still be held, so it never passes it.
                screen.focus("go-back")
            elif spot := screen.spot(key):
                screen.activate(spot)

        def why_absent(screen: TableScreen) -> str:
            if screen.bottom_bar.has_button(key):
                return ""
            return _why_no_play(screen) or absent or _why_limited(screen)

        self.add_at_table(self.turn, key, text, press, *keys, unless=why_absent)

    def _fill_view(self) -> None:
        menu = self.view
        self.add_at_table(menu, "replay", tr("&Replay"), lambda at: at.open_replay(), "Ctrl+L")
        self.add_at_table(
            menu,
            "review",
            tr("Re&view"),
            lambda at: at.review_wanted.emit(),
            "Ctrl+Shift+L",
            unless=_why_limited,
        )
        self.add_at_table(menu, "charts", tr("&Charts"), lambda at: at.charts_wanted.emit(), "Ctrl+G")
        self.add_at_table(
            menu, "scores", tr("Final &score"), lambda at: at.show_scores(), unless=_why_no_scores
        )
        self.add(menu, "records", tr("R&ecords"), self.records_wanted.emit)
        menu.addSeparator()
        self.add(
            menu, "full-screen", tr("&Full screen"), self.full_screen_wanted.emit, "F11", _Standard.FullScreen
        )

    def _fill_settings(self) -> None:
        names = {language: own_name(language) for language in languages.available()}
        # Translators: add "(Language)", so that whoever cannot read yours finds the way out.
        self._add_choice(tr("&Language"), "language", {"": tr("As the &system"), **names})
        paces = {"step": tr("&Step by step"), "normal": tr("&Normal"), "instant": tr("&Instant")}
        self._add_choice(tr("&Pace of the computer's moves"), "pace", paces)
        sizes = {1.0: str(message_in("text size", "&Normal")), 1.15: tr("&Large"), 1.3: tr("Lar&gest")}
        self._add_choice(tr("&Text size"), "text_scale", sizes)
        self._fill_volume(self.settings.addMenu(tr("&Volume")))
        mute = self.add(self.settings, "muted", tr("&Mute"), self._switch_mute, "Ctrl+Shift+M")
        self._tick(mute, "muted", True)
        self.settings.addSeparator()
        for setting, text in (
            ("animations", tr("&Animations")),
            ("warn_before_ending", tr("&Warn before ending a turn early")),
            ("decide_for_others", tr("&Decide for me when I would choose for another seat")),
        ):
            self._tick(self.add(self.settings, setting, text, partial(self._switch, setting)), setting, True)

    def _fill_volume(self, menu: QMenu) -> None:
        self.add(menu, "louder", tr("&Louder"), self._turn_up, "Ctrl+Up")
        self.add(menu, "softer", tr("&Softer"), self._turn_down, "Ctrl+Down")
        menu.addSeparator()
        group = QActionGroup(menu)
        for volume in reversed(_VOLUMES):
            text = tr("{volume}%").format(volume=volume)
            action = self.add(menu, f"volume:{volume}", text, partial(self._set_volume, volume))
            self._tick(group.addAction(action), "volume", volume)

    def _turn_up(self) -> None:
        louder = (volume for volume in _VOLUMES if volume > self._preferences.now.volume)
        self._set_volume(min(louder, default=_VOLUMES[-1]))

    def _turn_down(self) -> None:
        softer = (volume for volume in _VOLUMES if volume < self._preferences.now.volume)
        self._set_volume(max(softer, default=_VOLUMES[0]))

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume, muted=False)
        sound.play("turn")

    def _switch_mute(self) -> None:
        if self._preferences.now.muted:
            self._set_volume(self._preferences.now.volume)
        else:
            self._preferences.change(muted=True)

    def _add_choice(self, title: str, setting: str, values: Mapping[str, str] | Mapping[float, str]) -> None:
        menu = self.settings.addMenu(title)
        group = QActionGroup(menu)
        for value, text in values.items():
            change = partial(self._preferences.change, **{setting: value})
            self._tick(group.addAction(self.add(menu, f"{setting}:{value}", text, change)), setting, value)

    def _tick(self, action: QAction, setting: str, value: object) -> None:
        action.setCheckable(True)
        self._ticks[action] = (setting, value)

    def _switch(self, setting: str) -> None:
        self._preferences.change(**{setting: not getattr(self._preferences.now, setting)})

    def _list_recent(self) -> None:
        self.recent.clear()
        for listing in self._recent_games()[:_MOST_RECENT]:
            action = self.recent.addAction(literal(side_by_side(describe(listing))))
            action.triggered.connect(lambda _=False, path=listing.path: self.open_wanted.emit(path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No game has been played yet")).setEnabled(False)

    def _list_seats(self) -> None:
        for old in self.seats.findChildren(QMenu):
            old.deleteLater()
        self.seats.clear()
        if (screen := self._table_in_view) is None:
            return
        kinds = {kind.id: kind for kind in (catalog.HUMAN, *catalog.rivals_of(screen.match.game.setup.game))}
        for seat, (look, playing) in enumerate(
            zip(screen.moment.seats, screen.match.controllers, strict=True)
        ):
            if playing in (*kinds, catalog.RANDOM.id):
                menu = self.seats.addMenu(literal(look.name))
                group = QActionGroup(menu)
                for kind in kinds.values():
                    action = group.addAction(menu.addAction(str(kind.title)))
                    action.setCheckable(True)
                    action.setChecked(kind.id == playing)
                    action.triggered.connect(partial(screen.hand_over, seat, kind.id))
                menu.addSeparator()
                if screen.match.game.setup.seats[seat].kind == catalog.HUMAN.id:
                    price = tr("After a change, the records count this seat's loss but not its win")
                else:
                    price = tr("After a change, the records count a loss in this game but not a win")
                menu.addAction(price).setEnabled(False)


def _grey(action: QAction, reason: str) -> None:
    action.setEnabled(not reason)
    action.setToolTip(reason)


def _why_no_play(screen: TableScreen) -> str:
    if screen.replay:
        return tr("Leave the replay first.")
    return tr("The game is over.") if screen.session.over else ""


def _why_no_retry(screen: TableScreen) -> str:
    challenge = screen.match.game.setup.challenge
    if challenge is None:
        return tr("This game is no challenge.")
    return tr("Finish the daily game first.") if challenge.is_daily and not screen.session.over else ""


def _why_no_scores(screen: TableScreen) -> str:
    if not screen.session.over:
        return tr("The game is not over yet.")
    return _why_no_play(screen) if screen.replay else ""


def _why_limited(screen: TableScreen) -> str:
    return screen.guide.why_limited if screen.guide else ""

"""Who plays, on what, and by which rules."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QMargins, QRectF, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from monumental_gui.codes import Shared
from monumental_gui.content import Content
from monumental_gui.engine import GameError
from monumental_gui.engine.words import paragraph, tr
from monumental_gui.progress.earning import why_earns_nothing
from monumental_gui.ui.kit import draw_picture, theme
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.form import Form, Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, TextField, explain
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, caption, heading
from monumental_gui.ui.kit.widgets.pack_progress import progress_shown
from monumental_gui.ui.screens.setup.board import BoardPanel
from monumental_gui.ui.screens.setup.civ_cards import CivCardsPanel
from monumental_gui.ui.screens.setup.code import CodeDialog
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.screens.setup.packs import PacksDialog
from monumental_gui.ui.screens.setup.seats import Seats
from monumental_gui.ui.screens.setup.switches import ModulesPanel, OptionsPanel
from monumental_gui.ui.settings import Preferences

_SEED_LENGTH = 24
_BACKDROP_DIMNESS = 0.62
# Of the height.
_SEATS_SHARE = 53
_PANELS_SHARE = 47


class SetupScreen(Form):
    """It opens on the game's last set-up, with a new seed, or else as an `earlier` screen was left."""

    started = Signal(object)  # The Match.
    other_game_wanted = Signal(object)  # What a code says.
    workshop_wanted = Signal(object)  # A pack's path, or None.
    help_wanted = Signal(str)

    def __init__(self, game: str, preferences: Preferences, earlier: SetupDraft | None = None) -> None:
        super().__init__(tr("New game"))
        self._preferences = preferences
        last = preferences.now.last_setups.get(game)
        self.draft = draft = earlier.anew() if earlier else SetupDraft(game, last, progress_shown)
        self._seats = Seats(draft)
        self._panels: list[BoardPanel | ModulesPanel | OptionsPanel] = [BoardPanel(draft)]
        if draft.switchable:
            self._panels.append(ModulesPanel(draft))
        self._panels.append(OptionsPanel(draft))
        self._civ_cards = CivCardsPanel(draft)
        # The seat whose civilization's cards lie in the place of the panels.
        self._cards_of: int | None = None
        self.packs = PacksDialog(draft, self)
        self._seed = TextField("seed", _SEED_LENGTH, tr("Seed"))
        self._notice = Paragraph(size=15, align="centre", height=34)
        self._notice.setObjectName("notice")
        self._open_packs = Button("packs", tr("Packs"), "mdi6.package-variant")
        self._start = Button("start", tr("Start the game"), look="primary")
        self._lay_out()
        for part in (self._seats, *self._panels, self.packs):
            part.changed.connect(self._deal)
        for field in self.findChildren(TextField):
            field.finished.connect(self.setFocus)
        self._seats.cards_wanted.connect(self._toggle_cards)
        self._civ_cards.closed.connect(self._put_cards_away)
        self._seed.textEdited.connect(self._type_seed)
        self._open_packs.clicked.connect(self.packs.open)
        self.packs.workshop_wanted.connect(self.workshop_wanted)
        self.packs.help_wanted.connect(self.help_wanted)
        self._start.clicked.connect(self._start_game)
        self.submitted.connect(self._start.click)
        self._refresh()
        self.adopt_controls()

    def take_shared(self, shared: Shared) -> None:
        if shared.setup.game != self.draft.type.id:
            self.other_game_wanted.emit(shared)
            return
        self.draft.take_shared(shared)
        self._refresh()
        if self.draft.dealt and not self._notice.text():
            self._notify(tr("This is the game of your friend's code."), theme.GOOD)

    def remember(self) -> None:
        """The next set-up of this game begins as this one is. Not with a seed that is no number."""
        with suppress(GameError):
            remembered = self._preferences.now.last_setups | {self.draft.type.id: self.draft.remembered()}
            self._preferences.change(last_setups=remembered)

    def take_pack(self, path: Path) -> None:
        """Adds it, and shows what it changes or what is wrong with it."""
        self.packs.add(path)
        self.packs.open()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_picture(painter, self.draft.entry.backdrop, QRectF(self.rect()))
            painter.fillRect(self.rect(), theme.faded(theme.TABLE, _BACKDROP_DIMNESS))

    def dress(self) -> None:
        """Larger text takes room from the portraits, so that the lists of switches need not scroll."""
        super().dress()
        self._whole.setStretch(1, _SEATS_SHARE)
        self._whole.setStretch(2, round(theme.scaled(_PANELS_SHARE)))

    def _lay_out(self) -> None:
        panels = row(gap=10)
        for panel in self._panels:
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            panels.addWidget(panel, panel.width_share)
        self._civ_cards.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        panels.addWidget(self._civ_cards, 1)
        self._whole = column(
            self._top_bar(), self._seats, panels, self._foot(), gap=8, margins=QMargins(14, 6, 14, 8)
        )
        self.setLayout(self._whole)

    def _top_bar(self) -> QBoxLayout:
        back = Button("back", tr("Back"), "mdi6.arrow-left")
        back.clicked.connect(self.left)
        title = heading(self.draft.type.title, 26)
        title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        code = Button("code", tr("Game code"), "mdi6.share-variant")
        explain(code, tr("Copy this game's code for a friend, or enter a friend's."))
        code.clicked.connect(self._open_code)
        bar = row(row(back, None), title, row(None, code))
        # As much as on the right, so that the title is in the middle.
        bar.setStretch(0, 1)
        bar.setStretch(2, 1)
        return bar

    def _foot(self) -> Panel:
        explain(self._seed, tr("The same seed and set-up deal the same game."))
        self._seed.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        die = Button("seed:roll", tr("Another seed"), "mdi6.dice-multiple", "icon")
        die.setProperty("icon_size", 23)
        die.clicked.connect(self._roll_seed)
        defaults = Button("defaults", tr("Defaults"), "mdi6.restore")
        defaults.clicked.connect(self._reset)
        parts = (caption(tr("Seed")), self._seed, die, self._notice, defaults, self._open_packs, self._start)
        line = row(*parts, margins=QMargins(12, 6, 8, 6))
        line.setStretchFactor(self._notice, 1)
        return Panel(line)

    def _deal(self) -> None:
        self.draft.deal()
        self._refresh()

    def _refresh(self) -> None:
        draft = self.draft
        for part in (self._seats, *self._panels):
            part.refresh()
        self._show_cards()
        self._seed.show_text(draft.seed)
        count = len(draft.packs)
        self._open_packs.setText(tr("Packs ({n})").format(n=count) if count else tr("Packs"))
        self._start.forbid(draft.error)
        if draft.error:
            self._notify(draft.error, theme.WARNING)
        else:
            remarks = (
                tr("There is a warning under Packs.") if draft.pack_warnings else "",
                why_earns_nothing(free_rewind=draft.free_rewind, with_pack=bool(draft.packs)),
            )
            self._notify(str(paragraph(remarks)), theme.ACCENT)

    def _toggle_cards(self, seat: int) -> None:
        self._cards_of = None if seat == self._cards_of else seat
        self._show_cards()

    def _put_cards_away(self) -> None:
        self._cards_of = None
        self._show_cards()

    def _show_cards(self) -> None:
        """They follow the seat's choice, so that one can leaf through the civilizations."""
        chosen = (seat.civ for at, seat in enumerate(self.draft.seats) if at == self._cards_of)
        if (civ := next(chosen, None)) and civ in self.draft.civs:
            self._civ_cards.show_civ(civ)
        else:
            self._cards_of = None
        self._civ_cards.setVisible(self._cards_of is not None)
        for panel in self._panels:
            panel.setVisible(self._cards_of is None)

    def _notify(self, text: str, colour: str) -> None:
        if text and text != self._notice.text() and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
        self._notice.colour = colour
        self._notice.show_text(text)

    def _type_seed(self, seed: str) -> None:
        self.draft.seed = seed
        self._deal()

    def _roll_seed(self) -> None:
        self.draft.roll_seed()
        self._deal()

    def _open_code(self) -> None:
        CodeDialog(self.window(), self.draft, self._with_packs).entered.connect(self.take_shared)

    def _with_packs(self, game: str) -> Content:
        if game == self.draft.type.id:
            return self.draft.content
        return SetupDraft(game, self._preferences.now.last_setups.get(game), progress_shown).content

    def _reset(self) -> None:
        self.draft.reset()
        self._refresh()

    def _start_game(self) -> None:
        draft = self.draft
        try:
            match = draft.match()
        except GameError as error:
            tell(self, tr("The game cannot begin"), str(error))
            return
        self.remember()
        self.started.emit(match)

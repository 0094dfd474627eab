"""The Workshop: a bar of commands above its pages."""

from pathlib import Path

from PySide6.QtCore import QMargins, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QStackedWidget, QTabBar

from monumental_gui import catalog
from monumental_gui.content import Record
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.form import Form, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, explain, named
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, heading
from monumental_gui.ui.kit.widgets.menu_button import MenuButton
from monumental_gui.ui.screens.workshop.balance.page import BalancePage
from monumental_gui.ui.screens.workshop.filing import Filing
from monumental_gui.ui.screens.workshop.focus import order_tabs
from monumental_gui.ui.screens.workshop.keeper import DraftKeeper
from monumental_gui.ui.screens.workshop.keys import CommandKeys
from monumental_gui.ui.screens.workshop.maps_page import MapsPage, is_painted
from monumental_gui.ui.screens.workshop.page import Page
from monumental_gui.ui.screens.workshop.playing import Launcher
from monumental_gui.ui.screens.workshop.records_page import RecordsPage
from monumental_gui.ui.screens.workshop.sheet.page import SheetPage
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.ui.settings import Preferences
from monumental_gui.workshop.faults import Fault
from monumental_gui.workshop.ours import place_of

# Those that follow the page of records.
PAGES: tuple[type[Page], ...] = (SheetPage, MapsPage, BalancePage)


class WorkshopScreen(Form):
    match_wanted = Signal(object)
    help_wanted = Signal(str)

    def __init__(
        self, bench: Workbench, filing: Filing, keeper: DraftKeeper, preferences: Preferences
    ) -> None:
        super().__init__(tr("Workshop"))
        self.bench = bench
        self.filing = filing
        self._keeper = keeper
        self.launcher = Launcher(self, preferences)
        self.records = RecordsPage(self.bench)
        self.pages = [self.records, *(page(self.bench) for page in PAGES)]
        self.maps = next(page for page in self.pages if isinstance(page, MapsPage))
        self._stack = QStackedWidget()
        self._tabs = named(QTabBar(expanding=False, drawBase=False), "pages", tr("Pages"))
        for page in self.pages:
            self._stack.addWidget(page)
            self._tabs.addTab(str(page.title))
            page.form_wanted.connect(self._go_to_fault)
        self._status = Paragraph(size=14, height=34)
        self._status.setObjectName("status")
        self._new = MenuButton("new", tr("New"), "mdi6.file-outline", self.filing.offer_games)
        self._open = MenuButton("open", tr("Open"), "mdi6.folder-open", self.filing.offer_packs)
        self._save = Button("save", tr("Save"), "mdi6.content-save")
        self._undo = Button("undo", tr("Undo"), "mdi6.undo", "icon")
        self._redo = Button("redo", tr("Redo"), "mdi6.redo", "icon")
        self._play = Button("play", tr("Play"), look="primary")
        self.setLayout(column(self._bar(), self._tabs, self._stack, gap=6, margins=QMargins(10, 6, 10, 8)))
        self._connect()
        self.adopt_controls()

    def enter(self, game: str | None = None, path: Path | None = None, record: Record | None = None) -> None:
        """At a pack's file, or at a record of the catalogue. A blank draft becomes one for that `game`."""
        is_blank = self.filing.is_saved and not (self.filing.name or self.bench.draft.trails)
        if path:
            self.filing.open(path)
        elif record:
            self._go_to(record)
        elif is_blank and game and game != self.bench.draft.ours.game:
            self.filing.new(game)
        if is_blank and not path:
            self._keeper.offer_abandoned(lambda: self._go_to(record) if record else None)
        self._refresh()
        if not record:
            self.pages[self._stack.currentIndex()].setFocus()

    def rest(self) -> None:
        """Ends all work in the background."""
        self.launcher.cancel()
        for page in self.pages:
            page.rest()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        """Controls come and go with many an edit, so they are put in order only when Tab needs that."""
        order_tabs(self)
        return super().focusNextPrevChild(is_forward)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.rest()

    def _bar(self) -> QBoxLayout:
        back = Button("back", tr("Back"), "mdi6.arrow-left")
        back.clicked.connect(self.left)
        title = heading(self.accessibleName(), 24)
        title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        save_as = Button("save-as", tr("Save as…"))
        save_as.clicked.connect(self.filing.save_as)
        explain(save_as, tr("Writes the pack to a file of your choice, to give it to a friend."))
        help = Button("help", tr("Help"), "mdi6.help-circle-outline", "icon")
        help.clicked.connect(lambda: self.help_wanted.emit("workshop"))
        for button in (self._undo, self._redo, help):
            button.setProperty("icon_size", 24)
        files = (self._new, self._open, self._save, save_as)
        bar = row(back, title, self._status, self._undo, self._redo, *files, help, self._play)
        bar.setStretchFactor(self._status, 1)
        return bar

    def _connect(self) -> None:
        history = self.bench.history
        self.bench.changed.connect(self._refresh)
        self.bench.painter_wanted.connect(self._paint_map)
        self._tabs.currentChanged.connect(self._turn_to)
        for signal in (self.bench.history_changed, self.filing.changed):
            signal.connect(self._refresh_bar)
        self._keeper.trouble_changed.connect(self._refresh_bar)
        self.launcher.changed.connect(self._refresh_bar)
        self.launcher.match_wanted.connect(self.match_wanted)
        self._save.clicked.connect(lambda: self.filing.save())
        self._undo.clicked.connect(history.undo)
        self._redo.clicked.connect(history.redo)
        self._play.clicked.connect(self._start_game)
        commands = {
            "Ctrl+Z": history.undo,
            "Ctrl+Y": history.redo,
            "Ctrl+Shift+Z": history.redo,
            "Ctrl+N": self._new.click,
            "Ctrl+O": self._open.click,
            "Ctrl+S": self._save.click,
            "Ctrl+Shift+S": self.filing.save_as,
            "Ctrl+F": self._begin_search,
            "Ctrl+P": self._play.click,
            "F1": lambda: self.help_wanted.emit("workshop"),
        }
        CommandKeys(self, commands).about_to_act.connect(self._finish_typing)

    def _turn_to(self, number: int) -> None:
        self._stack.setCurrentIndex(number)
        self._refresh()

    def _finish_typing(self) -> None:
        self.pages[self._stack.currentIndex()].finish_typing()

    def _paint_map(self) -> None:
        self._tabs.setCurrentIndex(self.pages.index(self.maps))
        self.maps.setFocus()

    def _offer_pages(self) -> None:
        suited = [page.suits(self.bench.draft) for page in self.pages]
        if not suited[self._tabs.currentIndex()]:
            self._tabs.setCurrentIndex(0)
        for number, suits in enumerate(suited):
            if suits != self._tabs.isTabVisible(number):
                self._tabs.setTabVisible(number, suits)
        self._tabs.setVisible(sum(suited) > 1)

    def _refresh(self) -> None:
        self._offer_pages()
        self.pages[self._stack.currentIndex()].refresh()
        self._refresh_bar()

    def _refresh_bar(self) -> None:
        history = self.bench.history
        self._undo.forbid("" if history.canUndo() else tr("There is nothing to undo."))
        self._redo.forbid("" if history.canRedo() else tr("There is nothing to redo."))
        if history.canUndo():
            explain(self._undo, tr("Undo: {step}").format(step=history.undoText()))
        if history.canRedo():
            explain(self._redo, tr("Redo: {step}").format(step=history.redoText()))
        self._play.setText(tr("Dealing…") if self.launcher.is_busy else tr("Play"))
        self._status.colour = theme.WARNING if self._keeper.trouble else theme.MUTED
        self._status.show_text(self._status_words())

    def _status_words(self) -> str:
        if trouble := self._keeper.trouble:
            return tr("Save soon: no copy of your changes can be kept. {cause}").format(cause=trouble)
        filing = self.filing
        game = catalog.LISTINGS[self.bench.draft.ours.game].short_title
        state = (tr("saved") if filing.path else "") if filing.is_saved else tr("not saved")
        return side_by_side(list(filter(None, (filing.name or tr("New pack"), game, state))))

    def _begin_search(self) -> None:
        if self.pages[self._stack.currentIndex()].begin_search():
            return
        self._tabs.setCurrentIndex(0)
        self.records.chooser.search.setFocus()
        self.records.chooser.search.selectAll()

    def _go_to(self, record: Record) -> None:
        game, key = place_of(record)
        if game != self.bench.draft.ours.game:
            self.filing.new(game, lambda: self._go_to(record))
        elif key in self.bench.draft:
            self._tabs.setCurrentIndex(0)
            self.bench.show(key)
            self._refresh()
            self.records.form.go_to()
        else:
            words = tr("{name} comes from a pack. Open that pack to change it.").format(name=record.title)
            tell(self, tr("Workshop"), words)

    def _go_to_fault(self, fault: Fault) -> None:
        if fault.key and is_painted(fault):
            self.bench.show(fault.key)
            self._paint_map()
            self.maps.painter.go_to_fault()
        else:
            self._tabs.setCurrentIndex(0)
            self.records.go_to(fault)

    def _start_game(self) -> None:
        self.bench.check()
        if errors := self.bench.errors:
            self._go_to_fault(errors[0])
        elif not self.launcher.is_busy:
            name = self.filing.path.name if self.filing.path else tr("New pack")
            self.launcher.play(self.bench.draft, self.bench.in_view, name.encode(errors="replace").decode())

"""The help: contents and a search beside a page of rules or a shelf of cards."""

from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QStackedWidget, QWidget

from monumental_gui.engine import AnyGame
from monumental_gui.ui.kit import ENTER_KEYS, glyph_icon, theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay, label, panel
from monumental_gui.ui.screens.help.book import Book, Hits, Place
from monumental_gui.ui.screens.help.contents import Contents
from monumental_gui.ui.screens.help.entries import Entry, Shelf
from monumental_gui.ui.screens.help.gallery import Enlargement, Gallery
from monumental_gui.ui.screens.help.pages import HelpPage, Section
from monumental_gui.ui.screens.help.reader import Reader
from monumental_gui.ui.screens.help.typesetting import entry_html, page_html

_Key = Qt.Key
_LONGEST_SEARCH = 80


class HelpScreen(Overlay):
    edit_wanted = Signal(object)  # A record.

    def __init__(self) -> None:
        super().__init__(tr("Help"))
        self.book = Book([])
        self.place: Place | None = None
        self._hits = Hits()
        # The rules that the book was made for: those of a game, or None for everything.
        self._subject: object = self
        self.search = QLineEdit(placeholderText=tr("Search the rules and the cards, or ask a question"))
        self.search.setAccessibleName(tr("Search"))
        self.search.setMaxLength(_LONGEST_SEARCH)
        self.search.addAction(
            glyph_icon("mdi6.magnify", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition
        )
        self.found = label("", tone="muted")
        self.contents = Contents(self)
        self.reader = Reader(self, tr("Rules"))
        self.gallery = Gallery(self)
        self.enlargement = Enlargement()
        self.details = Reader(self, tr("About the card"))
        self.edit = QPushButton(tr("Change it in the Workshop"))
        self._arrange()
        self.edit.clicked.connect(self._ask_to_edit)
        self.search.textChanged.connect(self._search)
        self.contents.picked.connect(self._show)
        self.gallery.currentRowChanged.connect(self._follow_gallery)
        self.reader.verticalScrollBar().actionTriggered.connect(
            self._follow_reader, Qt.ConnectionType.QueuedConnection
        )
        for reader in (self.reader, self.details):
            reader.topic_wanted.connect(self.go_to)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Find), self).activated.connect(self._begin_search)

    def _arrange(self) -> None:
        self.tools.addWidget(self.search)
        self.tools.addWidget(self.found, 1)
        self._side = panel(self.contents)
        self._aside = panel(self.enlargement, self.details, self.edit)
        self._page = panel(self.reader)
        self._shelf = QWidget()
        self._views = QStackedWidget()
        line = QHBoxLayout(self._shelf)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(8)
        line.addWidget(panel(self.gallery), 1)
        line.addWidget(self._aside)
        self._views.addWidget(self._page)
        self._views.addWidget(self._shelf)
        self.body.addWidget(self._side)
        self.body.addWidget(self._views, 1)
        order = (self.search, self.contents, self.reader, self.gallery, self.details, self.edit, self.back)
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def dress(self) -> None:
        super().dress()
        self.search.setFixedWidth(self.px(420))
        self._side.setFixedWidth(self.text_px(280))
        self._aside.setFixedWidth(self.px(330))
        self.enlargement.setFixedHeight(self.px(340))
        self.contents.dress()
        if place := self.place:
            self.place = None
            self._list()
            self._show(place)

    def open(self, game: AnyGame | None, topic: str) -> None:
        """The help for a game, or for everything. Without a topic it opens where it was left."""
        subject = game.rules if game else None
        if subject is not self._subject:
            self.book = Book.of_game(game) if game else Book.of_everything()
            self._subject = subject
            self.place = None
        if topic or self.place is None:
            self.go_to(topic)
        self._begin_search()

    def go_to(self, topic: str) -> None:
        with QSignalBlocker(self.search):
            self.search.clear()
        self._list()
        self._show(self.book.nearest(topic))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While one types, the keys that a line of text has no use for work the list and the page."""
        key = event.key()
        typing = self.search.hasFocus()
        view = self.reader if self.reader.isVisible() else self.gallery
        if typing and key in (_Key.Key_Up, _Key.Key_Down):
            self.contents.keyPressEvent(event)
        elif typing and key in (_Key.Key_PageUp, _Key.Key_PageDown):
            view.keyPressEvent(event)
        elif key in ENTER_KEYS and (typing or self.contents.hasFocus()):
            view.setFocus()
        else:
            super().keyPressEvent(event)

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _list(self) -> None:
        """Fills the list at the side."""
        self._hits = self.book.search(self.search.text())
        if self._hits.places:
            self.contents.show_hits(self._hits.places)
        else:
            self.contents.show_book(self.book)
        self.found.setText(self._outcome())

    def _outcome(self) -> str:
        count = len(self._hits.places)
        if self._hits.complete:
            return tr("Found: {n}. Up and Down go through them.").format(n=count)
        if count:
            return tr("Nothing has all these words. Found with some of them: {n}.").format(n=count)
        return tr("Nothing found. Try other words.") if self.search.text().strip() else ""

    def _search(self) -> None:
        self._list()
        if place := next(iter(self._hits.places), self.place):
            self._show(place)

    def _show(self, place: Place) -> None:
        before = self.place
        self.place = place
        turned = before is None or before.holder is not place.holder
        match place:
            case HelpPage() as page, Section() as section:
                self._views.setCurrentWidget(self._page)
                if turned:
                    self.reader.present(page_html(page))
                self.reader.mark(self._hits.words)
                self.reader.scroll_to(page.sections.index(section))
            case Shelf() as shelf, Entry() as entry:
                self._views.setCurrentWidget(self._shelf)
                with QSignalBlocker(self.gallery):
                    if turned:
                        self.gallery.present(shelf)
                    self.gallery.go_to(entry)
                self.enlargement.present(entry)
                self.details.present(entry_html(entry, self.book.nearest(entry.rules)))
                self.details.mark(self._hits.words)
        self.contents.point_at(place)

    def _ask_to_edit(self) -> None:
        if entry := self.enlargement.entry:
            self.edit_wanted.emit(entry.record)

    def _follow_gallery(self, row: int) -> None:
        if self.place and row >= 0 and (entry := self.gallery.entries[row]):
            self._show(Place(self.place.holder, entry))

    def _follow_reader(self) -> None:
        if self.place and isinstance(page := self.place.holder, HelpPage):
            self.place = Place(page, page.sections[self.reader.heading_in_view])
            self.contents.point_at(self.place)

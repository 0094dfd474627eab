"""The list at the side: the table of contents, or what a search has found."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.help.book import Book, Place, places

_PLACE = Qt.ItemDataRole.UserRole


class Contents(QTreeWidget):
    picked = Signal(object)  # A Place.

    def __init__(self, overlay: Overlay) -> None:
        super().__init__()
        self._overlay = overlay
        self._lines: list[tuple[QTreeWidgetItem, Place]] = []
        self._folds = False
        self.setAccessibleName(tr("Contents"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(0)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.currentItemChanged.connect(self._pick)

    def dress(self) -> None:
        px = self._overlay.px
        self.setStyleSheet(f"""
            QTreeView::item {{ padding: {px(2)}px {px(8)}px; border-radius: {px(6)}px; }}
            QTreeView::item:hover {{ background: {theme.RAISED}; }}
            QTreeView::item:selected {{ background: {theme.ACCENT}; color: {theme.INK}; }}
            QTreeView::item:disabled {{ background: none; color: {theme.ACCENT}; padding-top: {px(8)}px; }}
        """)

    def show_book(self, book: Book) -> None:
        """Only the page that is being read shows its sections."""
        self._begin(folds=True)
        self._add_heading(tr("Rules"))
        for page in book.pages:
            opening, *sections = places(page)
            line = self._add(self, page.title, opening)
            for place in sections:
                self._add(line, place.title, place)
        self._add_heading(tr("Cards and pieces"))
        for shelf in book.shelves:
            self._add(self, str(shelf.title), places(shelf)[0])

    def show_hits(self, hits: Sequence[Place]) -> None:
        """Under their pages and shelves, which come in the order of their best hits."""
        self._begin(folds=False)
        by_holder: dict[str, list[Place]] = {}
        for hit in hits:
            by_holder.setdefault(str(hit.holder.title), []).append(hit)
        for title, found in by_holder.items():
            self._add_heading(title)
            for place in found:
                self._add(self, place.title, place)

    def point_at(self, place: Place) -> None:
        """Marks the line of the place, or in the table of contents that of its shelf."""
        own = (line for line, at in self._lines if at.part is place.part)
        shelf = (line for line, at in self._lines if self._folds and at.holder is place.holder)
        if (current := next(own, None) or next(shelf, None)) is None:
            return
        with QSignalBlocker(self):
            for line, at in self._lines:
                line.setExpanded(at.holder is place.holder)
            self.setCurrentItem(current)

    def _begin(self, *, folds: bool) -> None:
        self._lines = []
        self._folds = folds
        with QSignalBlocker(self):
            self.clear()

    def _add_heading(self, title: str) -> None:
        line = QTreeWidgetItem(self, [title])
        line.setFlags(Qt.ItemFlag.NoItemFlags)
        line.setFont(0, self._overlay.text_font(15, heading=True))

    def _add(self, parent: QTreeWidget | QTreeWidgetItem, title: str, place: Place) -> QTreeWidgetItem:
        # Qt's own indentation would be marked apart from the line.
        line = QTreeWidgetItem(parent, [title if parent is self else f"\u2003{title}"])
        line.setData(0, _PLACE, len(self._lines))
        if parent is not self:
            line.setForeground(0, QColor(theme.MUTED))
        self._lines.append((line, place))
        return line

    def _pick(self, line: QTreeWidgetItem | None) -> None:
        if line and (number := line.data(0, _PLACE)) is not None:
            self.picked.emit(self._lines[number][1])

"""A table of the records."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from monumental_gui.ui.kit import ENTER_KEYS, draw_panel, theme
from monumental_gui.ui.kit.widgets.overlay import Overlay, label, panel
from monumental_gui.ui.screens.records.ledger import SHARE, Cell, Ledger, T

_DOWN = Qt.SortOrder.DescendingOrder


class _ShareBars(QStyledItemDelegate):
    """Underlines a share with a bar of that length."""

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().paint(painter, option, index)
        if (share := index.data(SHARE)) is not None:
            cell = QRectF(option.rect)
            bar = cell.adjusted(8, cell.height() * 0.84, -8, -cell.height() * 0.06)
            draw_panel(painter, bar, theme.LINE, 1)
            draw_panel(painter, bar.adjusted(0, 0, bar.width() * (share - 1), 0), theme.GOOD, 1)


class LedgerView(QTreeView):
    """A click on a column's heading sorts by it, and so does Enter in one of its cells."""

    def __init__(self, name: str, columns: Sequence[tuple[str, int]]) -> None:
        """Each column has its title, and its width or 0 for a share of what is left."""
        super().__init__()
        self._widths = [width for _, width in columns]
        self.ledger = Ledger(*(title for title, _ in columns))
        self.ledger.setParent(self)
        self.setModel(self.ledger)
        self.setAccessibleName(name)
        self.setItemDelegate(_ShareBars(self))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        header = self.header()
        header.setStretchLastSection(False)
        for column, width in enumerate(self._widths):
            modes = QHeaderView.ResizeMode
            header.setSectionResizeMode(column, modes.Fixed if width else modes.Stretch)
        self.setSortingEnabled(True)
        self.panel = panel(label(f" {name}", 17, heading=True), self)

    def dress(self, overlay: Overlay) -> None:
        for column, width in enumerate(self._widths):
            if width:
                self.setColumnWidth(column, overlay.text_px(width))
        self.setIconSize(QSize(overlay.px(20), overlay.px(20)))
        self.setStyleSheet(f"""
            QTreeView {{ alternate-background-color: {theme.WELL}; }}
            QTreeView::item {{ height: {overlay.text_px(29)}px; padding: 0 4px; }}
            QTreeView::item:selected {{ background: {theme.RAISED}; color: {theme.WHITE}; }}
            QHeaderView::section {{ color: {theme.MUTED}; font-size: {overlay.text_px(14)}px;
                padding: 4px 0 4px 7px; }}
        """)

    def fill(self, subjects: Sequence[T], in_words: Callable[[T], Sequence[Cell]]) -> None:
        self.header().setSortIndicator(-1, _DOWN)
        self.ledger.fill(subjects, in_words)
        self.panel.setVisible(self.ledger.rowCount() > 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            header = self.header()
            column = self.currentIndex().column()
            again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, _DOWN)
            self.sortByColumn(column, Qt.SortOrder.AscendingOrder if again else _DOWN)
        else:
            super().keyPressEvent(event)

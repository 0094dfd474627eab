"""The table itself, which the keyboard works as it does a spreadsheet."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QHeaderView, QLineEdit, QTableView

from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import ENTER_KEYS
from monumental_gui.ui.kit.widgets.form_controls import named
from monumental_gui.ui.screens.workshop.sheet.cells import CellDelegate
from monumental_gui.ui.screens.workshop.sheet.model import CardModel, heading_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet.columns import ChoiceColumn, Column

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
_Standard = QKeySequence.StandardKey
_Trigger = QTableView.EditTrigger
_TABS = (_Key.Key_Tab, _Key.Key_Backtab)
_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
# In heights of a line of text.
_NAME_WIDTH = 8.5
_ICON_WIDTH = 1.9
_TEXT_WIDTH = 6


class CardTable(QTableView):
    copy_wanted = Signal()
    paste_wanted = Signal()
    clear_wanted = Signal()
    form_wanted = Signal()

    def __init__(self, cards: CardModel) -> None:
        super().__init__()
        named(self, "sheet", tr("Table of cards"))
        self.cards = cards
        # Where a run of Tabs began, to which Enter returns.
        self._home: int | None = None
        self.setModel(cards)
        self.setItemDelegate(CellDelegate(self, cards, self._ends_typing))
        self.setEditTriggers(_Trigger.AnyKeyPressed | _Trigger.DoubleClicked | _Trigger.EditKeyPressed)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setProperty("text_size", 14)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setProperty("text_size", 12)
        header = self.horizontalHeader()
        header.setProperty("text_size", 13)
        header.setProperty("icon_size", 24)
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)

    @property
    def current_key(self) -> Key | None:
        return self.cards.key_at(self.currentIndex().row())

    def selected(self) -> list[tuple[int, int]]:
        """Rows and columns, from the top left."""
        return sorted((index.row(), index.column()) for index in self.selectedIndexes())

    def go_to(self, row: int, column: int) -> None:
        """In the empty row only a name can be typed."""
        row = max(0, min(row, len(self.cards.keys)))
        index = self.cards.index(row, max(0, column) if row < len(self.cards.keys) else 0)
        self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.ClearAndSelect)
        self.scrollTo(index)

    def finish_typing(self, *, keep: bool = True) -> None:
        """The field closes first, since taking its text may change the rows."""
        index = self.currentIndex()
        if isinstance(field := self.indexWidget(index), QLineEdit):
            text = field.text()
            self.closeEditor(field, QAbstractItemDelegate.EndEditHint.NoHint)
            if keep:
                self.cards.setData(index, text)

    def fit_columns(self) -> None:
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(round(line * 1.4))
        for at, column in enumerate(self.cards.columns):
            self.setColumnWidth(at, round(self._width_of(column, line)))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.fit_columns()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._home = None
        self.finish_typing()
        super().mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in _KEY_EVENTS and isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.ShortcutOverride and _is_ours(event):
                event.accept()
                return True
            if event.key() in _TABS and event.type() == QEvent.Type.KeyPress and self._tab(event):
                return True
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Qt would open the field, but lose a first letter that is made with a dead key, such as É."""
        if event.commitString() or event.preeditString():
            self.edit(self.currentIndex(), _Trigger.AnyKeyPressed, QEvent(QEvent.Type.None_))
            if field := self.indexWidget(self.currentIndex()):
                QApplication.sendEvent(field, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._enter(event.modifiers())
        elif event.matches(_Standard.Paste):
            self.paste_wanted.emit()
        elif event.matches(_Standard.Copy):
            self.copy_wanted.emit()
        elif event.matches(_Standard.Cut):
            self.copy_wanted.emit()
            self.clear_wanted.emit()
        elif event.key() in (_Key.Key_Delete, _Key.Key_Backspace):
            self.clear_wanted.emit()
        else:
            before = self.currentIndex()
            super().keyPressEvent(event)
            if self.currentIndex() != before:
                self._home = None

    def _ends_typing(self, event: QKeyEvent) -> bool:
        """Such a key then does what it would have done in the table."""
        is_a_table = event.matches(_Standard.Paste) and _holds_cells(QApplication.clipboard().text())
        if not is_a_table and event.key() not in (*_TABS, *ENTER_KEYS, _Key.Key_Up, _Key.Key_Down):
            return False
        self.finish_typing(keep=not is_a_table)
        self.event(event)
        return True

    def _enter(self, modifiers: Qt.KeyboardModifier) -> None:
        if modifiers & _Modifier.ControlModifier:
            self.form_wanted.emit()
            return
        index = self.currentIndex()
        step = -1 if modifiers & _Modifier.ShiftModifier else 1
        self.go_to(index.row() + step, index.column() if self._home is None else self._home)
        self._home = None

    def _tab(self, event: QKeyEvent) -> bool:
        """False if it leaves the table. Not at the end, where typing on would press buttons."""
        index = self.currentIndex()
        width = len(self.cards.columns)
        place = index.row() * width + index.column() + (1 if event.key() == _Key.Key_Tab else -1)
        if place < 0 or event.modifiers() & _Modifier.ControlModifier:
            return False
        if self._home is None:
            self._home = index.column()
        self.go_to(*divmod(place, width))
        return True

    def _width_of(self, column: Column, line: int) -> float:
        if column.id in self.cards.icons:
            return line * _ICON_WIDTH
        if isinstance(column, ChoiceColumn):
            texts = [str(text) for text in (column.title, *column.choices.values())]
        elif column.is_numeric:
            texts = heading_of(column).splitlines()
        else:
            return line * (_NAME_WIDTH if column is self.cards.columns[0] else _TEXT_WIDTH)
        return max(map(self.fontMetrics().horizontalAdvance, texts)) + line * 1.2


def _is_ours(event: QKeyEvent) -> bool:
    """Rather than a shortcut of the window's menus."""
    if event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier):
        return any(map(event.matches, (_Standard.Copy, _Standard.Cut, _Standard.Paste, _Standard.SelectAll)))
    return event.key() == _Key.Key_F2 or (bool(event.text()) and event.text().isprintable())


def _holds_cells(text: str) -> bool:
    return "\t" in text or "\n" in text.strip()

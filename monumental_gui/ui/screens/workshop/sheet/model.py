"""The draft's cards as rows. Their order changes only when the player asks, never while they type."""

from functools import cmp_to_key
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QCollator,
    QModelIndex,
    QPersistentModelIndex,
    QSizeF,
    Qt,
    Signal,
)
from PySide6.QtGui import QIcon

from monumental_gui import catalog
from monumental_gui.content.labels import Values
from monumental_gui.content.names import folded
from monumental_gui.engine.words import Text, paragraph, tr
from monumental_gui.ui.kit import Icon, draw_disc, to_pixmap
from monumental_gui.ui.kit.phrases import side_by_side, spoken
from monumental_gui.ui.kit.widgets.form_labels import plain_tip
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.faults import Fault
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet.cards import CARDS, TEXT, YIELDS, cards_of, other_effects
from monumental_gui.workshop.sheet.columns import Column, columns_of
from monumental_gui.workshop.sheet.entering import Entry

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_Flag = Qt.ItemFlag
_FIXED = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
_EDITABLE = _FIXED | _Flag.ItemIsEditable


class Line(NamedTuple):
    """What a card's row shows, with the values that it was made from."""

    card: Values
    cells: list[str]
    effects: str
    # The ids of the columns whose values are not ours.
    changed: set[str]


class _Refused(NamedTuple):
    """It marks its cell for as long as that still shows the same."""

    column: Column
    shown: str
    why: Text


class CardModel(QAbstractTableModel):
    """The last row is empty, and adds a card."""

    typed = Signal(QModelIndex, str)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.draft = bench.draft
        self.columns = columns_of(self.draft)
        self.keys: list[Key] = []
        # It keeps the cards that undo has taken out, so that redo puts them back in their places.
        self._order: list[Key] = []
        self._passed_over: set[Key] = set()
        self._lines: dict[Key, Line] = {}
        self._faults: dict[tuple[Key, str], list[Fault]] = {}
        self._refused: dict[tuple[Key, str], _Refused] = {}
        looks = catalog.GAMES[self.draft.ours.game].load_window().resources()
        self.icons = {id: _on_its_disc(look.icon) for id, look in looks.items()}

    def arrange(self, query: str, by: int, order: Qt.SortOrder, *, only_mine: bool) -> None:
        self.beginResetModel()
        self.draft = self._bench.draft
        self.columns = columns_of(self.draft)
        self._lines.clear()
        cards = cards_of(self.draft)
        mine = filter(self.draft.trails.__contains__, cards) if only_mine else cards
        self.keys = self._sorted([key for key in mine if self._has(key, query)], self.columns[by], order)
        self._order = list(self.keys)
        self._passed_over = set(cards).difference(self.keys)
        self.endResetModel()

    def follow(self) -> None:
        """Catches up with the workbench. New cards come last, whatever is searched for."""
        self.draft = self._bench.draft
        cards = dict.fromkeys(cards_of(self.draft))
        known = self._passed_over.union(self._order)
        self._order += (key for key in cards if key not in known)
        if (keys := [key for key in self._order if key in cards]) != self.keys:
            self.beginResetModel()
            self.keys = keys
            self.endResetModel()
        self._gather_faults()
        self.dataChanged.emit(self.index(0, 0), self.index(len(keys), len(self.columns) - 1))

    def note(self, entry: Entry) -> None:
        """Before its draft is applied: the cards that it names come last, and refused cells are marked."""
        self._order = [key for key in self._order if key not in entry.named] + entry.named
        self._refused = {cell: one for cell, one in self._refused.items() if cell not in entry.cells}
        for key, column, _, why, _ in entry.refusals:
            if key:
                # That of all yields is not shown, so the first of them stands for it.
                place = next(
                    one
                    for one in self.columns
                    if one.id == column.id or column.id == YIELDS == one.field.name
                )
                self._refused[key, place.id] = _Refused(place, place.shown(entry.draft.values(key)), why)

    def forget_refusals(self) -> None:
        self._refused.clear()
        self._gather_faults()

    def key_at(self, row: int) -> Key | None:
        return self.keys[row] if 0 <= row < len(self.keys) else None

    def line(self, key: Key) -> Line:
        card = self.draft.values(key)
        if key not in self._lines or self._lines[key].card is not card:
            cells = [column.shown(card) for column in self.columns]
            ours = self.draft.ours.values(key) if key in self.draft.ours.keys else None
            changed = {one.id for one in self.columns if ours and one.shown(ours) != one.shown(card)}
            self._lines[key] = Line(card, cells, side_by_side(other_effects(self.draft, key)), changed)
        return self._lines[key]

    def faults_at(self, key: Key, column: Column) -> list[Fault]:
        return self._faults.get((key, column.id), [])

    def remark_at(self, index: Index) -> str:
        """Its faults, or else the effects that it has too little room for."""
        if (key := self.key_at(index.row())) is None:
            return ""
        column = self.columns[index.column()]
        faults = str(paragraph(fault.text for fault in self.faults_at(key, column)))
        line = self.line(key)
        return faults or (side_by_side([line.cells[-1], line.effects]) if column.id == TEXT else "")

    def column_of(self, fault: Fault) -> int:
        """What no column shows stands at the name."""
        ids = [column.id for column in self.columns]
        steps = (TEXT if step in ("use", "lasting", "bonus") else step for step in fault.way[:2])
        return next((ids.index(str(step)) for step in steps if step in ids), 0)

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.keys) + 1

    def columnCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.row() < len(self.keys) or index.column() == 0 else _FIXED

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return (section + 1 if section < len(self.keys) else "+") if role == _Role.DisplayRole else None
        column = self.columns[section]
        if role == _Role.DisplayRole:
            return "" if column.id in self.icons else heading_of(column)
        if role == _Role.DecorationRole:
            return self.icons.get(column.id)
        if role == _Role.ToolTipRole:
            return plain_tip(column.title)
        return str(column.title) if role == _Role.AccessibleTextRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if (key := self.key_at(index.row())) is None:
            return tr("Type a name to add a card") if role == _Role.AccessibleTextRole else None
        if role in (_Role.DisplayRole, _Role.EditRole):
            return self.line(key).cells[index.column()]
        if role == _Role.ToolTipRole:
            return plain_tip(self.remark_at(index))
        if role == _Role.AccessibleTextRole:
            return spoken(filter(None, (self.line(key).cells[index.column()], self.remark_at(index))))
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        self.typed.emit(self.index(index.row(), index.column()), value)
        return True

    def _has(self, key: Key, query: str) -> bool:
        if not query:
            return True
        card = self.draft.values(key)
        text = " ".join(folded(column.shown(card)) for column in self.columns if not column.is_numeric)
        return all(word in text for word in folded(query).split("-"))

    def _sorted(self, keys: list[Key], by: Column, order: Qt.SortOrder) -> list[Key]:
        """Equals stay in the order of their names."""
        collator = QCollator()
        collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        collator.setNumericMode(True)
        as_spelt = cmp_to_key(collator.compare)
        card = self.draft.values
        by_name = sorted(keys, key=lambda key: as_spelt(self.columns[0].shown(card(key))))
        return sorted(
            by_name,
            key=lambda key: (by.rank(card(key)), as_spelt(by.shown(card(key)))),
            reverse=order == Qt.SortOrder.DescendingOrder,
        )

    def _gather_faults(self) -> None:
        self._faults = {
            (key, id): [Fault(why)]
            for (key, id), (column, shown, why) in self._refused.items()
            if key in self.draft and column.shown(self.draft.values(key)) == shown
        }
        for fault in self._bench.faults:
            if fault.key and fault.key.section == CARDS:
                column = self.columns[self.column_of(fault)]
                self._faults.setdefault((fault.key, column.id), []).append(fault)


def heading_of(column: Column) -> str:
    """A column of numbers is narrow, so its heading may take two lines."""
    return str(column.title).replace(" ", "\n", 1 if column.is_numeric else 0)


def _on_its_disc(icon: Icon) -> QIcon:
    return QIcon(
        to_pixmap(QSizeF(96, 96), 1, lambda painter, box: draw_disc(painter, icon.glyph, box, icon.colour))
    )

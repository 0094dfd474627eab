"""A Qt list model of frozen rows."""

import html
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from monumental_gui.ui.kit.models.rows import RowT, tip_of
from monumental_gui.ui.kit.scene.tips import describe

ROW_ROLE = Qt.ItemDataRole.UserRole
_ROOT = QModelIndex()
_Index = QModelIndex | QPersistentModelIndex


class RowModel(QAbstractListModel, Generic[RowT]):
    """Give it all the rows after every change; it works out by key what came, went, moved and changed."""

    settled = Signal()  # Once after each `set_rows` that changed anything.

    def __init__(self, rows: Iterable[RowT] = ()) -> None:
        super().__init__()
        self._rows: list[RowT] = []
        self.set_rows(rows)

    @property
    def rows(self) -> Sequence[RowT]:
        return self._rows

    def set_rows(self, rows: Iterable[RowT]) -> None:
        wanted = list(rows)
        if wanted == self._rows:
            return
        keys = {row.key for row in wanted}
        if len(keys) < len(wanted):
            [(key, _)] = Counter(row.key for row in wanted).most_common(1)
            raise ValueError(f"Two rows have the key {key!r}")
        for at in reversed(range(len(self._rows))):
            if self._rows[at].key not in keys:
                self.beginRemoveRows(_ROOT, at, at)
                del self._rows[at]
                self.endRemoveRows()
        kept = {row.key for row in self._rows}
        for at, row in enumerate(wanted):
            if row.key not in kept:
                self.beginInsertRows(_ROOT, at, at)
                self._rows.insert(at, row)
                self.endInsertRows()
            elif self._rows[at].key != row.key:
                self._bring_forward(row.key, at)
        changed = [at for at, row in enumerate(wanted) if row != self._rows[at]]
        self._rows[:] = wanted
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))
        self.settled.emit()

    def _bring_forward(self, key: Hashable, at: int) -> None:
        source = next(later for later in range(at, len(self._rows)) if self._rows[later].key == key)
        self.beginMoveRows(_ROOT, source, source, _ROOT, at)
        self._rows.insert(at, self._rows.pop(source))
        self.endMoveRows()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.AccessibleTextRole:
                return str(row.name)
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return describe(tip_of(row), row.offer, row.name)
            case Qt.ItemDataRole.ToolTipRole:
                # Qt guesses whether a tooltip is markup, so say that it is, and escape it.
                text = describe(tip_of(row), row.offer) or str(row.name)
                return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'
        return row if role == ROW_ROLE else None

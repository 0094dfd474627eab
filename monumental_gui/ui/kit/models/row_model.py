"""A Qt list model of frozen rows."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from operator import ne
from typing import Any, Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from monumental_gui.ui.kit.models.reading import ROW_ROLE
from monumental_gui.ui.kit.models.rows import RowT, tip_of
from monumental_gui.ui.kit.scene.tips import describe

_ROOT = QModelIndex()
_Index = QModelIndex | QPersistentModelIndex


class RowModel(QAbstractListModel, Generic[RowT]):
    """Give it all the rows after every change; it works out by key what came, went, moved and changed.

    A view never sees it half changed, since where one row lies may depend on all the others. So a change
    that no single insertion, removal or reordering describes is a reset.
    """

    def __init__(self, rows: Iterable[RowT] = ()) -> None:
        super().__init__()
        self._rows: list[RowT] = []
        self.set_rows(rows)

    @property
    def rows(self) -> Sequence[RowT]:
        """For whoever fills the model. Views ask for `ROW_ROLE`."""
        return self._rows

    def set_rows(self, rows: Iterable[RowT]) -> None:
        wanted = list(rows)
        if wanted == self._rows:
            return
        new = {row.key: row for row in wanted}
        if len(new) < len(wanted):
            [(key, _)] = Counter(row.key for row in wanted).most_common(1)
            raise ValueError(f"Two rows have the key {key!r}")
        old = {row.key: row for row in self._rows}
        changed = [at for at, row in enumerate(wanted) if row != old.get(row.key, row)]
        # The rows that stay take their new values first, so that no signal finds them half changed.
        self._rows = [new.get(row.key, row) for row in self._rows]
        before = list(old)
        after = list(new)
        if came := _added_run(before, after):
            self.beginInsertRows(_ROOT, came[0], came[-1])
            self._rows = wanted
            self.endInsertRows()
        elif went := _added_run(after, before):
            self.beginRemoveRows(_ROOT, went[0], went[-1])
            self._rows = wanted
            self.endRemoveRows()
        elif old.keys() != new.keys():
            self.beginResetModel()
            self._rows = wanted
            self.endResetModel()
            return
        elif before != after:
            self._reorder(wanted)
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))

    def _reorder(self, rows: list[RowT]) -> None:
        self.layoutAboutToBeChanged.emit()
        positions = {row.key: at for at, row in enumerate(rows)}
        held = self.persistentIndexList()
        moved = [self.index(positions[self._rows[index.row()].key]) for index in held]
        self.changePersistentIndexList(held, moved)
        self._rows = rows
        self.layoutChanged.emit()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self._rows[index.row()]
        if role == ROW_ROLE:
            return row
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.AccessibleTextRole:
                return str(row.name)
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return describe(tip_of(row), row.offer, row.name)
            case Qt.ItemDataRole.ToolTipRole:
                # The title screen need not wait for it.
                import html

                # Qt guesses whether a tooltip is markup, so say that it is, and escape it.
                text = describe(tip_of(row), row.offer) or str(row.name)
                return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'
        return None


def _added_run(fewer: list[Hashable], more: list[Hashable]) -> range:
    """Where `more` has keys that `fewer` lacks, if they lie together and all else is the same."""
    start = next((at for at, pair in enumerate(zip(fewer, more, strict=False)) if ne(*pair)), len(fewer))
    end = start + len(more) - len(fewer)
    return range(start, end) if more[end:] == fewer[start:] else range(0)

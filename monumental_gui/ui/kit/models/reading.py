"""How a view reads any Qt item model: by its standard signals and its roles."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QPersistentModelIndex, Qt

from monumental_gui.ui.kit.models.rows import Row

# Answered with the whole `Row`.
ROW_ROLE = int(Qt.ItemDataRole.UserRole)


def row_at(model: QAbstractItemModel, at: int, plain: type[Row] = Row) -> Any:
    """The row in the first column. Of an item that has only text, a `plain` one is made."""
    index = model.index(at, 0)
    row = model.data(index, ROW_ROLE)
    if isinstance(row, Row):
        return row
    return plain(QPersistentModelIndex(index), str(model.data(index, Qt.ItemDataRole.DisplayRole) or ""))


def on_rearranged(model: QAbstractItemModel, slot: Callable[[], object]) -> None:
    """Calls the slot whenever rows have come, gone or changed places."""
    for signal in (
        model.rowsInserted,
        model.rowsRemoved,
        model.rowsMoved,
        model.layoutChanged,
        model.modelReset,
    ):
        signal.connect(slot)

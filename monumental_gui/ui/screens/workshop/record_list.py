"""The list of records, by kind or by search, with what is changed, new or faulty marked."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from monumental_gui.engine.words import Text, message, tr
from monumental_gui.ui.kit import draw_cached, draw_glyph, draw_panel, draw_text, inset, theme
from monumental_gui.ui.kit.phrases import side_by_side, spoken
from monumental_gui.ui.kit.widgets.form import zoom_of
from monumental_gui.ui.kit.widgets.form_controls import named
from monumental_gui.ui.screens.workshop.editors.base import colour_of
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Status
from monumental_gui.workshop.naming import details_of, name_of
from monumental_gui.workshop.ours import Key

_Index = QModelIndex | QPersistentModelIndex
_MARKS: dict[Status, tuple[Text, str, str]] = {
    "changed": (message("Changed"), "mdi6.pencil", theme.ACCENT),
    "new": (message("New"), "mdi6.plus-circle", theme.GOOD),
    "removed": (message("Removed"), "mdi6.minus-circle", theme.MUTED),
}
_NAME_SIZE = 15
_DETAIL_SIZE = 12
_MARK = 18


class RecordModel(QAbstractListModel):
    """It holds only keys, and reads the draft for the rows that are seen."""

    def __init__(self, view: QListView, bench: Workbench) -> None:
        super().__init__(view)
        self._bench = bench
        self.keys: list[Key] = []

    def show_keys(self, keys: list[Key]) -> None:
        self.beginResetModel()
        self.keys = keys
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.keys)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        draft = self._bench.draft
        if (key := self.keys[index.row()]) not in draft:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return str(name_of(draft, key))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            mark, *_ = _MARKS.get(draft.status(key), ("",))
            faults = [fault.text for fault in self._bench.faults if fault.key == key]
            return spoken(filter(None, (name_of(draft, key), *details_of(draft, key), mark, *faults)))
        return None


class RecordView(QListView):
    def __init__(self, bench: Workbench) -> None:
        super().__init__(uniformItemSizes=True)
        named(self, "records", tr("Cards and rules"))
        self.records = RecordModel(self, bench)
        self.setModel(self.records)
        self.setItemDelegate(_Painter(self, bench))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


class _Line(NamedTuple):
    name: str
    details: str
    # Each a glyph and its colour.
    marks: list[tuple[str, str]]
    is_chosen: bool
    is_removed: bool

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        if self.is_chosen:
            draw_panel(painter, inset(cell, 1), theme.LINE, 6)
        words = inset(cell, 8, 2)
        for glyph, colour in self.marks:
            draw_glyph(painter, glyph, QRectF(words.right() - _MARK, 0, _MARK, cell.height()), colour)
            words.setRight(words.right() - _MARK - 3)
        if self.details:
            below = words.adjusted(0, words.height() * 0.55, 0, 0)
            words.setBottom(below.top())
            draw_text(painter, self.details, below, _DETAIL_SIZE, theme.MUTED, wrap=False, elide=True)
        ink = theme.MUTED if self.is_removed else theme.PARCHMENT
        draw_text(painter, self.name, words, _NAME_SIZE, ink, weight=600, wrap=False, elide=True)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RecordView, bench: Workbench) -> None:
        super().__init__(view)
        self._view = view
        self._bench = bench

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(theme.scaled(40) * zoom_of(self._view)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        draft = self._bench.draft
        if (key := self._view.records.keys[index.row()]) not in draft:
            return
        line = _Line(
            str(name_of(draft, key)),
            side_by_side(details_of(draft, key)),
            self._marks(key),
            is_chosen=bool(option.state & QStyle.StateFlag.State_Selected),
            is_removed=draft.status(key) == "removed",
        )
        zoom = zoom_of(self._view)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        cell = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        draw_cached(painter, f"record {line}", cell, line.draw)
        painter.restore()

    def _marks(self, key: Key) -> list[tuple[str, str]]:
        status = self._bench.draft.status(key)
        marks = [_MARKS[status][1:]] if status in _MARKS else []
        if faults := [fault for fault in self._bench.faults if fault.key == key]:
            is_mild = all(fault.is_warning for fault in faults)
            marks.append(("mdi6.alert" if is_mild else "mdi6.alert-octagon", colour_of(faults)))
        return marks

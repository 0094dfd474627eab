"""A card's symbol, picked from pictures."""

from typing import Any

from PySide6.QtCore import (
    QMargins,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QDialog,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from monumental_gui.content.glyphs import icon_names
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import draw_glyph, draw_panel, glyph_icon, inset, theme
from monumental_gui.ui.kit.widgets.form import column, dress_within, row, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import Button, named
from monumental_gui.ui.kit.widgets.form_labels import heading
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.workshop.scope import Scope

_SIZE = QSize(720, 520)
_CELL = 56

_Index = QModelIndex | QPersistentModelIndex


class GlyphEditor(Editor):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        self._glyph = ""
        self._button = Button(key, tr("Choose a symbol…"))
        self._button.setProperty("wide_icon", False)
        self._button.setProperty("icon_size", 26)
        self._button.clicked.connect(self._choose)
        self.setLayout(row(self._button, None))

    def present(self, value: Any, scope: Scope) -> None:
        self._scope = scope
        if value != self._glyph:
            self._glyph = value
            self._button.setIcon(glyph_icon(value if str(value) in icon_names() else "mdi6.star-four-points"))

    def _choose(self) -> None:
        ours = self._scope.draft.ours
        suggested = [glyph for key in ours.keys if (glyph := ours.fields(key).get("glyph"))]
        dialog = GlyphDialog(self, suggested)
        dialog.picked.connect(lambda glyph: self.edited.emit(glyph, None))
        dialog.open()


class GlyphDialog(QDialog):
    """Those that our own cards have come first, since most of the others suit no card."""

    picked = Signal(str)

    def __init__(self, parent: QWidget, suggested: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Choose a symbol"))
        self.setProperty("sheet", True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._glyphs = list(dict.fromkeys([*suggested, *sorted(icon_names())]))
        self._model = QStringListModel(self._glyphs, self)
        search = named(QLineEdit(), "glyph:search", tr("Search"))
        search.setPlaceholderText(tr("Search in English, such as “castle”"))
        search.setProperty("line_height", 32)
        self._grid = named(QListView(uniformItemSizes=True), "glyph:grid", self.windowTitle())
        self._grid.setFlow(QListView.Flow.LeftToRight)
        self._grid.setWrapping(True)
        self._grid.setResizeMode(QListView.ResizeMode.Adjust)
        self._grid.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._grid.setModel(self._model)
        self._grid.setItemDelegate(_Painter(self._grid))
        cancel = Button("glyph:cancel", tr("Cancel"))
        self._use = Button("glyph:use", tr("Use this symbol"), look="primary")
        self._use.setDefault(True)
        cancel.setAutoDefault(True)
        parts = (heading(self.windowTitle(), 22), search, self._grid, row(None, cancel, self._use))
        self.setLayout(column(*parts, gap=8, margins=QMargins(16, 10, 16, 14)))
        search.textChanged.connect(self._search)
        self._grid.doubleClicked.connect(self.accept)
        self._use.clicked.connect(self.accept)
        cancel.clicked.connect(self.reject)
        self.accepted.connect(lambda: self.picked.emit(self._grid.currentIndex().data()))
        self._search("")
        dress_within(self)
        self.resize(_SIZE * zoom_of(parent))

    def _search(self, text: str) -> None:
        words = text.casefold().split()
        found = [glyph for glyph in self._glyphs if all(word in glyph.partition(".")[2] for word in words)]
        self._model.setStringList(found)
        self._grid.setCurrentIndex(self._model.index(0))
        self._use.forbid("" if found else tr("Nothing found. Try other words."))


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: QListView) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(_CELL, _CELL) * zoom_of(self._grid)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell = QRectF(option.rect)
        is_chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_chosen:
            draw_panel(painter, inset(cell, 2), theme.ACCENT, 8)
        draw_glyph(
            painter, index.data(), inset(cell, cell.width() / 6), theme.INK if is_chosen else theme.PARCHMENT
        )

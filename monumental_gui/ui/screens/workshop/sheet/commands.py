"""What typing, pasting, copying, clearing and removing do to the draft."""

from PySide6.QtCore import QModelIndex, QObject, Signal
from PySide6.QtWidgets import QApplication

from monumental_gui.engine.words import Text, paragraph, tr, trn
from monumental_gui.ui.screens.workshop.sheet.table import CardTable
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet.account import account_of, refusal_in_words, side_effects
from monumental_gui.workshop.sheet.columns import Column
from monumental_gui.workshop.sheet.entering import Entry, filled
from monumental_gui.workshop.sheet.grids import text_of, tidied
from monumental_gui.workshop.sheet.pasting import pasted

_DASH = "-"


class Commands(QObject):
    """Each is one step of undo."""

    # A sentence about the last command, and whether it is a complaint.
    remarked = Signal(str, bool)
    # The lines that tell what became of a paste.
    reported = Signal(list)

    def __init__(self, bench: Workbench, table: CardTable) -> None:
        super().__init__(table)
        self._bench = bench
        self._table = table
        self._cards = table.cards

    def type(self, index: QModelIndex, text: str) -> None:
        key, column = self._cards.key_at(index.row()), self._cards.columns[index.column()]
        text = tidied(text)
        if key is None:
            if text:
                self._add(column, text)
            return
        # An emptied cell is cleared, but our effects do not go for an empty field that was merely opened.
        if not text and index.data():
            text = _DASH
        entry = filled(self._bench.draft, [(key, {column: text})])
        self._take(
            tr("{record}: {field}").format(record=name_of(entry.draft, key), field=column.title), entry
        )
        self._remark(entry)

    def paste(self) -> None:
        self._table.finish_typing()
        cards = self._cards
        row, column = next(iter(self._table.selected()), (len(cards.keys), 0))
        cells = self._selected_cells()
        entry = pasted(
            self._bench.draft,
            QApplication.clipboard().text(),
            cards.keys[row:],
            cards.columns[column].id,
            [(key, column.id) for key, columns in cells.items() for column in columns],
        )
        self._take(tr("Paste"), entry)
        self.reported.emit(account_of(entry))
        if entry.named:
            self._table.scrollToBottom()
            self._table.go_to(cards.keys.index(entry.keys[0]), column)

    def copy(self) -> None:
        """Whole rows come with the header, so that they find their cards again when they are pasted."""
        cells = self._selected_cells()
        columns = [one for one in self._cards.columns if any(one in chosen for chosen in cells.values())]
        grid = [
            [one.shown(self._bench.draft.values(key)) if one in chosen else "" for one in columns]
            for key, chosen in cells.items()
        ]
        if not grid:
            self.remarked.emit(tr("Select some cells first. Ctrl+A selects them all."), True)
            return
        header = [[str(one.title) for one in columns]] if columns == self._cards.columns else []
        QApplication.clipboard().setText(text_of(header + grid))
        self.remarked.emit(
            trn("{n} row was copied.", "{n} rows were copied.", len(grid)).format(n=len(grid)), False
        )

    def clear(self) -> None:
        cells = self._selected_cells()
        rows = [(key, {one: _DASH for one in chosen if one.may_be_empty}) for key, chosen in cells.items()]
        entry = filled(self._bench.draft, rows)
        self._take(tr("Clear cells"), entry)
        self._remark(entry)
        if not all(column.may_be_empty for chosen in cells.values() for column in chosen):
            self.remarked.emit(tr("A card keeps its name and its type. To take it out, click Remove."), False)

    def remove(self) -> None:
        """The cursor goes on to the next card, or else back to the last."""
        keys = self._selected_cells()
        draft = self._bench.draft
        for key in keys:
            draft = draft.removed(key)
        rows, at = self._cards.keys, self._table.currentIndex().row()
        neighbour = next((key for key in (*rows[at:], *reversed(rows[:at])) if key not in keys), None)
        title = trn("Remove {n} card", "Remove {n} cards", len(keys)).format(n=len(keys))
        self._bench.apply(title, draft, neighbour)

    def _add(self, column: Column, name: str) -> None:
        entry = filled(self._bench.draft, [(None, {column: name})])
        self._take(tr("Add {record}").format(record=name), entry)
        self._remark(entry)
        for key in entry.keys:
            self._table.go_to(self._cards.keys.index(key), 0)
            if key in entry.before:
                words = tr("There is a card called {card} already, so this row changes it.")
                self.remarked.emit(words.format(card=name_of(entry.draft, key)), False)

    def _take(self, title: Text, entry: Entry) -> None:
        self._cards.note(entry)
        if entry.draft.tables == self._bench.draft.tables:
            self._cards.follow()
        else:
            stays = self._table.current_key in entry.keys
            self._bench.apply(title, entry.draft, None if stays else next(iter(entry.keys), None))

    def _remark(self, entry: Entry) -> None:
        refusals = [refusal_in_words(entry, refusal) for refusal in entry.refusals]
        self.remarked.emit(str(paragraph([*refusals, *side_effects(entry)])), bool(refusals))

    def _selected_cells(self) -> dict[Key, list[Column]]:
        cells: dict[Key, list[Column]] = {}
        for row, column in self._table.selected():
            if key := self._cards.key_at(row):
                cells.setdefault(key, []).append(self._cards.columns[column])
        return cells

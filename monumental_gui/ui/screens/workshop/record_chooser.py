"""The side of the page on which a record is found, added, copied or removed."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from monumental_gui.content.labels import labels_of
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import ENTER_KEYS, glyph_icon, theme
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice, ComboBox, named
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.name_dialog import ask_for_name
from monumental_gui.ui.screens.workshop.record_list import RecordView
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.naming import found_by, in_order, name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import with_copy, with_new
from monumental_gui.workshop.shapes import form_of, title_of

# Kinds that are no section. No section's name has a space.
_NUMBERS = "all numbers"
_CHANGES = "all changes"
_Key = Qt.Key


class RecordChooser(Panel):
    form_wanted = Signal()

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._kind = ""
        # What the list was filled for. It keeps its order while a name is being typed.
        self._filled_for: object = None
        self._found: tuple[str, list[Key]] = ("", [])
        self._in_view: Key | None = None
        self._kinds = ComboBox("kind", tr("Kind"))
        self._kinds.setMaxVisibleItems(20)
        self.search = named(QLineEdit(maxLength=80), "search", tr("Search"))
        self.search.setPlaceholderText(tr("Search by name"))
        self.search.setProperty("line_height", 30)
        self.search.addAction(
            glyph_icon("mdi6.magnify", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition
        )
        self._nothing = Paragraph(size=14)
        self.list = RecordView(bench)
        self._add = Button("add", "", "mdi6.plus")
        self._copy = Button("copy", tr("Copy"), "mdi6.content-copy")
        self._remove = Button("remove", tr("Remove"), "mdi6.delete-outline")
        buttons = row(self._copy, self._remove, gap=6)
        parts = (self._kinds, self.search, self._nothing, self.list, self._add, buttons)
        super().__init__(column(*parts, gap=6, margins=8))
        self._kinds.picked.connect(self.show_kind)
        self.search.textEdited.connect(self._show_first)
        self.list.selectionModel().currentChanged.connect(self._follow)
        self._add.clicked.connect(self._add_record)
        self._copy.clicked.connect(self._copy_record)
        self._remove.clicked.connect(self._remove_record)

    def refresh(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        kinds = _kinds_of(draft)
        is_elsewhere = key != self._in_view and key not in self._keys()
        if is_elsewhere or self._kind not in [kind.value for kind in kinds]:
            self._kind = key.section if key.id else _NUMBERS
            self.search.clear()
        self._in_view = key
        self._kinds.offer(kinds, self._kind)
        self._fill()
        self._add.setText(str(labels_of(draft.ours.sections[self._section]).add or tr("Add one")))
        self._add.setVisible(draft.ours.has_records(self._section))
        is_gone = draft.status(key) == "removed"
        for button in (self._copy, self._remove):
            button.setVisible(bool(key.id))
            button.forbid(tr("It has been removed.") if is_gone else "")

    def show_kind(self, kind: str) -> None:
        self._kind = (
            kind if kind not in self._bench.draft.ours.sections or self._has_records(kind) else _NUMBERS
        )
        self.search.clear()
        self._show_first()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While one types, Up and Down work the list. Enter goes on to the form."""
        is_searching = self.search.hasFocus()
        if is_searching and event.key() in (_Key.Key_Up, _Key.Key_Down):
            self.list.keyPressEvent(event)
        elif is_searching and event.key() == _Key.Key_Escape and self.search.text():
            self.search.clear()
            self._in_view = None
            self.refresh()
        elif event.key() in ENTER_KEYS and (is_searching or self.list.hasFocus()):
            self.form_wanted.emit()
        elif event.key() == _Key.Key_Delete and self.list.hasFocus() and self._remove.isVisible():
            self._remove.click()
        else:
            event.ignore()

    def _has_records(self, section: str) -> bool:
        return self._bench.draft.ours.has_records(section)

    @property
    def _section(self) -> str:
        """That to which a record would be added."""
        is_a_section = self._kind in self._bench.draft.ours.sections and not self.search.text()
        return self._kind if is_a_section else self._bench.in_view.section

    def _keys(self) -> list[Key]:
        draft = self._bench.draft
        if query := self.search.text().strip():
            return self._hits(query)
        self._found = "", []
        if self._kind == _CHANGES:
            return [key for key in draft.trails if draft.status(key) != "ours"]
        return [key for key in draft.keys if (key.section if key.id else _NUMBERS) == self._kind]

    def _hits(self, query: str) -> list[Key]:
        """They stand until the search changes, so that renaming one does not take it off the list."""
        if query != self._found[0]:
            self._found = query, found_by(self._bench.draft, query)
        return [key for key in self._found[1] if key in self._bench.draft]

    def _fill(self) -> None:
        records = self.list.records
        keys = self._keys()
        query = self.search.text().strip()
        if (keys, query) != self._filled_for:
            self._filled_for = keys, query
            records.show_keys(in_order(self._bench.draft, keys, query))
        self._nothing.show_text(tr("Nothing found. Try other words.") if query else tr("Nothing yet."))
        self._nothing.setVisible(not keys)
        if (key := self._bench.in_view) in keys:
            self.list.setCurrentIndex(records.index(records.keys.index(key)))
        self.list.viewport().update()

    def _show_first(self) -> None:
        self._fill()
        keys = self.list.records.keys
        if keys and (self.search.text() or self._bench.in_view not in keys):
            self._bench.show(keys[0])
        self.refresh()

    def _follow(self, index: QModelIndex) -> None:
        if index.isValid():
            self._bench.show(self.list.records.keys[index.row()])

    def _add_record(self) -> None:
        section = self._section

        def add(name: str) -> None:
            self._take(*with_new(self._bench.draft, section, name))

        if "name" in form_of(self._bench.draft.ours.sections[section]):
            ask_for_name(self, self._add.text(), "", add)
        else:
            add("")

    def _copy_record(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view

        def copy(name: str) -> None:
            self._take(*with_copy(draft, key, name))

        if "name" in draft.values(key):
            ask_for_name(self, tr("Make a copy"), tr("{name} II").format(name=name_of(draft, key)), copy)
        else:
            copy("")

    def _take(self, draft: Draft, key: Key) -> None:
        self._bench.apply(tr("Add {record}").format(record=name_of(draft, key)), draft, key)
        self.form_wanted.emit()

    def _remove_record(self) -> None:
        """One of ours stays in the list, from where it can be brought back."""
        draft, key = self._bench.draft, self._bench.in_view
        keys = self.list.records.keys
        at = keys.index(key) if key in keys else 0
        neighbours = [*keys[at + 1 : at + 2], *keys[:at][-1:], key]
        after = draft.removed(key)
        title = tr("Remove {record}").format(record=name_of(draft, key))
        self._bench.apply(title, after, key if key in after else neighbours[0])
        self.list.setFocus()


def _kinds_of(draft: Draft) -> list[Choice]:
    sections = {name: struct for name, struct in draft.ours.sections.items() if draft.ours.has_records(name)}
    return [
        *(
            Choice(name, title_of(one), glyph=labels_of(one).icon or "mdi6.shape")
            for name, one in sections.items()
        ),
        Choice(_NUMBERS, tr("Rule numbers"), glyph="mdi6.tune"),
        Choice(_CHANGES, tr("All that you have changed"), glyph="mdi6.pencil"),
    ]

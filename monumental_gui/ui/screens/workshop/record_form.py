"""The form of the record in view."""

from functools import partial

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QWidget

from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.form import Panel, ScrollingList, column, dress_within, row
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.editors.base import Editor, FaultNote
from monumental_gui.ui.screens.workshop.editors.frames import FieldRow
from monumental_gui.ui.screens.workshop.editors.nested import FieldsEditor, editor_of
from monumental_gui.ui.screens.workshop.editors.painted import PainterLink, SeatCount, reset_together
from monumental_gui.ui.screens.workshop.editors.photo import PhotoEditor
from monumental_gui.ui.screens.workshop.focus import focus_first
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.faults import Way
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.scope import Scope, edited
from monumental_gui.workshop.shapes import Field, form_of


class RecordEditor(FieldsEditor):
    """For any record of one section."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__("", bench.draft.struct(bench.in_view), gap=7)
        self._bench = bench

    def new_row(self, field: Field) -> FieldRow:
        line = FieldRow(field, self._editor_of(field), is_outermost=True)
        line.reset_wanted.connect(partial(self._reset, field.name))
        return line

    def field_edited(self, name: str, value: object, run: object) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        changed = (
            draft.with_picture(key, value) if isinstance(value, bytes) else edited(draft, key, {name: value})
        )
        self._bench.apply(self._step(name), changed, run=run and id(run))

    def _editor_of(self, field: Field) -> Editor:
        match self._bench.in_view.section, field.name:
            case "maps", "layout":
                link = PainterLink(field.name)
                link.button.clicked.connect(self._bench.painter_wanted)
                return link
            case "maps", "seats":
                return SeatCount(field.name)
        return editor_of(field.name, field)

    def _reset(self, name: str) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        ours = {one: draft.ours.values(key)[one] for one in reset_together(key.section, name)}
        self._bench.apply(self._step(name), edited(draft, key, ours))
        focus_first(self.rows[name])

    def _step(self, name: str) -> str:
        record = name_of(self._bench.draft, self._bench.in_view)
        return tr("{record}: {field}").format(record=record, field=form_of(self.struct)[name].label.title)


class RecordForm(Panel):
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._editors: dict[object, RecordEditor] = {}
        self._shown = bench.in_view
        self._name = Paragraph(size=21, colour=theme.ACCENT, weight=700, height=34)
        self._restore = Button("restore", "", "mdi6.restore")
        self._restore.setProperty("line_height", 30)
        self._note = FaultNote()
        self._removed = Paragraph(tr("Your pack takes this out of the game."), 15)
        self._column = column(self._note, self._removed, None, gap=7, margins=QMargins(0, 0, 4, 8))
        self._scroller = ScrollingList(self._column)
        top = row(self._name, self._restore, margins=QMargins(0, 0, 8, 0))
        top.setStretch(0, 1)
        super().__init__(column(top, self._scroller, margins=QMargins(14, 8, 4, 6)))
        self._restore.clicked.connect(self._restore_record)

    @property
    def photo_editor(self) -> PhotoEditor | None:
        editors = (line.inner for line in self._editor().rows.values())
        return next((editor for editor in editors if isinstance(editor, PhotoEditor)), None)

    def refresh(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        status = draft.status(key)
        editor = self._editor()
        for other in self._editors.values():
            if other is not editor:
                other.hide()
        self._name.show_text(name_of(draft, key))
        self._restore.setText(tr("Bring it back") if status == "removed" else tr("Undo all its changes"))
        self._restore.setVisible(status in ("changed", "removed"))
        self._removed.setVisible(status == "removed")
        editor.present(draft.values(key), Scope(draft, key))
        differences = draft.differences(key)
        for name, line in editor.rows.items():
            line.show_changed(name in differences)
        self._note.show_faults(editor.show_faults([one for one in self._bench.faults if one.key == key]))
        self._adopt_new_editors(editor)
        editor.setVisible(status != "removed")
        if key != self._shown:
            self._shown = key
            self._scroller.verticalScrollBar().setValue(0)

    def go_to(self, way: Way = ()) -> None:
        focus_first(self._editor().nearest(way), or_else=self._restore)

    def _editor(self) -> RecordEditor:
        kind = self._bench.draft.struct(self._bench.in_view)
        if kind not in self._editors:
            self._editors[kind] = RecordEditor(self._bench)
            self._column.insertWidget(self._column.count() - 1, self._editors[kind])
        return self._editors[kind]

    def _adopt_new_editors(self, whole: RecordEditor) -> None:
        """They are shown only now, filled and dressed. Else each part would lay the form out anew."""
        new = [editor for editor in (whole, *whole.findChildren(Editor)) if not editor.is_adopted]
        outermost = [editor for editor in new if _holder_of(editor) not in new]
        for editor in new:
            editor.is_adopted = True
        for editor in outermost:
            dress_within(editor)
            editor.show()

    def _restore_record(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        self._bench.apply(tr("Restore {record}").format(record=name_of(draft, key)), draft.reset(key))
        self.go_to()


def _holder_of(editor: Editor) -> QWidget | None:
    """The nearest editor around it."""
    holder = editor.parentWidget()
    while holder and not isinstance(holder, Editor):
        holder = holder.parentWidget()
    return holder

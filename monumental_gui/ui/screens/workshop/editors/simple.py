"""Editors of a single value."""

from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit

from monumental_gui import catalog
from monumental_gui.engine.words import Text, content_text, tr
from monumental_gui.ui.kit.widgets.form import row
from monumental_gui.ui.kit.widgets.form_controls import Choice, ComboBox, SpinBox, TextField, named
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Reference, Shape, readable, standing_alone


class NumberEditor(Editor):
    """With a `blank`, the step below the least number stands for none."""

    def __init__(self, key: str, name: Text, allowed: range, blank: Text = "") -> None:
        super().__init__(key)
        self._allowed = allowed
        self._box = SpinBox(key, str(name), range(allowed.start - bool(blank), allowed.stop, allowed.step))
        self._box.setSpecialValueText(str(blank))
        self._box.setProperty("line_width", 164 if blank else 108)
        self._box.valueChanged.connect(self._report)
        line = row(self._box, None)
        # The width that Qt would choose cuts the word for `blank` short.
        line.setStretch(0, 1000)
        self.setLayout(line)

    def present(self, value: Any, scope: Scope) -> None:
        box = self._box
        box.show_value(max(box.minimum(), min(value, box.maximum())) if type(value) is int else box.minimum())

    def _report(self, number: int) -> None:
        self.edited.emit(number if number >= self._allowed.start else None, self)


class FlagEditor(Editor):
    def __init__(self, key: str, name: Text) -> None:
        super().__init__(key)
        self._box = named(QCheckBox(tr("Yes")), key, name)
        self._box.clicked.connect(lambda is_on: self.edited.emit(is_on, None))
        self.setLayout(row(self._box, None))

    def present(self, value: Any, scope: Scope) -> None:
        self._box.setChecked(value is True)


def _as_read(value: Any, typed: str) -> str:
    """One of our names is shown in the player's language, unless it is what the player has just typed."""
    if not isinstance(value, str):
        return ""
    return typed if value == typed else str(content_text(value))


class LineEditor(Editor):
    def __init__(self, key: str, name: Text, longest: int) -> None:
        super().__init__(key)
        self._field = TextField(key, longest, str(name))
        self._field.textEdited.connect(lambda text: self.edited.emit(text, self))
        self._field.finished.connect(self.focusNextChild)
        self.setLayout(row(self._field))

    def present(self, value: Any, scope: Scope) -> None:
        self._field.show_text(_as_read(value, self._field.text()))


class PassageEditor(Editor):
    """For text of several lines."""

    is_wide = True

    def __init__(self, key: str, name: Text, lines: int = 3) -> None:
        super().__init__(key)
        self.field = named(QPlainTextEdit(tabChangesFocus=True), key, name)
        self.field.setUndoRedoEnabled(False)
        self.field.setAcceptDrops(False)
        self.field.setProperty("line_height", 22 * lines + 12)
        self.field.textChanged.connect(lambda: self.edited.emit(self.field.toPlainText(), self))
        self.setLayout(row(self.field))

    def present(self, value: Any, scope: Scope) -> None:
        if (text := _as_read(value, self.field.toPlainText())) != self.field.toPlainText():
            with QSignalBlocker(self.field):
                self.field.setPlainText(text)


class ChoiceEditor(Editor):
    def __init__(self, key: str, name: Text, shape: Shape, blank: Choice | None = None) -> None:
        super().__init__(key)
        self._shape = shape
        self._blank = [blank._replace(title=standing_alone(blank.title))] if blank else []
        # Those that the other entries of its table have.
        self.taken: list[Any] = []
        self._box = ComboBox(key, str(name))
        self._box.picked.connect(lambda value: self.edited.emit(value, None))
        self.setLayout(row(self._box))

    def present(self, value: Any, scope: Scope) -> None:
        offered = [one for one in choices_of(self._shape, scope) if one.value not in self.taken]
        choices = [*self._blank, *offered]
        if isinstance(value, str) and value and value not in [choice.value for choice in choices]:
            is_record = isinstance(self._shape, Reference)
            title = name_of(scope.draft, Key(scope.label.refers_to, value)) if is_record else readable(value)
            choices.append(Choice(value, title))
        self._box.offer(choices, value)


def choices_of(shape: Shape, scope: Scope) -> list[Choice]:
    """A menu of resources has their pictures."""
    names = scope.choices(shape)
    looks = catalog.GAMES[scope.draft.ours.game].load_window().resources()
    are_resources = names.keys() <= looks.keys()
    return [
        Choice(value, title, glyph=looks[value].icon.glyph if are_resources else "")
        for value, title in names.items()
    ]

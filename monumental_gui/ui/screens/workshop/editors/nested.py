"""Editors that are made of editors: records, effects and groups of fields."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QCheckBox

from monumental_gui.content.labels import Label
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit.phrases import literal
from monumental_gui.ui.kit.widgets.form import column
from monumental_gui.ui.kit.widgets.form_controls import Choice, named
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.ui.screens.workshop.editors.frames import FieldRow
from monumental_gui.ui.screens.workshop.editors.glyphs import GlyphEditor
from monumental_gui.ui.screens.workshop.editors.lists import CountsEditor, SeriesEditor
from monumental_gui.ui.screens.workshop.editors.photo import PhotoEditor
from monumental_gui.ui.screens.workshop.editors.simple import (
    ChoiceEditor,
    FlagEditor,
    LineEditor,
    NumberEditor,
    PassageEditor,
)
from monumental_gui.workshop import shapes
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Field, Shape, form_of, is_shown, with_defaults

# What is longer than a name gets several lines.
_LONGEST_LINE = 80


def editor_of(key: str, field: Field) -> Editor:
    label = field.label
    match field.shape:
        case shapes.Number(allowed) if field.may_be_none:
            return NumberEditor(key, label.title, allowed, label.blank or tr("None"))
        case shapes.Choice() | shapes.Reference() if field.may_be_none or label.blank:
            return ChoiceEditor(
                key, label.title, field.shape, Choice(field.default, label.blank or tr("None"))
            )
        case _ if field.may_be_none:
            return OptionalEditor(key, field)
    return _editor(key, field.shape, label)


def _editor(key: str, shape: Shape, label: Label) -> Editor:
    match shape:
        case shapes.Number(allowed):
            return NumberEditor(key, label.title, allowed)
        case shapes.Flag():
            return FlagEditor(key, label.title)
        case shapes.Typed(longest):
            is_long = longest > _LONGEST_LINE and not key.endswith("name")
            return PassageEditor(key, label.title) if is_long else LineEditor(key, label.title, longest)
        case shapes.Glyph():
            return GlyphEditor(key)
        case shapes.Photo():
            return PhotoEditor(key)
        case shapes.Choice() | shapes.Reference():
            return ChoiceEditor(key, label.title, shape)
        case shapes.Counts():
            return CountsEditor(key, shape, label)
        case shapes.Series():
            return SeriesEditor(key, shape, label, _editor)
        case shapes.Group(struct):
            return GroupEditor(key, struct)
        case shapes.Word():
            return WordEditor(key, shape)


class FieldsEditor(Editor):
    """The fields that mean something just now, one below the other. A row is made when first it does."""

    is_wide = True

    def __init__(self, key: str, struct: type[Struct], gap: int = 4) -> None:
        super().__init__(key)
        self.struct = struct
        self.rows: dict[str, FieldRow] = {}
        self._column = column(gap=gap)
        self.setLayout(self._column)

    def new_row(self, field: Field) -> FieldRow:
        raise NotImplementedError

    def field_edited(self, name: str, value: object, run: object) -> None:
        raise NotImplementedError

    def present(self, value: Any, scope: Scope) -> None:
        self.scope = scope
        self.values = with_defaults(self.struct, value if isinstance(value, dict) else {})
        for name, field in form_of(self.struct).items():
            shown = is_shown(field, self.values) and scope.has_use_for(field)
            if shown:
                line = self.rows.get(name) or self._add_row(field)
                line.present(self.values[name], scope.inside(field))
            if name in self.rows:
                self.rows[name].show_if(shown)

    def part(self, step: str | int) -> Editor | None:
        line = self.rows.get(str(step))
        return line if line and is_shown(form_of(self.struct)[str(step)], self.values) else None

    def parts(self) -> Sequence[Editor]:
        return list(self.rows.values())

    def _add_row(self, field: Field) -> FieldRow:
        line = self.rows[field.name] = self.new_row(field)
        line.edited.connect(partial(self.field_edited, field.name))
        in_order = [self.rows[name] for name in form_of(self.struct) if name in self.rows]
        at = in_order.index(line)
        self._column.insertWidget(at, line)
        # The keyboard goes by the order of children.
        for later in in_order[at + 1 :]:
            later.raise_()
        return line


class GroupEditor(FieldsEditor):
    def new_row(self, field: Field) -> FieldRow:
        return FieldRow(field, editor_of(f"{self.key}.{field.name}", field), is_outermost=False)

    def field_edited(self, name: str, value: object, run: object) -> None:
        values = self.values | self.scope.settled(self.struct, self.values, {name: value})
        fields = form_of(self.struct)
        self.edited.emit({name: one for name, one in values.items() if one != fields[name].default}, run)


class WordEditor(Editor):
    """The fields of whichever effect or ability it is given."""

    is_wide = True

    def __init__(self, key: str, word: shapes.Word) -> None:
        super().__init__(key)
        self._family = word.family
        self._by_tag: dict[str, GroupEditor] = {}
        self._fields: GroupEditor | None = None
        self._column = column()
        self.setLayout(self._column)

    def present(self, value: Any, scope: Scope) -> None:
        tag = str(value.get(self._family.tag_field)) if isinstance(value, dict) else ""
        before = self._fields
        self._fields = self._by_tag.get(tag) or self._add_editor(tag)
        if before and before is not self._fields:
            before.hide()
        if self._fields:
            self._fields.present(value, scope)
            self._fields.show_if(True)

    def part(self, step: str | int) -> Editor | None:
        return self._fields and self._fields.part(step)

    def parts(self) -> Sequence[Editor]:
        return self._fields.parts() if self._fields else ()

    def _add_editor(self, tag: str) -> GroupEditor | None:
        """None for a word that has no fields, or is unknown."""
        member = self._family.members().get(tag)
        if not (member and form_of(member)):
            return None
        editor = self._by_tag[tag] = GroupEditor(self.key, member)
        editor.edited.connect(
            lambda fields, run: self.edited.emit({self._family.tag_field: tag, **fields}, run)
        )
        self._column.addWidget(editor)
        return editor


class OptionalEditor(Editor):
    """A list or a group that may be left out, which is not the same as an empty one."""

    is_wide = True

    def __init__(self, key: str, field: Field) -> None:
        super().__init__(key)
        self._shape = field.shape
        blank = field.label.blank or tr("None")
        self._is_left_out = named(QCheckBox(literal(blank)), f"{key}:blank", blank)
        self._inner = _editor(key, field.shape, field.label)
        self._is_left_out.clicked.connect(self._switch)
        self._inner.edited.connect(self.edited)
        self.setLayout(column(self._is_left_out, self._inner))

    def present(self, value: Any, scope: Scope) -> None:
        self._scope = scope
        self._is_left_out.setChecked(value is None)
        self._inner.present(value, scope)
        self._inner.setVisible(value is not None)

    def part(self, step: str | int) -> Editor | None:
        return self._inner.part(step)

    def parts(self) -> Sequence[Editor]:
        return self._inner.parts()

    def _switch(self, is_left_out: bool) -> None:
        begun = [] if isinstance(self._shape, shapes.Series) else self._scope.new(self._shape)
        self.edited.emit(None if is_left_out else begun, None)

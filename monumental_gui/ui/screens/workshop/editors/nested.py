"""Editors that are made of editors: records, effects, lists and tables of counts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtWidgets import QCheckBox, QMenu

from monumental_gui.content.labels import Label
from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit import glyph_icon
from monumental_gui.ui.kit.phrases import literal
from monumental_gui.ui.kit.widgets.form import column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice
from monumental_gui.ui.kit.widgets.menu_button import MenuButton, add_item
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.ui.screens.workshop.editors.frames import EntryRow, FieldRow
from monumental_gui.ui.screens.workshop.editors.glyphs import GlyphEditor
from monumental_gui.ui.screens.workshop.editors.photo import PhotoEditor
from monumental_gui.ui.screens.workshop.editors.simple import (
    ChoiceEditor,
    FlagEditor,
    LineEditor,
    NumberEditor,
    PassageEditor,
    choices_of,
)
from monumental_gui.ui.screens.workshop.focus import focus_first
from monumental_gui.workshop import shapes
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Field, Shape, form_of, is_shown, sentence_of, with_defaults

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
            return SeriesEditor(key, shape, label)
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
            if name in self.rows and (self.rows[name].is_adopted or not shown):
                self.rows[name].setVisible(shown)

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
        self._tag = ""
        self._fields: GroupEditor | None = None
        self._column = column()
        self.setLayout(self._column)

    def present(self, value: Any, scope: Scope) -> None:
        tag = str(value.get(self._family.tag_field)) if isinstance(value, dict) else ""
        if tag != self._tag:
            self._become(tag)
        if self._fields:
            self._fields.present(value, scope)

    def part(self, step: str | int) -> Editor | None:
        return self._fields and self._fields.part(step)

    def parts(self) -> Sequence[Editor]:
        return self._fields.parts() if self._fields else ()

    def _become(self, tag: str) -> None:
        self._tag = tag
        if self._fields:
            _discard(self._fields)
        member = self._family.members().get(tag)
        self._fields = GroupEditor(self.key, member) if member and form_of(member) else None
        if self._fields:
            self._fields.edited.connect(
                lambda fields, run: self.edited.emit({self._family.tag_field: tag, **fields}, run)
            )
            self._column.addWidget(self._fields)


class OptionalEditor(Editor):
    """A list or a group that may be left out, which is not the same as an empty one."""

    is_wide = True

    def __init__(self, key: str, field: Field) -> None:
        super().__init__(key)
        self._shape = field.shape
        self._is_left_out = QCheckBox(literal(field.label.blank or tr("None")), objectName=f"{key}:blank")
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


class _ListEditor(Editor):
    """Rows that come and go, above a button that adds one."""

    def __init__(self, key: str, add: Button) -> None:
        super().__init__(key)
        self.rows: list[EntryRow] = []
        self.entries: list[Any] = []
        self.add = add
        add.setProperty("line_height", 28)
        add.setProperty("text_size", 14)
        self._column = column(row(add, None), gap=4)
        self.setLayout(self._column)

    def report(self, entries: list[Any], run: object = None) -> None:
        raise NotImplementedError

    def show_entries(self, entries: list[Any], make: Callable[[str], EntryRow]) -> None:
        self.entries = entries
        while len(self.rows) > len(entries):
            _discard(self.rows.pop())
        for at in range(len(self.rows), len(entries)):
            line = make(f"{self.key}.{at + 1}")
            line.edited.connect(partial(self._replace, at))
            line.move_wanted.connect(partial(self._move, at))
            line.remove_wanted.connect(partial(self._remove, at))
            self._column.insertWidget(at, line)
            self.rows.append(line)
            # The keyboard goes by the order of children.
            self.add.raise_()

    def append(self, entry: object) -> None:
        self.report([*self.entries, entry])
        if self.rows:
            focus_first(self.rows[-1].inner, or_else=self.add)

    def parts(self) -> Sequence[Editor]:
        return self.rows

    def _replace(self, at: int, entry: object, run: object) -> None:
        self.report([*self.entries[:at], entry, *self.entries[at + 1 :]], run)

    def _move(self, at: int, by: int) -> None:
        entries = list(self.entries)
        entries.insert(at + by, entries.pop(at))
        self.report(entries)
        moved = self.rows[at + by]
        onward, back = (moved.up, moved.down) if by < 0 else (moved.down, moved.up)
        (onward if onward.isEnabled() else back).setFocus()

    def _remove(self, at: int) -> None:
        self.report([*self.entries[:at], *self.entries[at + 1 :]])
        self.add.setFocus()


class SeriesEditor(_ListEditor):
    def __init__(self, key: str, series: shapes.Series, label: Label) -> None:
        if isinstance(series.of, shapes.Word):
            add: Button = MenuButton(f"{key}:add", tr("Add…"), "mdi6.plus", partial(self._offer, series.of))
        else:
            add = Button(f"{key}:add", tr("Add one"), "mdi6.plus")
            add.clicked.connect(lambda: self.append(self._scope.new(series.of, self.entries)))
        super().__init__(key, add)
        self._series = series
        self._label = label
        self.is_wide = isinstance(series.of, shapes.Word | shapes.Group | shapes.Series | shapes.Counts)

    def present(self, value: Any, scope: Scope) -> None:
        self._scope = scope
        series = self._series
        entries = value[: series.most] if isinstance(value, list) else []
        self.show_entries(entries, self._new_row)
        for at, (line, entry) in enumerate(zip(self.rows, entries, strict=True)):
            line.present(entry, scope)
            line.show_place(
                self._heading(at, entry), at, len(entries), is_needed=len(entries) <= series.least
            )
        self.add.setVisible(len(entries) < series.most)

    def report(self, entries: list[Any], run: object = None) -> None:
        self.edited.emit(entries, run)

    def part(self, step: str | int) -> Editor | None:
        return self.rows[step] if isinstance(step, int) and 0 <= step < len(self.rows) else None

    def _new_row(self, key: str) -> EntryRow:
        # What the label calls an entry is for this list, not for those inside it.
        return EntryRow(_editor(key, self._series.of, self._label._replace(entry=None)), is_box=self.is_wide)

    def _heading(self, at: int, entry: Any) -> Text:
        of = self._series.of
        if isinstance(of, shapes.Word):
            return sentence_of(of, entry) or shapes.title_of_entry(of, entry)
        if self._label.entry:
            return self._label.entry(at + 1)
        return tr("{n}.").format(n=at + 1) if self.is_wide else ""

    def _offer(self, word: shapes.Word, menu: QMenu) -> None:
        """Words without a group come first. Each tells in a tip how it would read."""
        offered = self._scope.words(word)
        groups = list(dict.fromkeys(one.group for one in offered))
        menus: dict[Text, QMenu] = {"": menu} if len(groups) > 1 else dict.fromkeys(groups, menu)
        for tag, title, group in sorted(offered, key=lambda one: bool(one.group)):
            if group not in menus:
                menus[group] = menu.addMenu(literal(group))
                menus[group].setToolTipsVisible(True)
                menus[group].setFont(menu.font())
            entry = self._scope.new_word(word, tag)
            add_item(menus[group], title, partial(self.append, entry), sentence_of(word, entry))


class CountsEditor(_ListEditor):
    """Its entries are pairs of a thing and its count."""

    def __init__(self, key: str, counts: shapes.Counts, label: Label) -> None:
        super().__init__(key, MenuButton(f"{key}:add", tr("Add…"), "mdi6.plus", self._offer))
        self._counts = counts
        self._label = label

    def present(self, value: Any, scope: Scope) -> None:
        self._scope = scope
        entries = [pair for pair in value.items() if pair[1] != 0] if isinstance(value, dict) else []
        self.show_entries(entries, self._new_row)
        for at, (line, entry) in enumerate(zip(self.rows, entries, strict=True)):
            line.present((*entry, [thing for thing, _ in entries if thing != entry[0]]), scope)
            line.show_place("", at, len(entries), is_needed=len(entries) <= self._counts.least)
        self.add.setVisible(bool(self._unused()))

    def report(self, entries: list[Any], run: object = None) -> None:
        self.edited.emit(dict(entries), run)

    def part(self, step: str | int) -> Editor | None:
        return next(
            (line for line, (thing, _) in zip(self.rows, self.entries, strict=True) if thing == step), None
        )

    def _new_row(self, key: str) -> EntryRow:
        return EntryRow(_CountEditor(key, self._counts, self._label), is_box=False)

    def _unused(self) -> list[Choice]:
        return [
            one for one in choices_of(self._counts.of, self._scope) if one.value not in dict(self.entries)
        ]

    def _offer(self, menu: QMenu) -> None:
        for one in self._unused():
            action = add_item(menu, one.title, partial(self.append, (one.value, 1)))
            if one.glyph:
                action.setIcon(glyph_icon(one.glyph))


class _CountEditor(Editor):
    """Is given a thing, its count, and the things of the other entries."""

    def __init__(self, key: str, counts: shapes.Counts, label: Label) -> None:
        super().__init__(key)
        self._count = NumberEditor(f"{key}:count", label.title, range(1, counts.amount.allowed.stop))
        self._thing = ChoiceEditor(f"{key}:thing", label.title, counts.of)
        self._count.edited.connect(lambda count, run: self.edited.emit((self._pair[0], count), run))
        self._thing.edited.connect(lambda thing, run: self.edited.emit((thing, self._pair[1]), run))
        line = row(self._count, self._thing, gap=4)
        line.setStretch(1, 1)
        self.setLayout(line)

    def present(self, value: Any, scope: Scope) -> None:
        thing, count, self._thing.taken = value
        self._pair = thing, count
        self._thing.present(thing, scope)
        self._count.present(count, scope)


def _discard(editor: Editor) -> None:
    """One of its buttons may be what has led here, so it must outlive the click."""
    editor.hide()
    editor.setParent(None)
    editor.deleteLater()

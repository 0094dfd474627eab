"""Editors of lists and of tables of counts, whose rows come and go."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from monumental_gui.content.labels import Label
from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit import glyph_icon
from monumental_gui.ui.kit.phrases import literal
from monumental_gui.ui.kit.widgets.form import column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice
from monumental_gui.ui.kit.widgets.menu_button import MenuButton, add_item
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.ui.screens.workshop.editors.frames import EntryRow
from monumental_gui.ui.screens.workshop.editors.simple import (
    ChoiceEditor,
    NumberEditor,
    choices_of,
)
from monumental_gui.ui.screens.workshop.focus import focus_first
from monumental_gui.workshop import shapes
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Shape, sentence_of

# The editor for a key, a shape and a label.
Make = Callable[[str, Shape, Label], Editor]


class _ListEditor(Editor):
    """Rows that come and go, above a button that adds one."""

    def __init__(self, key: str, add: Button) -> None:
        super().__init__(key)
        self.rows: list[EntryRow] = []
        # With the spare ones.
        self._all_rows: list[EntryRow] = []
        self.entries: list[Any] = []
        self.add = _small(add)
        self._column = column(row(add, None), gap=4)
        self.setLayout(self._column)

    def report(self, entries: list[Any], run: object = None) -> None:
        raise NotImplementedError

    def show_entries(self, entries: list[Any], make: Callable[[str, int], EntryRow]) -> None:
        self.entries = entries
        for spare in self.rows[len(entries) :]:
            spare.hide()
        for at in range(len(self._all_rows), len(entries)):
            line = make(f"{self.key}.{at + 1}", at)
            line.edited.connect(partial(self._replace, at))
            line.move_wanted.connect(partial(self._move, at))
            line.remove_wanted.connect(partial(self._remove, at))
            self._column.insertWidget(at, line)
            self._all_rows.append(line)
            # The keyboard goes by the order of children.
            self.add.raise_()
        self.rows = self._all_rows[: len(entries)]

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
    def __init__(self, key: str, series: shapes.Series, label: Label, make: Make) -> None:
        if isinstance(series.of, shapes.Word):
            words = str(series.of.labels.add or tr("Add…"))
            add: Button = MenuButton(
                f"{key}:add", words, "mdi6.plus", partial(self._offer, series.of, self.append)
            )
        else:
            add = Button(f"{key}:add", tr("Add one"), "mdi6.plus")
            add.clicked.connect(lambda: self.append(self._scope.new(series.of, self.entries)))
        super().__init__(key, add)
        self._series = series
        self._make = make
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
            line.show_if(True)
        self.add.setVisible(len(entries) < series.most)

    def report(self, entries: list[Any], run: object = None) -> None:
        self.edited.emit(entries, run)

    def part(self, step: str | int) -> Editor | None:
        return self.rows[step] if isinstance(step, int) and 0 <= step < len(self.rows) else None

    def _new_row(self, key: str, at: int) -> EntryRow:
        # What the label calls an entry is for this list, not for those inside it.
        inner = self._make(key, self._series.of, self._label._replace(entry=None))
        return EntryRow(inner, self._swap_button(key, at), is_box=self.is_wide)

    def _swap_button(self, key: str, at: int) -> Button | None:
        if not (isinstance(word := self._series.of, shapes.Word) and self._series.least):
            return None
        offer = partial(self._offer, word, partial(self._swap, at))
        return _small(MenuButton(f"{key}:swap", tr("Another…"), "mdi6.swap-horizontal", offer))

    def _swap(self, at: int, entry: object) -> None:
        self._replace(at, entry, None)
        focus_first(self.rows[at].inner, or_else=self.add)

    def _heading(self, at: int, entry: Any) -> Text:
        of = self._series.of
        if isinstance(of, shapes.Word):
            return sentence_of(of, entry) or shapes.title_of_entry(of, entry)
        if self._label.entry:
            return self._label.entry(at + 1)
        return tr("{n}.").format(n=at + 1) if self.is_wide else ""

    def _offer(self, word: shapes.Word, take: Callable[[object], None], menu: QMenu) -> None:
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
            add_item(menus[group], title, partial(take, entry), sentence_of(word, entry))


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
            line.show_if(True)
        unused = self._unused()
        self.add.setText(tr("Add a resource…") if unused and unused[0].glyph else tr("Add…"))
        self.add.setVisible(bool(unused))

    def report(self, entries: list[Any], run: object = None) -> None:
        self.edited.emit(dict(entries), run)

    def part(self, step: str | int) -> Editor | None:
        return next(
            (line for line, (thing, _) in zip(self.rows, self.entries, strict=True) if thing == step), None
        )

    def _new_row(self, key: str, at: int) -> EntryRow:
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


def _small(button: Button) -> Button:
    button.setProperty("line_height", 28)
    button.setProperty("text_size", 14)
    return button

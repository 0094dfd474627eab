import random

import pytest
from PySide6.QtCore import QPersistentModelIndex, Qt
from PySide6.QtGui import QTextDocumentFragment

from monumental_gui.engine.words import message
from monumental_gui.ui.kit import ROW_ROLE, Row, RowModel, Tip


def test_any_change_of_rows_keeps_the_model_sound(qtmodeltester):
    model, dice = RowModel([Row(0, "first")]), random.Random(1)
    qtmodeltester.check(model)
    for _ in range(300):
        rows = [Row(key, dice.choice("ab")) for key in dice.sample(range(4), dice.randrange(5))]
        model.set_rows(rows)
        assert [model.index(at).data(ROW_ROLE) for at in range(model.rowCount())] == rows


def test_only_the_row_that_changed_is_reported():
    model, changed = RowModel([Row(1, "Mine"), Row(2, "Fort")]), []
    model.dataChanged.connect(lambda first, last: changed.append(first.data()))
    model.set_rows([Row(1, "Mine"), Row(2, "Castle")])
    assert changed == ["Castle"]


@pytest.mark.parametrize(
    ("keys", "signal"),
    [("axyb", "rowsInserted"), ("b", "rowsRemoved"), ("ba", "layoutChanged"), ("bx", "modelReset")],
)
def test_a_change_is_told_by_one_signal_when_it_is_complete(keys, signal):
    model = RowModel(Row(key, key) for key in "ab")
    heard = []
    for name in ("rowsInserted", "rowsRemoved", "layoutChanged", "modelReset", "dataChanged"):
        getattr(model, name).connect(lambda *_, name=name: heard.append((name, model.rowCount())))
    model.set_rows(Row(key, key) for key in keys)
    assert heard == [(signal, len(keys))]


def test_a_selection_stays_with_its_row_when_the_order_changes():
    model = RowModel(Row(key, key) for key in "abc")
    selected = QPersistentModelIndex(model.index(0))
    model.set_rows(Row(key, key) for key in "bca")
    assert (selected.row(), selected.data()) == (2, "a")


def test_a_message_is_shown_and_spoken_as_text():
    index = (model := RowModel([Row(1, message("Round {n}", n=3))])).index(0)
    assert model.data(index) == model.data(index, Qt.ItemDataRole.AccessibleTextRole) == "Round 3"


def test_two_rows_with_one_key_are_refused():
    with pytest.raises(ValueError, match="'mine'"):
        RowModel([Row("mine", "One"), Row("mine", "Two")])


def test_markup_stays_text_in_a_tooltip():
    model = RowModel([Row(1, "x", tip=Tip("<b>Ann</b>"))])
    tooltip = model.index(0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tooltip).toPlainText() == "<b>Ann</b>"

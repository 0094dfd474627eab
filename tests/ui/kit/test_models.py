import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment

from monumental_gui.ui.kit import Row, RowModel, Tip
from monumental_gui.ui.kit.models.row_model import ROW_ROLE


def test_any_change_of_rows_keeps_the_model_sound(qtmodeltester):
    model, dice = RowModel([Row(0, "first")]), random.Random(1)
    qtmodeltester.check(model)
    for _ in range(30):
        rows = [Row(key, dice.choice("ab")) for key in dice.sample(range(8), dice.randrange(8))]
        model.set_rows(rows)
        assert [model.index(at).data(ROW_ROLE) for at in range(model.rowCount())] == rows


def test_only_the_row_that_changed_is_reported():
    model, changed = RowModel([Row(1, "Mine"), Row(2, "Fort")]), []
    model.dataChanged.connect(lambda first, last: changed.append(first.data()))
    model.set_rows([Row(1, "Mine"), Row(2, "Castle")])
    assert changed == ["Castle"]


def test_two_rows_with_one_key_are_refused():
    with pytest.raises(ValueError, match="'mine'"):
        RowModel([Row("mine", "One"), Row("mine", "Two")])


def test_markup_stays_text_in_a_tooltip():
    model = RowModel([Row(1, "x", tip=Tip("<b>Ann</b>"))])
    tooltip = model.index(0).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tooltip).toPlainText() == "<b>Ann</b>"

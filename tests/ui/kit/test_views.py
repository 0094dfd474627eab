"""Layers and logs follow any Qt item model."""

import random

import pytest
from PySide6.QtCore import QModelIndex, QRectF, QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel

from monumental_gui.ui.kit import ROW_ROLE, Layer, LogRow, LogView, Row, RowModel
from monumental_gui.ui.kit.scene.audit import stage_texts
from tests.ui import hands
from tests.ui.kit.conftest import Card, card


def in_a_line(row, index):
    return QRectF(20 + 120 * index, 20, 100, 150)


def seen(stage):
    """The words on the stage, in reading order."""
    texts = sorted(stage_texts(stage), key=lambda text: (round(text.rect.top()), text.rect.left()))
    return [text.text for text in texts]


@pytest.fixture(params=["layer", "log"])
def view_of(request, table):
    def view_of(model):
        if request.param == "layer":
            return table.add(Layer(model, Card, in_a_line))
        return table.add(LogView(model), QRectF(0, 0, 300, 400))

    return view_of


def proxy_of(model):
    proxy = QSortFilterProxyModel()
    proxy.setSourceModel(model)
    return proxy


def lines(*names):
    return [LogRow(at, name) for at, name in enumerate(names)]


def test_filtering_and_sorting_change_what_is_on_the_stage(table, view_of, qtmodeltester):
    proxy = proxy_of(source := RowModel(lines("Mine", "Forum", "Fort")))
    qtmodeltester.check(proxy)
    view_of(proxy)
    assert seen(table) == ["Mine", "Forum", "Fort"]
    proxy.setFilterFixedString("For")
    assert seen(table) == ["Forum", "Fort"]
    proxy.sort(0)
    assert seen(table) == ["Fort", "Forum"]
    source.set_rows(lines("Forge", "Forum", "Castle"))
    assert seen(table) == ["Forge", "Forum"]
    proxy.setFilterFixedString("")
    proxy.sort(0, Qt.SortOrder.DescendingOrder)
    assert seen(table) == ["Forum", "Forge", "Castle"]


def test_a_proxy_keeps_up_with_any_change(table, view_of):
    proxy = proxy_of(source := RowModel())
    proxy.setFilterRegularExpression("[abc]")
    proxy.sort(0)
    view_of(proxy)
    dice = random.Random(1)
    for _ in range(200):
        rows = [LogRow(key, dice.choice("abcd")) for key in dice.sample(range(4), dice.randrange(5))]
        source.set_rows(rows)
        assert seen(table) == sorted(row.name for row in rows if row.name != "d")


def test_a_standard_model_of_plain_text_is_followed(table, view_of):
    model = QStandardItemModel()
    view_of(model)
    for name in ("Mine", "Fort", "Forum"):
        model.appendRow(QStandardItem(name))
    model.item(0).setText("Quarry")
    assert seen(table) == ["Quarry", "Fort", "Forum"]
    model.sort(0)
    model.removeRow(1)
    assert seen(table) == ["Fort", "Quarry"]
    model.clear()
    assert seen(table) == []


def test_a_moved_row_is_followed(table, view_of):
    view_of(model := QStringListModel(["Mine", "Fort", "Forum"]))
    model.moveRow(QModelIndex(), 2, QModelIndex(), 0)
    assert seen(table) == ["Forum", "Mine", "Fort"]


def test_a_card_of_a_standard_model_can_be_chosen(table):
    item = QStandardItem()
    item.setData(card("mine"), ROW_ROLE)
    model = QStandardItemModel()
    table.add(Layer(model, Card, in_a_line))
    model.appendRow(item)
    hands.click(table, "mine")
    assert table.heard == [("chosen", ("mine",))]


def test_places_follow_the_count_of_what_is_shown(table):
    proxy = proxy_of(source := RowModel())
    layer = table.add(Layer(proxy, Card, lambda row, index: QRectF(0, 0, 600 / layer.count, 150)))
    source.set_rows(Row(name, name) for name in ("Mine", "Forum", "Fort"))
    fort = table.spot("Fort")
    proxy.setFilterFixedString("For")
    assert [row.name for row in layer.order] == ["Forum", "Fort"]
    assert table.spot("Fort") is fort
    assert fort.place.width() == 300

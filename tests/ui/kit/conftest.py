"""A small table of made-up cards."""

import pytest
from PySide6.QtCore import QRectF

from monumental_gui.ui.kit import Layer, Offer, Row, RowModel, Spot, Stage, draw_panel, draw_text, theme
from tests.ui import hands

SIGNALS = ("chosen", "refused", "clicked", "help_wanted")


class Card(Spot):
    paintings = 0

    def draw(self, painter, rect):
        self.paintings += 1
        draw_panel(painter, rect, theme.PARCHMENT)
        draw_text(painter, self.row.name, rect, 13, theme.INK)


def card(key, **fields):
    """A card that can be chosen, unless it is given another offer."""
    return Row(key, str(key).title(), **{"offer": Offer((key,)), **fields})


def slot(row, index):
    return QRectF(20 + index % 3 * 120, 20 + index // 3 * 170, 100, 150)


class Table(Stage):
    def __init__(self):
        super().__init__()
        self.cards = RowModel()
        self.layer = self.add(Layer(self.cards, Card, slot, destination=lambda row: QRectF(900, 20, 50, 75)))
        self.heard = []
        for name in SIGNALS:
            getattr(self, name).connect(lambda value, name=name: self.heard.append((name, value)))

    def deal(self, *cards):
        self.cards.set_rows(each if isinstance(each, Row) else card(each) for each in cards)

    @property
    def focus_key(self):
        return self.attention.focused and self.attention.focused.row.key


@pytest.fixture
def table(qtbot):
    return hands.show(qtbot, Table())

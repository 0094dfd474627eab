"""A civilization's own cards side by side, so that it can be chosen by its Policies."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QMargins, QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import paragraph, tr
from monumental_gui.ui.kit import grid, inset
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import Picture, heading
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.table.contract import CivCard


class CivCardsPanel(Panel):
    closed = Signal()

    def __init__(self, draft: SetupDraft) -> None:
        super().__init__()
        self._draft = draft
        self._heading = heading("")
        self._cards = Picture()
        self._cards.setObjectName("civ-cards")
        close = Button("civ-cards:close", tr("Back to the map and the options"), "mdi6.close")
        close.clicked.connect(self.closed)
        top = row(self._heading, None, close)
        self.setLayout(column(top, self._cards, gap=2, margins=QMargins(10, 6, 10, 6)))

    def show_civ(self, civ: str) -> None:
        draft = self._draft
        cards = draft.entry.cards_of(civ, draft.content)
        title = tr("{civilization}: cards and Policies").format(civilization=draft.civs[civ].name)
        self._heading.setText(title)
        self._cards.setAccessibleName(title)
        self._cards.setAccessibleDescription(str(paragraph(card.words for card in cards)))
        self._cards.show_drawing((civ, draft.content), partial(_draw, cards))


def _draw(cards: Sequence[CivCard], painter: QPainter, rect: QRectF) -> None:
    for card, place in zip(cards, grid(inset(rect, 3, 5), len(cards), len(cards), 8), strict=True):
        card.draw(painter, place)

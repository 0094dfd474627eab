import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui.workshop.ours import Key
from tests.ui import forms
from tests.ui.screens.workshop import editing

KEEP = Key("cards", "a-keep")


@pytest.fixture
def desk(screen):
    assert screen.pages[1].desk is None
    editing.control(screen, "pages").setCurrentIndex(1)
    QApplication.processEvents()
    return screen.pages[1].desk


def type_keys(text):
    for sign in text:
        if named := {"\t": "Tab", "\n": "Return"}.get(sign):
            forms.press(named)
        else:
            QTest.keyClicks(QApplication.focusWidget(), sign)


def cursor(desk):
    return desk.table.current_key, desk.cards.columns[desk.table.currentIndex().column()].id


def test_cards_are_typed_through_and_keep_their_rows_until_they_are_sorted(screen, desk):
    assert cursor(desk) == (Key("cards", "fort"), "name")
    desk.table.go_to(len(desk.cards.keys), 0)
    composed = QInputMethodEvent()
    composed.setCommitString("À")
    QApplication.sendEvent(desk.table, composed)
    type_keys(" keep\tw\t2\t1")
    screen.bench.check()
    type_keys("2\t5\tmany\t")
    card = screen.bench.draft.values(KEEP)
    assert [card[field] for field in ("type", "era", "cost", "second_stage")] == ["wonder", "medieval", 12, 5]
    assert desk.cards.faults_at(KEEP, desk.cards.columns[5])
    assert "“many”" in desk.note.text()
    assert "À keep" in desk.card.entry.name
    type_keys("\n")
    assert (desk.cards.keys[-1], cursor(desk)) == (KEEP, (None, "name"))

    desk.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.DescendingOrder)
    assert desk.cards.keys[0] == KEEP
    desk.table.go_to(0, 3)
    forms.press("Del")
    assert (screen.bench.draft.values(KEEP)["cost"], desk.cards.keys[0]) == (0, KEEP)
    following = desk.cards.keys[1]
    editing.click(screen, "sheet:remove")
    assert (KEEP in screen.bench.draft, cursor(desk)) == (False, (following, "cost"))
    forms.press("Ctrl+Z")
    forms.press("Up")
    forms.press("Ctrl+Return")
    assert screen.records.isVisible()
    assert screen.bench.in_view == KEEP


def test_a_paste_is_told_and_is_one_step_of_undo(screen, desk):
    rows = desk.cards.rowCount()
    QApplication.clipboard().setText("Name\tCost\nA keep\t3\nFort\t9\n=Sum\tx\n")
    forms.press("Ctrl+V")
    assert desk.report.toPlainText().startswith("Cards added: 2. Changed: 1.")
    editing.click(screen, "only-my-cards")
    assert [str(fault.text)[:27] for fault in screen.bench.errors] == ["The deck needs 4 more cards"]
    editing.pick(screen, "sheet:whose", "Added or changed by you")
    desk.table.setFocus()
    forms.press("Ctrl+A")
    forms.press("Ctrl+C")
    copied = [line.split("\t")[0] for line in QApplication.clipboard().text().splitlines()]
    assert sorted(copied) == ["'=Sum", "A keep", "Fort", "Name"]
    forms.press("Ctrl+Z")
    forms.press("Ctrl+Z")
    editing.pick(screen, "sheet:whose", "All cards")
    assert (editing.said(screen), desk.cards.rowCount()) == ({}, rows)
    screen.filing.new("antiquity")
    assert screen.records.isVisible()

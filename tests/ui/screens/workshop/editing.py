"""Acts on the Workshop as a player would. A control is named by its field: "use.1.count"."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QMenu, QMessageBox, QScrollArea, QWidget

from tests.ui import forms, hands


def control(screen, key):
    """Each kind of record has a form of its own, so a name may be there several times."""
    QApplication.processEvents()
    found = [one for one in screen.findChildren(QWidget, key) if one.isVisible()]
    return found[0] if found else None


def click(screen, key):
    widget = control(screen, key)
    assert widget, f"{key!r} is not shown"
    for area in screen.findChildren(QScrollArea):
        area.ensureWidgetVisible(widget)
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), hands.LEFT, pos=widget.mapTo(window, widget.rect().center()))
    QApplication.processEvents()


def type_into(screen, key, text):
    click(screen, key)
    forms.press("Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), text)


def pick(screen, key, title):
    forms.pick(control(screen, key).parentWidget(), key, title)


def from_menu(screen, key, *titles):
    click(screen, key)
    menu = top = QApplication.activePopupWidget()
    for title in titles:
        action = next(action for action in menu.actions() if action.text() == title)
        menu = next((inner for inner in top.findChildren(QMenu) if inner.title() == title), menu)
    top.close()
    refocus(screen)
    action.trigger()
    QApplication.processEvents()


def give_name(screen, name):
    field = control(screen, "name:text")
    assert isinstance(field, QLineEdit)
    QTest.keyClicks(field, name)
    hands.press(field, "Return")
    refocus(screen)


def question(screen):
    return next((box for box in screen.window().findChildren(QMessageBox) if box.isVisible()), None)


def answer(screen, text):
    next(button for button in question(screen).buttons() if button.text() == text).click()
    refocus(screen)


def refocus(screen):
    """Offscreen, nothing hands the focus back from a menu or a dialog."""
    if not any(dialog.isVisible() for dialog in screen.findChildren(QDialog)):
        screen.window().activateWindow()
    QApplication.processEvents()


def said(screen):
    return {name: table for name, table in screen.bench.draft.tables.items() if name != "pack"}


def card_text(screen):
    return screen.records.card.entry.text

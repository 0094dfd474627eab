"""Acts on a form as a player would. A control is named by its object name."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton, QScrollArea, QWidget

from monumental_gui.ui.kit import measure_text, theme
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from tests.ui import hands


def control(form, key):
    found = form.findChild(QWidget, key)
    assert found, f"There is no {key!r}"
    return found


def click(form, *keys):
    """Through the window, so that a covered control is missed and the focus moves as it would."""
    for key in keys:
        widget = control(form, key)
        assert widget.isVisible(), f"{key!r} is hidden"
        window = widget.window()
        point = widget.mapTo(window, widget.rect().center())
        QTest.mouseClick(window.windowHandle(), hands.LEFT, pos=point)
        QApplication.processEvents()


def pick(form, key, title):
    """Opens a combo box and clicks one of its choices."""
    box = control(form, key)
    row = box.findText(title)
    assert row >= 0, f"{title!r} is not among {titles(box)}"
    box.showPopup()
    view = box.view()
    point = view.visualRect(box.model().index(row, 0)).center()
    QTest.mouseClick(view.viewport(), hands.LEFT, pos=point)
    # Offscreen, nothing hands the focus back from the list.
    form.window().activateWindow()
    QApplication.processEvents()


def titles(box):
    return [box.itemText(row) for row in range(box.count())]


def press(*keys):
    for key in keys:
        hands.press(QApplication.focusWidget(), key)


def type_into(form, key, text, end="Return"):
    click(form, key)
    QTest.keyClicks(QApplication.focusWidget(), text)
    press(end)


def tab_stops(form):
    """The keys of all that Tab reaches, in its order."""
    stops = []
    form.setFocus()
    press("Tab")
    while (key := QApplication.focusWidget().objectName()) not in stops:
        stops.append(key)
        press("Tab")
    return stops


def tab_to(form, key):
    for _ in form.findChildren(QWidget):
        if control(form, key).hasFocus():
            return
        press("Tab")
    raise AssertionError(f"Tab never reaches {key!r}")


def shown(form, kind=QWidget):
    return [widget for widget in form.findChildren(kind) if widget.isVisible()]


def clipped(form):
    """The texts that are not seen whole, unless by scrolling."""
    QApplication.processEvents()
    cut = [label.text() for label in shown(form, Paragraph) if not _fits(label, form.zoom)]
    for widget in [*shown(form, QLabel), *shown(form, QPushButton)]:
        outside = not widget.parentWidget().rect().contains(widget.geometry())
        if outside or _is_too_small(widget):
            cut.append(widget.text())
    for box in shown(form, QComboBox):
        marks = 44 if box.itemIcon(box.currentIndex()).isNull() else 72
        if box.fontMetrics().horizontalAdvance(box.currentText()) > box.width() - marks * form.zoom:
            cut.append(box.currentText())
    return cut


def scrolls(form):
    return any(area.verticalScrollBar().maximum() for area in shown(form, QScrollArea))


def _is_too_small(widget):
    if widget.hasHeightForWidth():
        return widget.height() < widget.heightForWidth(widget.width())
    return widget.width() < widget.sizeHint().width()


def _fits(paragraph, zoom):
    with recorded_texts() as texts:
        paragraph.grab()
    return all(text.fits for text in texts) and not _is_elided(paragraph, zoom)


def _is_elided(paragraph, zoom):
    least = theme.MIN_TEXT / (theme.scaled(1000) / 1000)
    needed = measure_text(paragraph.text(), least, paragraph.width() / zoom)
    return needed.height() > paragraph.height() / zoom + 1

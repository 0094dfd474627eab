"""Qt's controls, as our forms want them. A `key` is the object name, by which tests and tours find one."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QMargins, QPoint, QRectF, QSignalBlocker, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QWidget,
)

from monumental_gui.engine.words import Text, paragraph
from monumental_gui.ui.kit import ENTER_KEYS, draw_glyph, glyph_icon, theme, to_pixmap
from monumental_gui.ui.kit.widgets.form import WIDE_ICON, column, row, zoom_of
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, caption, plain_tip

WidgetT = TypeVar("WidgetT", bound=QWidget)

_Role = Qt.ItemDataRole
_FIELD_HEIGHT = 30
_BUTTON_HEIGHT = 36


@lru_cache(256)
def _wide_icon(glyph: str) -> QIcon:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_glyph(painter, glyph, QRectF(0, 0, box.height(), box.height()), theme.PARCHMENT)

    return QIcon(to_pixmap(QSizeF(96 * WIDE_ICON, 96), 1, draw)) if glyph else QIcon()


def named(control: WidgetT, key: str, name: Text) -> WidgetT:
    """For one of Qt's own controls: its key, and what a screen reader calls it."""
    control.setObjectName(key)
    control.setAccessibleName(str(name))
    return control


def explain(control: QWidget, text: Text) -> None:
    """In a tooltip, and to a screen reader."""
    control.setToolTip(plain_tip(text))
    control.setAccessibleDescription(str(text))


class Button(QPushButton):
    """A click leaves the focus to the form, so that Enter still submits that."""

    def __init__(
        self, key: str, text: str, glyph: str = "", look: Literal["primary", "plain", "icon"] = "plain"
    ) -> None:
        super().__init__(autoDefault=False)
        self.setObjectName(key)
        self._tip = text if look == "icon" else ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("text_weight", 600)
        self.setProperty("primary", look == "primary")
        self.setProperty("bare", look == "icon")
        self.setToolTip(self._tip)
        if look == "icon":
            self.setAccessibleName(text)
            self.setIcon(glyph_icon(glyph))
        else:
            self.setText(text)
            self.setIcon(_wide_icon(glyph))
            self.setProperty("wide_icon", True)
            self.setProperty("line_height", _BUTTON_HEIGHT)

    def forbid(self, why_not: Text) -> None:
        """Greys it and gives the reason. Without a reason it can be pressed again."""
        self.setEnabled(not why_not)
        explain(self, why_not or self._tip)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click removes one seat or pack, not the next one too."""


class Choice(NamedTuple):
    value: object
    title: Text
    blurb: Text = ""
    glyph: str = ""


class ComboBox(QComboBox):
    picked = Signal(object)  # The value of a choice that the player made.

    def __init__(self, key: str, name: str = "") -> None:
        super().__init__(maxVisibleItems=14)
        self.setObjectName(key)
        self._choices: list[Choice] = []
        self.setAccessibleName(name)
        self.setProperty("text_weight", 600)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setProperty("wide_icon", True)
        self.setProperty("line_height", _FIELD_HEIGHT)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # Qt's own delegate for this list takes no notice of style sheets.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.activated.connect(self._pick)

    def offer(self, choices: Sequence[Choice], current: object) -> None:
        if list(choices) != self._choices:
            self._choices = list(choices)
            self.clear()
            for at, choice in enumerate(choices):
                self.addItem(_wide_icon(choice.glyph), str(choice.title))
                self.setItemData(at, plain_tip(choice.blurb), _Role.ToolTipRole)
                self.setItemData(at, str(choice.blurb), _Role.AccessibleDescriptionRole)
        values = [choice.value for choice in choices]
        self.setCurrentIndex(values.index(current) if current in values else -1)

    def showPopup(self) -> None:
        view = self.view()
        widest = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width()
        view.setMinimumWidth(min(widest, self.window().width() // 2))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """As Qt does, but a long title is set smaller, and only then cut short."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        box = QStyle.ComplexControl.CC_ComboBox
        room = self.style().subControlRect(box, option, QStyle.SubControl.SC_ComboBoxEditField, self).width()
        if not option.currentIcon.isNull():
            room -= self.iconSize().width() + 4
        font = self.font()
        least = round(theme.MIN_TEXT * zoom_of(self))
        while font.pixelSize() > least and QFontMetrics(font).horizontalAdvance(option.currentText) > room:
            font.setPixelSize(font.pixelSize() - 1)
        option.currentText = QFontMetrics(font).elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, room
        )
        with QPainter(self) as painter:
            painter.setFont(font)
            self.style().drawComplexControl(box, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)

    def _pick(self, at: int) -> None:
        self.picked.emit(self._choices[at].value)


class SpinBox(QSpinBox):
    def __init__(self, key: str, name: str, allowed: range) -> None:
        super().__init__(minimum=allowed[0], maximum=allowed[-1], singleStep=allowed.step)
        self.setObjectName(key)
        self.setAccessibleName(name)
        self.setProperty("text_weight", 600)
        self.setProperty("line_height", _FIELD_HEIGHT)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.lineEdit().setAcceptDrops(False)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class TextField(QLineEdit):
    """Enter ends the typing and Esc takes it back. Neither key reaches the form."""

    finished = Signal()

    def __init__(self, key: str, longest: int, name: str = "") -> None:
        super().__init__(maxLength=longest)
        self.setObjectName(key)
        self._before = ""
        self._just_clicked = False
        self.setAccessibleName(name)
        self.setProperty("line_height", _FIELD_HEIGHT)
        # A save that is dropped anywhere is the window's to open.
        self.setAcceptDrops(False)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)
            self._before = text

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self._before = self.text()
            self._just_clicked = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The first click selects it all, as Tab does, since a name or a seed is mostly replaced."""
        super().mousePressEvent(event)
        if self._just_clicked:
            self._just_clicked = False
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.setText(self._before)
            self.textEdited.emit(self._before)
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
            return
        self.finished.emit()


class Switch(QCheckBox):
    """A check box that looks like a switch. Its title and blurb wrap, and a click anywhere works it."""

    def __init__(self, key: str, title: Text, blurb: Text) -> None:
        super().__init__()
        self.setObjectName(key)
        self._blurb = blurb
        self.remark = caption("", 12, "good")
        self.remark.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.remark.setProperty("text_weight", 600)
        self.setProperty("switch", True)
        self.setAccessibleName(str(title))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        first_line = row(Paragraph(title, 15, theme.PARCHMENT, weight=600), self.remark)
        first_line.setStretch(0, 1)
        self._lines = column(first_line, Paragraph(blurb), gap=1, margins=QMargins(53, 5, 6, 4))
        self.setLayout(self._lines)

    def show_state(self, on: bool, remark: Text = "") -> None:
        self.setChecked(on)
        self.remark.setText(str(remark))
        self.remark.setVisible(bool(remark))
        self.setAccessibleDescription(str(paragraph([self._blurb, remark])))

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def sizeHint(self) -> QSize:
        return self._lines.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._lines.minimumSize()

"""Shows rich text of our own making, and marks what was searched for."""

from collections.abc import Collection

from PySide6.QtCore import QByteArray, QUrl, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.overlay import Overlay
from monumental_gui.ui.screens.help.book import linked_topic
from monumental_gui.ui.screens.help.typesetting import style_sheet

# Lines longer than this are hard to follow.
_MEASURE = 780
_WHOLE_WORDS = QTextDocument.FindFlag.FindWholeWords


class Reader(QTextBrowser):
    topic_wanted = Signal(str)

    def __init__(self, overlay: Overlay, name: str) -> None:
        super().__init__()
        self._overlay = overlay
        self._headings: list[QTextBlock] = []
        # Where each marked word ends.
        self._marks: list[int] = []
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._follow)

    def loadResource(self, type: int, name: QUrl | str) -> QByteArray:
        """The help loads nothing. Given None, Qt would look for the file itself."""
        return QByteArray(b" ")

    def present(self, html: str) -> None:
        document = self.document()
        document.setDefaultStyleSheet(style_sheet(self._overlay.text_px))
        self.mark(())
        self.setHtml(html)
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        self._headings = [block for block in blocks if block.blockFormat().headingLevel()]
        self._set_margins()

    def mark(self, words: Collection[str]) -> None:
        marks = []
        for word in words:
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(word, cursor, _WHOLE_WORDS)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(QColor(theme.FLASH))
                mark.format.setForeground(QColor(theme.INK))
                marks.append(mark)
        self._marks = sorted(mark.cursor.position() for mark in marks)
        self.setExtraSelections(marks)

    @property
    def heading_in_view(self) -> int:
        """The number of the last heading that has reached the top."""
        line = self.verticalScrollBar().value() + self._overlay.px(40)
        return max(0, sum(self._top(block) <= line for block in self._headings) - 1)

    def scroll_to(self, heading: int) -> None:
        """To a heading, and on to the first mark below it if that would be out of sight."""
        block = self._headings[heading]
        height = self.viewport().height()
        top = self._top(block) - self._overlay.px(14) if heading else 0
        if first := next((mark for mark in self._marks if mark > block.position()), None):
            top = max(top, self._top(self.document().findBlock(first)) - height * 0.7)
        self.verticalScrollBar().setValue(round(top))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_margins()

    def _set_margins(self) -> None:
        frame = self.document().rootFrame()
        room = self.viewport().size()
        margins = frame.frameFormat()
        side = max(8, (room.width() - self._overlay.text_px(_MEASURE)) / 2)
        margins.setLeftMargin(side)
        margins.setRightMargin(side)
        # So that the last heading, too, can come to the top.
        margins.setBottomMargin(room.height() * 0.85 if self._headings else 0)
        if margins != frame.frameFormat():
            frame.setFrameFormat(margins)

    def _top(self, block: QTextBlock) -> float:
        layout = self.document().documentLayout()
        layout.documentSize()  # Finishes the layout, and with it the scroll bar's range.
        return layout.blockBoundingRect(block).top()

    def _follow(self, url: QUrl) -> None:
        self.topic_wanted.emit(linked_topic(url.toString()))

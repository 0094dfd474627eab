"""The fields that the Workshop edits in a way of Monumental's own."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

from monumental_gui.ui.screens.workshop.editors.simple import PassageEditor
from monumental_gui.workshop.shapes import Field


class LayoutEditor(PassageEditor):
    """A map's cells, in columns."""

    def __init__(self, key: str, field: Field) -> None:
        super().__init__(key, field.label.title, lines=9)
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.field.setStyleSheet(f'QPlainTextEdit {{ font-family: "{family}"; }}')
        self.field.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)


FIELD_EDITORS = {("maps", "layout"): LayoutEditor}

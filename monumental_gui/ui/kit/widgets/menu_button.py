"""A button that opens a menu."""

from collections.abc import Callable

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.phrases import literal
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import plain_tip


class MenuButton(Button):
    """`fill` is called each time, so the menu is never stale."""

    def __init__(self, key: str, text: str, glyph: str, fill: Callable[[QMenu], object]) -> None:
        super().__init__(key, text, glyph)
        self._fill = fill
        self._menu: QMenu | None = None
        self.clicked.connect(self._open)

    def _open(self) -> None:
        # Not as it closes, which is before its item has acted.
        if self._menu:
            self._menu.deleteLater()
        menu = self._menu = QMenu(self, toolTipsVisible=True)
        menu.setFont(self.font())
        self._fill(menu)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
        if self.hasFocus() and menu.actions():
            menu.setActiveAction(menu.actions()[0])


def add_item(menu: QMenu, title: Text, act: Callable[[], object], tip: Text = "") -> QAction:
    action = menu.addAction(literal(title))
    action.setToolTip(plain_tip(tip))
    action.triggered.connect(lambda: act())
    return action
